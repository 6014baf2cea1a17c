"""The GM's screen. Anyone else is refused."""

import zlib
from dataclasses import dataclass

from engine.context import Context
from engine.events.base import Person, person
from engine.events.tables import Status
from engine.mechanics import access, finding
from engine.parsing.drains import SOURCES
from engine.state import document
from engine.state.table import Table
from engine.views import sheets, status, tables


@dataclass(frozen=True)
class Desk:
    """How things stand, and what the GM has to hand."""

    status: Status
    party: tuple[Person, ...]
    can_start: bool  # there is no encounter, and someone who could fight in one
    has_luck: bool
    has_sanity: bool
    monsters: tuple[str, ...]
    prepared: tuple[str, ...]
    horrors: tuple[str, ...]
    settings: tuple[tuple[str, str], ...]


def desk(table: Table, ctx: Context) -> Desk:
    access.require_gm(table, ctx, "look behind the screen")
    return Desk(
        status.status(table),
        tuple(map(person, table.party)),
        can_start=table.encounter is None and bool(table.fighters),
        has_luck=sheets.uses_luck(table),
        has_sanity=table.settings.sanity != "off",
        monsters=tuple(sorted(each.name for each in ctx.content.monsters[table.game])),
        prepared=tuple(each.name for each in ctx.content.encounters),
        horrors=tuple(each.name for each in ctx.content.horrors if each.name not in SOURCES),
        settings=tables.in_force(table),
    )


def fingerprint(table: Table) -> int:
    """It differs after any change, secret ones too, so only a GM's control may hold it."""
    return zlib.crc32(document.dump(table).encode())


def opened(table: Table, ctx: Context) -> status.Screen:
    access.require_gm(table, ctx, "look behind the screen")
    return status.everything(table)


def name_of(table: Table, ctx: Context, who: int) -> str:
    """The name of someone picked on the screen, who may have left the table since."""
    access.require_gm(table, ctx, "use the screen")
    return finding.find(table, ctx, who).name
