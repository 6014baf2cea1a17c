"""A character while it is being read, and what could not be kept."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from engine import limits
from engine.content import classes, heroes, srd
from engine.content.actions import Action, Magic, Takes
from engine.content.classes import Arm, Calling
from engine.content.effects import DAMAGE_TYPES
from engine.content.fifth import CONDITIONS, Ability
from engine.content.heroes import Hero
from engine.content.rulesets import rules_of
from engine.errors import RuleError
from engine.importing.node import Node
from engine.parsing import dice, names

_MOST_CLASSES = 12
# The rest of a sheet's room is for class features.
_MOST_OTHER_ACTIONS = limits.ACTIONS - limits.ATTACKS - 20


@dataclass
class Draft:
    hero: Hero
    left_out: dict[str, list[str]] = field(default_factory=dict)  # why, and the names

    def skip(self, why: str, name: str) -> None:
        if name:
            self.left_out.setdefault(why, []).append(name)

    def mention(self, feature: str) -> None:
        self.skip("not applied", feature)

    def take_class(
        self, name: str, level: int, hit_die: int, casts_with: Ability | None, slots_every: int
    ) -> None:
        """The file's casting counts only where the class has none, as for an Eldritch Knight."""
        if len(self.hero.callings) == _MOST_CLASSES:
            raise RuleError("it has more than {} classes", _MOST_CLASSES)
        limits.within("A class's level", level, 1, classes.MOST_LEVEL)
        title = next((t for t in classes.titles() if names.key(t) == names.fold(name)), None)
        calling = classes.at_level(title, level) if title else Calling(name, level, hit_die or 8)
        if title is None:
            self.skip("no class features", name)
        if casts_with and not calling.casts_with:
            calling = replace(calling, casts_with=casts_with, slots_every=slots_every)
        self.hero.callings.append(calling)

    def take_arms(self, arms: Iterable[tuple[bool, Arm]]) -> None:
        """Each with whether it is in hand. The best of those becomes the usual attack."""
        ranked = []
        for held, arm in arms:
            try:
                attack = heroes.attack(self.hero, arm)
                worth = dice.mean(attack.damage or "0") + (attack.to_hit or 0)
            except RuleError:
                self.skip("no damage that I can read", arm.name)
            else:
                ranked.append((not held, -worth, arm))
        ranked.sort(key=lambda each: each[:2])
        best: dict[str, Arm] = {}
        for *_, arm in ranked:
            best.setdefault(names.fold(arm.name), arm)
        for arm in filter(lambda arm: arm.name, best.values()):
            if len(self.hero.arms) < limits.ATTACKS:
                self.hero.arms.append(arm)
            else:
                self.skip("no room", arm.name)

    def take_action(self, action: Action) -> None:
        if action.name and len(self.hero.actions) < _MOST_OTHER_ACTIONS:
            self.hero.actions.append(action)
        else:
            self.skip("no room", action.name)

    def take_spell(
        self, name: str, magic: Magic, takes: Takes, *, a_day: int | None = None
    ) -> None:
        """`a_day` is for one that needs no slot, and 0 is at will."""
        known = srd.printed_as(name)
        if known is None:
            self.take_action(Action(name, takes=takes, uses=a_day or 0, magic=magic))
            self.skip("not in the SRD, so cast with no effect applied", name)
        elif len(self.hero.spells) + len(self.hero.innate) >= limits.SPELLS:
            self.skip("no room", name)
        elif a_day is None or not magic.level:
            self.hero.spells.append(known.name)
        else:
            self.hero.innate[known.name] = a_day

    def take_coins(self, purse: Node) -> None:
        """From counts under each coin's short name."""
        for coin in rules_of("5e").currency.coins:
            if 0 < (count := purse[coin.name].number) <= limits.STACK:
                self.hero.coins.append(f"{count} {coin.name}")
            elif count:
                self.skip("not a count that a purse can hold", coin.name)

    def take_defence(self, how: str, against: str) -> None:
        """`how` is `resists`, `immune` or `vulnerable`."""
        word = names.fold(against)
        if word in DAMAGE_TYPES:
            self.hero.traits.setdefault(how, []).append(word)
        elif word in CONDITIONS and how == "immune":
            self.hero.traits.setdefault("immune_to", []).append(word)
        elif word:
            self.mention(f"defence against {word.replace('-', ' ')[: limits.NAME]}")

    def notes(self, kept: Iterable[Action]) -> list[str]:
        applied = {names.key(action.name) for action in kept if action.magic is None}
        applied |= {names.key(name) for each in self.hero.callings for name in each.applies}
        notes = []
        for why, some in self.left_out.items():
            if lost := [name for name in dict.fromkeys(some) if names.fold(name) not in applied]:
                notes.append(f"{why}: {names.listed(lost, most=12)}")
        return notes


def damage_type(written: str) -> str:
    return names.fold(written) if names.fold(written) in DAMAGE_TYPES else ""
