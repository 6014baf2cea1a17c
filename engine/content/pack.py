"""A pack: the one format for the built-in content and for a GM's own."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from importlib import resources
from typing import Annotated, Any, Generic, Protocol, TypeVar, get_args, runtime_checkable

from engine.content import describing
from engine.content.entries import (
    UNARMED,
    Contents,
    Entry,
    Feature,
    Prepared,
    RandomTable,
    Row,
    SavedHorror,
    Skill,
    Spell,
    Weapon,
)
from engine.content.kinds import Kind
from engine.content.rulesets import GAMES
from engine.content.templates import Template
from engine.fields import Model, Text
from engine.parsing import names

E = TypeVar("E", bound=Entry)
PACK_FORMAT = 2
Section = str  # the name of a field of `Pack` that has a `Kind`


@runtime_checkable
class Kept(Protocol):
    """A library entry of any kind."""

    @property
    def name(self) -> str: ...


class Pack(Model):
    """A section with a `Kind` is one that a library can hold. They are listed in this order."""

    format: int | None = None
    title: str = ""
    creatures: Annotated[
        tuple[Template, ...],
        Kind(
            "monster",
            "`/combatant summon` brings on a monster.",
            describing.template,
            per_game=True,
            aliases=("monsters", "bestiary", "enemies", "npcs"),
        ),
    ] = ()
    horrors: Annotated[
        tuple[SavedHorror, ...],
        Kind("horror", "`/horror source:` calls for a horror's tests.", describing.horror),
    ] = ()
    encounters: Annotated[
        tuple[Prepared, ...],
        Kind("encounter", "`/encounter start prepared:` brings it on.", describing.encounter),
    ] = ()
    tables: Annotated[
        tuple[RandomTable, ...],
        Kind("table", "`/roll table:` rolls on a table.", describing.random_table),
    ] = ()
    backgrounds: Annotated[
        tuple[Template, ...],
        Kind(
            "background",
            "Players at your tables can `/join` with a background.",
            describing.template,
            for_players=True,
        ),
    ] = ()
    spells: Annotated[
        tuple[Spell, ...],
        Kind(
            "spell",
            "Casters at your tables can learn a spell as a skill.",
            describing.spell,
            for_players=True,
        ),
    ] = ()
    weapons: Annotated[
        tuple[Weapon, ...],
        Kind(
            "weapon",
            "At your tables, an item of that name is the weapon.",
            describing.weapon,
            for_players=True,
        ),
    ] = ()
    characters: Annotated[
        tuple[Template, ...],
        Kind(
            "character",
            "`/join saved:` brings a copy to any table in this server.",
            describing.template,
        ),
    ] = ()

    # Only the built-in packs have these.
    base_items: tuple[Text, ...] = ()
    mishaps: tuple[Spell, ...] = ()
    madness: tuple[Row, ...] = ()
    features: tuple[Feature, ...] = ()
    box: tuple[Contents, ...] = ()
    skills: tuple[Skill, ...] = ()

    # Only the players' part of a library has this: what its spells summon, on no list of monsters.
    summoned: tuple[Template, ...] = ()

    def entries(self) -> list[tuple[Section, Kept]]:
        return [(section, entry) for section in KINDS for entry in getattr(self, section)]

    def for_players(self) -> "Pack":
        shared = [section for section, kind in KINDS.items() if kind.for_players]
        called = {names.key(spell.effects.summons or "") for spell in self.spells}
        summoned = tuple(each for each in self.creatures if names.key(each.name) in called)
        sections = {section: getattr(self, section) for section in shared}
        return NO_PACK.model_copy(update=sections | {"summoned": summoned})


NO_PACK = Pack()
KINDS: dict[Section, Kind] = {
    section: note
    for section, field in Pack.model_fields.items()
    for note in field.metadata
    if isinstance(note, Kind)
}
SECTIONS: dict[Section, str] = {section: kind.singular for section, kind in KINDS.items()}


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


_game_of = operator.attrgetter("game")


@cache
def large_bestiary(game: str) -> Pack:
    """Built-in monsters that are read only when a table of their game first needs them."""
    file = resources.files("engine.content") / "packs" / "monsters" / f"{game}.json"
    return Pack.model_validate_json(file.read_bytes()) if file.is_file() else NO_PACK


class _Monsters(Mapping[str, Shelf[Template]]):
    """By game."""

    def __init__(self, packs: tuple[Pack, ...]) -> None:
        self._packs = packs
        self._shelves: dict[str, Shelf[Template] | None] = dict.fromkeys(GAMES)

    def __getitem__(self, game: str) -> Shelf[Template]:
        if (shelf := self._shelves[game]) is None:
            every = (e for pack in (*self._packs, large_bestiary(game)) for e in pack.creatures)
            shelf = Shelf((each for each in every if each.game == game), lambda each: each.name)
            self._shelves[game] = shelf
        return shelf

    def __iter__(self) -> Iterator[str]:
        return iter(GAMES)

    def __len__(self) -> int:
        return len(GAMES)


class Content:
    """The entries that a move can use. Where names clash, the earlier pack wins."""

    def __init__(self, *packs: Pack) -> None:
        self.packs = packs
        self.weapons = self._shelf(lambda pack: pack.weapons)
        self.spells = self._shelf(lambda pack: pack.spells)
        self.monsters: Mapping[str, Shelf[Template]] = _Monsters(packs)
        self.creatures = self.monsters["troika"]
        self.horrors = self._shelf(lambda pack: pack.horrors)
        self.encounters = self._shelf(lambda pack: pack.encounters)
        self.tables = self._shelf(lambda pack: pack.tables)
        self.base_items = next((pack.base_items for pack in packs if pack.base_items), ())
        self.backgrounds = self._shelf(lambda pack: pack.backgrounds)
        self.mishaps = self._shelf(lambda pack: pack.mishaps)
        self.madness = self._shelf(lambda pack: pack.madness)
        self.features = self._shelf(lambda pack: pack.features)
        self.box = self._shelf(lambda pack: pack.box, by="id")

    def __reduce__(self) -> tuple[type["Content"], tuple[Pack, ...]]:
        """Another process builds its own shelves."""
        return Content, self.packs

    def _shelf(self, section: Callable[[Pack], Iterable[E]], by: str = "name") -> Shelf[E]:
        entries = (entry for pack in self.packs for entry in section(pack))
        return Shelf(entries, operator.attrgetter(by))

    @cached_property
    def summonable(self) -> Shelf[Template]:
        return self._shelf(
            lambda pack: (e for e in (*pack.creatures, *pack.summoned) if e.game == "troika")
        )

    @cached_property
    def weapons_by_stem(self) -> dict[str, Weapon]:
        """Each weapon that can be carried, by the stem of its name and of each alias."""
        held = [each for each in self.weapons if not each.beast and each.name != UNARMED]
        called = [(name, each) for each in held for name in each.aliases]
        called += [(each.name, each) for each in reversed(held)]
        return {names.stem(name).replace(" ", ""): each for name, each in called}


def identity(section: Section, entry: Kept) -> tuple[str, ...]:
    """A new entry replaces the one in a library that has the same identity."""
    game = _game_of(entry) if KINDS[section].per_game else ""
    return section, game, names.key(entry.name)


def entry_class(section: Section) -> type[Any]:
    held: type[Any] = get_args(Pack.model_fields[section].annotation)[0]
    return held


def pack_of(entries: Iterable[tuple[Section, Kept]]) -> Pack:
    sections: dict[Any, Any] = {section: [] for section in KINDS}
    for section, entry in entries:
        sections[section].append(entry)
    return NO_PACK.model_copy(update={name: tuple(some) for name, some in sections.items()})
