"""Setting a table up from a program, with the moves that a GM's commands make."""

from collections.abc import Callable
from typing import Any

from engine.content.rulesets import Game
from engine.context import Context
from engine.parsing.dice import Rng
from engine.play import apply
from engine.rules import bestiary, characters, encounter
from engine.state.combatant import Combatant
from engine.state.encounter import MethodName
from engine.state.table import Table, new_table

_GM = 1


def make_table(game: Game = "troika") -> Table:
    table = new_table()
    table.game = game
    return table


def add_character(table: Table, rng: Rng, name: str, **options: Any) -> Combatant:
    """`options` are those of `/join`."""
    _as_gm(table, rng, characters.join, name, **options)
    table.combatants[-1].owner = None
    return table.combatants[-1]


def add_monsters(table: Table, rng: Rng, monster: str, count: int = 1) -> list[Combatant]:
    _as_gm(table, rng, bestiary.summon, monster, count)
    return table.combatants[-count:]


def start_encounter(table: Table, rng: Rng, method: MethodName | None = None) -> None:
    _as_gm(table, rng, encounter.start, method)


def _as_gm(table: Table, rng: Rng, move: Callable[..., None], *args: Any, **kwargs: Any) -> None:
    gms, table.gms = table.gms, [_GM]
    try:
        apply(table, Context(_GM, rng), lambda at, ctx: move(at, ctx, *args, **kwargs))
    finally:
        table.gms = gms
