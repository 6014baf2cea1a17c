"""Monsters by tapping."""

from bot.buttons.action import Tap, moves
from engine.content.pack import Section
from engine.errors import RuleError
from engine.parsing import names
from engine.rules import bestiary, encounter, library, screen


@moves("bestiary")
def use_bestiary(tap: Tap, who: int) -> None:
    bestiary.restat(tap.table, tap.ctx, who)


@moves("fell")
def fell(tap: Tap, who: int) -> None:
    screen.fell(tap.table, tap.ctx, who)


@moves("summon")
def summon(tap: Tap, tag: int) -> None:
    tap.ctx.plain = False  # the button is on a private card, so answer in private
    bestiary.summon(tap.table, tap.ctx, _kept(tap, "creatures", tag))


@moves("prepared")
def start_prepared(tap: Tap, tag: int) -> None:
    encounter.start(tap.table, tap.ctx, prepared=_kept(tap, "encounters", tag))


def _kept(tap: Tap, kind: Section, tag: int) -> str:
    for _, entry in library.of_kind(tap.ctx.library, kind):
        if names.tag(entry.name) == tag:
            return entry.name
    raise RuleError("That is no longer in your library.")
