"""What a library needs to know about a kind of entry. `Pack` declares one on each section."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.content.entries import Weapon

BuiltInWeapons = Mapping[str, Weapon]  # by name
Lines = Sequence[str | None]  # plain text; empty lines are skipped


@dataclass(frozen=True)
class Kind:
    singular: str  # as cards and the `kind` option name it
    hint: str  # how to use one, shown when it is added
    describe: Callable[[Any, BuiltInWeapons], Lines]
    for_players: bool = False  # the players at its owner's tables may see and use it
    per_game: bool = False  # its entries have a `game`, and two games may use the same name
    aliases: tuple[str, ...] = ()  # other names for its section in an imported file
