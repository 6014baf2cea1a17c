"""A 5e character's facts, from a class or a file, and the whole sheet that follows from them."""

from dataclasses import dataclass, field
from functools import cache
from itertools import zip_longest
from typing import Any

from pydantic import ConfigDict, TypeAdapter

from engine.content import classes
from engine.content.abilities import modifier_of, proficiency_at
from engine.content.actions import Action, Block
from engine.content.classes import Arm, Calling, Suit
from engine.content.effects import Effects
from engine.content.fifth import ABILITIES, Ability
from engine.content.templates import Template
from engine.parsing import dice, names

DEFENCES = ("resists", "immune", "vulnerable")
_SUMS = ("uses", "dc")


@dataclass
class Hero:
    name: str
    callings: list[Calling]
    scores: dict[Ability, int]
    hp: int = 1
    ac: int = 10
    saves: dict[Ability, int] = field(default_factory=dict)  # whole bonuses, like `skills`
    skills: dict[str, int] = field(default_factory=dict)
    arms: list[Arm] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)  # the class's own replace any namesake
    attacks_per_turn: int = 1
    spells: list[str] = field(default_factory=list)
    innate: dict[str, int] = field(default_factory=dict)
    casts_with: Ability | None = None  # for one whose classes do not cast
    spell_dc_bonus: int = 0
    spell_attack_bonus: int = 0
    traits: dict[str, list[str]] = field(default_factory=dict)  # `DEFENCES` and `immune_to`
    coins: list[str] = field(default_factory=list)  # such as `15 gp`

    @property
    def level(self) -> int:
        return sum(each.level for each in self.callings)

    @property
    def proficiency(self) -> int:
        return proficiency_at(self.level)

    def modifier(self, ability: Ability) -> int:
        return modifier_of(self.scores[ability])

    def average_hp(self) -> int:
        """The first Hit Die counts in full, and Constitution is still to be added."""
        rolled = sum(each.level * (each.hit_die // 2 + 1) for each in self.callings)
        return rolled + sum(each.hit_die // 2 - 1 for each in self.callings[:1])

    def ac_in(self, suit: Suit | None) -> int:
        if suit:
            return suit.ac(self.modifier("dex"))
        more = [self.modifier(each.unarmoured) for each in self.callings if each.unarmoured]
        return 10 + self.modifier("dex") + max([0, *more])


def template(hero: Hero) -> Template:
    actions, traits = _actions(hero), _traits(hero)
    first = max(hero.callings, key=lambda each: each.level, default=None)
    a, b, c, d, e, f = (hero.scores[ability] for ability in ABILITIES)
    sheet = Block(
        (a, b, c, d, e, f),
        hero.level,
        _title(hero.callings),
        first.hit_die if first else 0,
        {k: bonus for k, bonus in hero.saves.items() if bonus != hero.modifier(k)},
        dict(sorted(hero.skills.items())),
        actions,
        max([hero.attacks_per_turn, *(each.attacks_per_turn for each in hero.callings)]),
        **_magic(hero),
    )
    return Template(
        hero.name,
        stamina=hero.hp,
        traits=traits,
        game="5e",
        ac=hero.ac,
        sheet=sheet,
        items=tuple(hero.coins),
    )


def _title(callings: list[Calling]) -> str | None:
    if len(callings) == 1:
        return callings[0].name or None
    return "/".join(f"{each.name} {each.level}" for each in callings)[:60] or None


def _magic(hero: Hero) -> dict[str, Any]:
    slots = classes.slots(hero.callings)
    pact = max((each.pact for each in hero.callings), key=len, default=())
    magic: dict[str, Any] = {
        "spells": tuple(dict.fromkeys(hero.spells)),
        "innate": hero.innate,
        "slots": tuple(map(sum, zip_longest(slots, pact, fillvalue=0))),
        "slots_refill": "short" if pact and not slots else "long",
    }
    casters = sorted(hero.callings, key=lambda each: -each.level / each.slots_every)
    ability = next((each.casts_with for each in casters if each.casts_with), hero.casts_with)
    if ability and (hero.spells or hero.innate or magic["slots"]):
        bonus = hero.proficiency + hero.modifier(ability)
        magic["spell_modifier"] = hero.modifier(ability)
        magic["spell_attack"] = bonus + hero.spell_attack_bonus
        magic["spell_dc"] = 8 + bonus + hero.spell_dc_bonus
    return magic


def _actions(hero: Hero) -> tuple[Action, ...]:
    features = _filled_in(hero, "actions")
    own = _reader(Action).validate_python(features)
    taken = {names.key(name) for each in own for name in (each.name, each.pool) if name}
    others = [attack(hero, arm) for arm in hero.arms if names.key(arm.name) not in taken]
    # Other tools have longer names for the same thing, such as `Ki Points`.
    longer = tuple(f"{name} " for name in taken)
    others += [
        each
        for each in hero.actions
        if each.magic or not f"{names.key(each.name)} ".startswith(longer)
    ]
    every: dict[str, Action] = {}
    # Attacks lead, since the first is the usual one.
    for action in sorted((*others, *own), key=lambda each: not each.rolls_to_hit):
        every.setdefault(names.key(action.name), action)
    return tuple(every.values())


def attack(hero: Hero, arm: Arm) -> Action:
    arts = [each.martial_arts for each in hero.callings if each.martial_arts and arm.monk]
    if arm.ability:
        modifier = hero.modifier(arm.ability)
    elif arm.finesse or arts:
        modifier = max(hero.modifier("str"), hero.modifier("dex"))
    else:
        modifier = hero.modifier("dex" if arm.ranged else "str")
    rolled, added = max([arm.dice, *arts], key=dice.mean), modifier + arm.damage_bonus
    if rolled.isdecimal():
        rolled = str(max(int(rolled) + added, 0))
    elif added:
        rolled += f"{added:+}"
    return Action(
        arm.name,
        modifier + arm.attack_bonus + (hero.proficiency if arm.proficient else 0),
        " + ".join([f"{rolled} {arm.kind}".strip(), *arm.more]),
        ranged=arm.ranged,
        finesse=arm.finesse,
        magical=arm.magical,
        silver=arm.silver,
    )


def _traits(hero: Hero) -> Effects:
    fifth: dict[str, Any] = {}
    for trait in (hero.traits, *_filled_in(hero, "traits")):
        for key, value in trait.items():
            if isinstance(value, list):
                had = fifth.get(key, [])
                fifth[key] = had + [each for each in value if each not in had]
            else:
                fifth[key] = value
    shared = {key: fifth.pop(key) for key in DEFENCES if key in fifth}
    effects: list[Effects] = _reader(Effects).validate_python(
        [shared | {"fifth": fifth if any(fifth.values()) else None}]
    )
    return effects[0]


def _filled_in(hero: Hero, part: str) -> list[dict[str, Any]]:
    fist = attack(hero, Arm("Unarmed Strike", "1", "bludgeoning", monk=True))
    numbers: dict[str, object] = {ability: hero.modifier(ability) for ability in ABILITIES}
    numbers |= {
        "proficiency": hero.proficiency,
        "unarmed_bonus": fist.to_hit,
        "unarmed_damage": fist.damage,
    }
    return [
        _filled(written, numbers | {"level": calling.level})
        for calling in hero.callings
        for written in getattr(calling, part)
    ]


def _filled(written: Any, numbers: dict[str, object], key: str = "") -> Any:
    if isinstance(written, dict):
        return {key: _filled(value, numbers, key) for key, value in written.items()}
    if isinstance(written, list):
        return [_filled(each, numbers) for each in written]
    if not isinstance(written, str):
        return written
    text = written.format_map(numbers)
    return max(dice.parse(text).value(), 1) if key in _SUMS else text


@cache
def _reader(model: type) -> TypeAdapter[Any]:
    return TypeAdapter(list[model], config=ConfigDict(extra="forbid"))  # type: ignore[valid-type]
