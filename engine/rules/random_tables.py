"""Rolling on a random table, and starting the fight that it gives."""

import operator
from typing import NamedTuple

from engine import limits
from engine.content.entries import RandomTable
from engine.content.pack import Shelf
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Audience
from engine.events.rolls import TableRolled
from engine.mechanics import access
from engine.mechanics.random_tables import Reading
from engine.parsing import dice, mentions, names
from engine.parsing.musters import Muster
from engine.rules import encounter
from engine.state.table import Table

_LONGEST_RESULT = 1500


class Wanted(NamedTuple):
    tag: int  # of the monster's name
    number: int
    hidden: bool
    mob: bool


def roll(table: Table, ctx: Context, name: str, secret: bool = False) -> None:
    shelf = _shelf(ctx)
    if (rolled_on := shelf.match(name)) is None:
        raise RuleError(
            "You have no table called “{}”. `/library paste` or `import` adds one.",
            names.tidy(name),
        )
    reading, thrown = Reading(ctx.rng, shelf), dice.roll(rolled_on.die, ctx.rng)
    text = names.shortened(reading.text_at(rolled_on, thrown.total), _LONGEST_RESULT)
    named = mentions.monsters_in(text, (each.name for each in ctx.content.monsters[table.game]))
    event = TableRolled(
        rolled_on.name,
        thrown,
        text,
        tuple(reading.rolls),
        tuple(dict.fromkeys(reading.missing)),
        reading.cut_short,
        tuple(named) if len(named) <= limits.RANDOM_MONSTERS else (),
    )
    ctx.tell(event, to=Audience.SECRET if secret else None)


def tagged(ctx: Context, tag: int) -> str:
    for each in _shelf(ctx):
        if names.tag(each.name) == tag:
            return each.name
    raise RuleError("That table is not in your library, so it is not yours to roll.")


def start(table: Table, ctx: Context, wanted: list[Wanted]) -> None:
    access.claim_gm(table, ctx, "start an encounter")
    by_tag = {names.tag(each.name): each.name for each in ctx.content.monsters[table.game]}
    if any(each.tag not in by_tag for each in wanted):
        raise RuleError("This table no longer has those monsters.")
    if table.encounter:
        ctx.ask_first("Bring them on", "An encounter is running. Should they join it?")
    listed = [
        Muster(by_tag[each.tag], dice.parse(str(each.number)), each.hidden, each.mob)
        for each in wanted
    ]
    encounter.start_with(table, ctx, listed)


def _shelf(ctx: Context) -> Shelf[RandomTable]:
    """The caller's own, and for a GM the other GMs' too."""
    return Shelf((*ctx.library.tables, *ctx.content.tables), operator.attrgetter("name"))
