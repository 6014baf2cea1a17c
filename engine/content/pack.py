"""A pack: the one format for the built-in content and for a GM's own."""

import operator
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from engine.content.entries import (
    UNARMED,
    Contents,
    Entry,
    Feature,
    Prepared,
    Row,
    SavedHorror,
    Spell,
    Weapon,
)
from engine.content.rulesets import RULESETS
from engine.content.templates import Template
from engine.fields import Model, Text
from engine.parsing import names

E = TypeVar("E", bound=Entry)
PACK_FORMAT = 2
# What a library can hold, and one of each.
Section = Literal[
    "creatures", "horrors", "encounters", "backgrounds", "spells", "weapons", "characters"
]
SECTIONS: dict[Section, str] = {
    "creatures": "monster",
    "horrors": "horror",
    "encounters": "encounter",
    "backgrounds": "background",
    "spells": "spell",
    "weapons": "weapon",
    "characters": "character",
}
Kept = Template | SavedHorror | Prepared | Spell | Weapon


class Pack(Model):
    format: int | None = None
    title: str = ""
    weapons: tuple[Weapon, ...] = ()
    spells: tuple[Spell, ...] = ()
    creatures: tuple[Template, ...] = ()
    base_items: tuple[Text, ...] = ()
    backgrounds: tuple[Template, ...] = ()
    mishaps: tuple[Spell, ...] = ()
    madness: tuple[Row, ...] = ()
    features: tuple[Feature, ...] = ()
    box: tuple[Contents, ...] = ()
    horrors: tuple[SavedHorror, ...] = ()
    encounters: tuple[Prepared, ...] = ()
    characters: tuple[Template, ...] = ()

    def entries(self) -> list[tuple[Section, Kept]]:
        return [(section, entry) for section in SECTIONS for entry in getattr(self, section)]

    def for_players(self) -> "Pack":
        return Pack.model_construct(
            backgrounds=self.backgrounds, spells=self.spells, weapons=self.weapons
        )


class Shelf(Generic[E]):
    """The entries of one kind. Of two with one name, the first hides the second."""

    def __init__(self, entries: Iterable[E], name: Callable[[E], str]) -> None:
        self._name = name
        self._by_key: dict[str, E] = {}
        rolls: dict[int, E] = {}
        for entry in entries:
            shown = self._by_key.setdefault(names.key(name(entry)), entry)
            if entry.roll:
                rolls.setdefault(entry.roll, shown)
        self.by_roll = dict(sorted(rolls.items()))

    def __iter__(self) -> Iterator[E]:
        return iter(self._by_key.values())

    def named(self, name: str) -> E | None:
        return self._by_key.get(names.key(name))

    def match(self, typed: str) -> E | None:
        return self.named(typed) or names.match(typed, self, self._name, by_word=True)

    def with_id(self, entry_id: str) -> E | None:
        return next((entry for entry in self if entry.id == entry_id), None)


class Content:
    """What a move may draw on. Earlier packs come first."""

    def __init__(self, *packs: Pack) -> None:
        self.packs = packs
        self.weapons = self._shelf(lambda pack: pack.weapons)
        self.spells = self._shelf(lambda pack: pack.spells)
        self.monsters = {game: self._bestiary(game) for game in RULESETS}
        self.creatures = self.monsters["troika"]
        self.horrors = self._shelf(lambda pack: pack.horrors)
        self.encounters = self._shelf(lambda pack: pack.encounters)
        self.base_items = next((pack.base_items for pack in packs if pack.base_items), ())
        self.backgrounds = self._shelf(lambda pack: pack.backgrounds)
        self.mishaps = self._shelf(lambda pack: pack.mishaps)
        self.madness = self._shelf(lambda pack: pack.madness)
        self.features = self._shelf(lambda pack: pack.features)
        self.box = self._shelf(lambda pack: pack.box, by="id")

    def _bestiary(self, game: str) -> Shelf[Template]:
        return self._shelf(lambda pack: (each for each in pack.creatures if each.game == game))

    def _shelf(self, section: Callable[[Pack], Iterable[E]], by: str = "name") -> Shelf[E]:
        entries = (entry for pack in self.packs for entry in section(pack))
        return Shelf(entries, operator.attrgetter(by))

    @cached_property
    def weapons_by_stem(self) -> dict[str, Weapon]:
        """Under every name that makes an item that weapon."""
        held = [each for each in self.weapons if not each.beast and each.name != UNARMED]
        called = [(name, each) for each in held for name in each.aliases]
        called += [(each.name, each) for each in reversed(held)]
        return {names.stem(name).replace(" ", ""): each for name, each in called}


NO_PACK = Pack()


def identity(section: Section, entry: Kept) -> tuple[str, ...]:
    """In a library, one entry replaces another that has the same. Each game has its own Goblin."""
    game = entry.game if isinstance(entry, Template) and section == "creatures" else ""
    return section, game, names.key(entry.name)


def pack_of(entries: Iterable[tuple[Section, Kept]]) -> Pack:
    sections: dict[Any, Any] = {section: [] for section in SECTIONS}
    for section, entry in entries:
        sections[section].append(entry)
    return NO_PACK.model_copy(update={name: tuple(some) for name, some in sections.items()})
