"""What every adapter needs to fill in a `StatBlock` from another tool's fields."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Literal

from engine import limits
from engine.content.abilities import proficiency_at
from engine.content.pack import Section
from engine.errors import RuleError
from engine.importing.documents import Tree
from engine.importing.fields import Fields, plain
from engine.importing.harvest import Harvest, Reader
from engine.importing.node import Node
from engine.importing.rules_text import headings, monsters, wording
from engine.importing.rules_text.source import Passage, StatBlock
from engine.parsing import names

Place = Literal["traits", "actions", "bonus_actions", "reactions", "legendary_actions", "asides"]
ABILITY_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_ASIDE = wording.pattern(r"lair actions?\b|regional effects?\b|mythic actions?\b|variant:")
_LEGENDARY_USES = wording.pattern(
    rf"take (?:up to )?({wording.NUMBER}) legendary|(?:^|\. |legendary |action )uses: (\d)\b"
)
_MOST_USES = 10
_MOST_PASSAGES = 300


def reader(stat_block: Callable[[Node, list[str]], StatBlock]) -> Reader:
    """`stat_block` takes a monster, and a list to which it may add notes."""

    def read(fields: Fields, _: Harvest) -> tuple[Section, dict[str, Tree]]:
        block = stat_block(Node(fields.raw), fields.notes)
        return "creatures", monsters.values(block, fields.notes)

    return read


class Passages:
    """A monster's traits and actions, each in its place."""

    def __init__(self) -> None:
        self._places: dict[Place, list[Passage]] = {}
        self.legendary_uses = StatBlock.legendary_uses

    def add(self, place: Place, passage: Passage) -> None:
        """Tools list a lair, and the words that open the legendary actions, as if they were one."""
        if sum(map(len, self._places.values())) == _MOST_PASSAGES:
            raise RuleError("it has more than {} traits and actions", _MOST_PASSAGES)
        title = names.fold(passage.heading).strip(" .")
        opening = f"{title} {passage.text}" if title in ("", "legendary actions") else title
        if legendary_uses(opening) or opening.strip() in ("", "legendary actions"):
            self.count_legendary(opening)
            return
        self._places.setdefault("asides" if _ASIDE.match(title) else place, []).append(passage)

    def set_aside(self, what: str) -> None:
        self.add("asides", Passage(what, ""))

    def count_legendary(self, preamble: str) -> None:
        self.legendary_uses = legendary_uses(preamble) or self.legendary_uses

    def into(self, block: StatBlock) -> StatBlock:
        def of(place: Place) -> list[Passage]:
            return self._places.get(place, [])

        return replace(
            block,
            traits=of("traits"),
            actions=of("actions"),
            bonus_actions=of("bonus_actions"),
            reactions=of("reactions"),
            legendary_actions=of("legendary_actions"),
            legendary_uses=self.legendary_uses,
            asides=of("asides"),
        )


def legendary_uses(preamble: str) -> int | None:
    found = _LEGENDARY_USES.search(" ".join(preamble.split()))
    uses = found and wording.number((found[1] or found[2]).lower())
    return min(uses, _MOST_USES) if uses else None


def heading(name: str, *, recharge: int = 0, uses: int = 0, per: str = "Day", cost: int = 1) -> str:
    """With the limits that a format keeps in fields. One that the name has already stays."""
    own = headings.read(name)
    if recharge and not own.recharge:
        name += f" (Recharge {min(max(recharge, 2), 6)})"
    elif uses and not (own.uses or own.recharge):
        name += f" ({uses}/{per})"
    return f"{name} (Costs {cost} Actions)" if cost > 1 and own.cost < 2 else name


def stated_attack(bonus: int, damage: str, style: str = "") -> str:
    """`style` is such as `Ranged Weapon`."""
    roll = f"{style} Attack: {bonus:+} to hit." if style else f"{bonus:+} to hit."
    return f"{roll} Hit: {damage}." if damage else roll


def stated_save(dc: int, ability: str, damage: str, *, half: bool) -> str:
    return f"DC {dc} {ability} save. Failure: {damage}.{' Success: half damage.' if half else ''}"


def name(written: Node) -> str:
    if not names.fold(written.name):
        raise RuleError("it has no name")
    return written.name


def text(written: Node) -> str:
    """Some files give a paragraph as a list of lines."""
    lines = written if isinstance(written.raw, list) else [written]
    return plain(" ".join(line.prose for line in lines))


def number(what: str, written: Node, least: int = 0) -> int | None:
    """Refuses what is there and is no number, such as a summon's `10 + the spell's level`."""
    try:
        return Fields({"it": written.raw}).number("it", least=least)
    except RuleError:
        said = names.shortened(written.title, limits.NAME) or "that"
        raise RuleError(
            "its {} must be a number from {} to {}, not “{}”", what, least, limits.STAT, said
        ) from None


def hit_points(written: Node) -> int:
    if (hp := number("HP", written, least=1)) is None:
        raise RuleError("it has no hit points")
    return hp


def scores(written: Mapping[str, Node]) -> dict[str, int]:
    found = {ability: number(ability, score) for ability, score in written.items()}
    return {ability: score for ability, score in found.items() if score is not None}


def bonuses(written: Iterable[tuple[str, Node]], notes: list[str]) -> dict[str, int]:
    """Saves or skills. One such as `+2 plus PB` is named, and costs the monster nothing else."""
    found = {}
    for called, bonus in written:
        try:
            value = number("bonus", bonus, least=-limits.STAT)
        except RuleError:
            notes.append(f"its bonus to {called[: limits.NAME]} left out, as it is no plain number")
        else:
            if value is not None:
                found[called[: limits.NAME]] = value
    return found


def listed(*lists: Node) -> str:
    """Defences, from a line or from a list of its parts."""
    lines = (
        ", ".join(part.text for part in each) if isinstance(each.raw, list) else each.prose
        for each in lists
    )
    return plain("; ".join(filter(None, lines)))


def proficiency(challenge: Node) -> int:
    """From a challenge rating. Any fraction has the least bonus."""
    whole = re.match(r"\d\d?\b", challenge.text)
    return proficiency_at(int(whole[0]) if whole else 0)


def spell_level(level: int, slots: int) -> str:
    """The words that open one level's list of spells."""
    if not level:
        return "Cantrips (at will):"
    return f"{level}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(level, 'th') } level ({slots} slots):"
