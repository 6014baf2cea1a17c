"""The onset of a d66 row. What a row does as time passes is in `upkeep`."""

from dataclasses import replace

from engine.content.builtin import ROWS
from engine.context import Stage
from engine.errors import RuleError
from engine.events.base import person
from engine.events.madness import (
    LaughedLast,
    WentMad,
)
from engine.mechanics import effects, health
from engine.parsing import dice, drains, durations, lists, names
from engine.parsing.drains import Drain
from engine.state.combatant import Combatant
from engine.state.table import Table


def go_mad(table: Table, ctx: Stage, who: Combatant, picked: int | None = None) -> None:
    number = picked or dice.d66(ctx.rng)
    while picked is None and number in table.settings.skip_rows:
        number = dice.d66(ctx.rng)
    row = ctx.content.madness.by_roll[number]
    ctx.tell(WentMad(person(who), number, rolled=picked is None), who)
    lasts = effects.duration(ctx, row.lasts) if row.lasts else None
    if lasts and lasts.roll and lasts.roll.total == 6 and row.on_six:
        if row.on_six == "dies":
            ctx.tell(LaughedLast(who.name), who)
            health.die(table, ctx, who)
            return
        lasts = durations.Duration("permanent", roll=lasts.roll)
    effects.inflict(table, ctx, who, row.consequence, lasts)


def for_good(table: Table, ctx: Stage, who: Combatant, number: int) -> None:
    row = ctx.content.madness.by_roll[number]
    effects.endure(table, ctx, who, row.consequence, durations.Duration("permanent"))


def read_row(text: str) -> int:
    """A d66 row by number or name, or both as autocomplete shows it."""
    folded = names.fold(names.clean(text, "A row"))
    for number, entry in ROWS.items():
        if folded in (str(number), names.key(f"{number} {entry.name}")):
            return number
    found = names.match(text, ROWS, lambda number: ROWS[number].name)
    if found is None:
        raise RuleError(
            "“{}” is not a d66 row. Give two digits from 1 to 6, such as `13`, or a name, "
            "such as `Panic`.",
            names.tidy(text),
        )
    return found


def read_rows(text: str) -> list[int]:
    if names.fold(text) in ("none", "off"):
        return []
    parts = [
        part
        for entry in lists.entries(text) or [""]
        for part in (entry.split() if entry.replace(" ", "").isdecimal() else [entry])
    ]
    return sorted({read_row(part) for part in parts})


def drain_called(ctx: Stage, typed: str) -> Drain:
    """A horror in a GM's library comes before a built-in source."""
    kept = ctx.content.horrors.named(typed)
    if kept is None and not any(letter.isnumeric() for letter in typed):
        known = names.matches(typed, drains.SOURCES)
        kept = None if known else ctx.content.horrors.match(typed)
    return replace(drains.parse(kept.drain), source=kept.name) if kept else drains.parse(typed)
