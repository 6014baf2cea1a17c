"""A pack: the one format for the built-in content and for a GM's own."""

import operator
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Generic, TypeVar

from engine.content.entries import UNARMED, Contents, Entry, Feature, Row, Spell, Weapon
from engine.content.templates import Template
from engine.fields import Model, Text
from engine.parsing import names

E = TypeVar("E", bound=Entry)


class Pack(Model):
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


class Shelf(Generic[E]):
    """The entries of one kind. Of two with one name, the first hides the second."""

    def __init__(self, entries: Iterable[E], name: Callable[[E], str]) -> None:
        self._name = name
        self._by_key: dict[str, E] = {}
        for entry in entries:
            self._by_key.setdefault(names.fold(name(entry)), entry)

    def __iter__(self) -> Iterator[E]:
        return iter(self._by_key.values())

    def named(self, name: str) -> E | None:
        return self._by_key.get(names.key(name))

    def match(self, typed: str) -> E | None:
        return self.named(typed) or names.match(typed, self, self._name, by_word=True)

    def with_id(self, entry_id: str) -> E | None:
        return next((entry for entry in self if entry.id == entry_id), None)

    @cached_property
    def by_roll(self) -> dict[int, E]:
        rolled = {entry.roll: entry for entry in self if entry.roll}
        return dict(sorted(rolled.items()))


class Content:
    """What a move may draw on. Earlier packs come first."""

    def __init__(self, *packs: Pack) -> None:
        self.packs = packs
        self.weapons = self._shelf(lambda pack: pack.weapons)
        self.spells = self._shelf(lambda pack: pack.spells)
        self.creatures = self._shelf(lambda pack: pack.creatures)
        self.base_items = next((pack.base_items for pack in packs if pack.base_items), ())
        self.backgrounds = self._shelf(lambda pack: pack.backgrounds)
        self.mishaps = self._shelf(lambda pack: pack.mishaps)
        self.madness = self._shelf(lambda pack: pack.madness)
        self.features = self._shelf(lambda pack: pack.features)
        self.box = self._shelf(lambda pack: pack.box, by="id")

    def _shelf(self, section: Callable[[Pack], Iterable[E]], by: str = "name") -> Shelf[E]:
        entries = (entry for pack in self.packs for entry in section(pack))
        return Shelf(entries, operator.attrgetter(by))

    @cached_property
    def weapons_by_stem(self) -> dict[str, Weapon]:
        """Under every name that makes an item that weapon."""
        held = [each for each in self.weapons if not each.beast and each.name != UNARMED]
        called = [(name, each) for each in held for name in each.aliases]
        called += [(each.name, each) for each in held]
        return {names.stem(name).replace(" ", ""): each for name, each in called}
