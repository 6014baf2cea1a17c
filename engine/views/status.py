"""The table at a glance."""

from dataclasses import dataclass

from engine.context import Context
from engine.events.box import Unsprung, unsprung
from engine.events.characters import Sheet
from engine.events.luck import prompt
from engine.events.sanity import call_of
from engine.events.spells import near
from engine.events.tables import Status
from engine.mechanics import access, auction
from engine.state.table import Table
from engine.views.sheets import sheet
from engine.views.turns import moment


@dataclass(frozen=True)
class Screen:
    """What only a GM's status has."""

    sheets: tuple[Sheet, ...]
    boxes: tuple[Unsprung, ...]


def status(table: Table) -> Status:
    """What everyone may see."""
    return Status(
        table.game,
        table.method,
        table.clock,
        moment(table) if table.encounter else None,
        tuple(sheet(table, who) for who in table.combatants if not who.hidden),
        tuple(call_of(table, horror) for horror in table.horrors),
        tuple(prompt(table, t) for t in table.luck_tests if not table[t.who].hidden),
        auction.contest(table, table.auction) if table.auction else None,
        tuple(item.label for item in table.ground),
        tuple(near(table, fallout) for fallout in table.fallout),
    )


def behind_the_screen(table: Table, ctx: Context) -> Screen | None:
    """What the status leaves out, if there is anything and the caller is a GM."""
    secret = [who for who in table.combatants if who.is_foe or who.hidden]
    if not (access.is_gm(table, ctx) and (secret or table.boxes)):
        return None
    return Screen(
        tuple(sheet(table, who, gm=True) for who in secret),
        tuple(unsprung(table, box) for box in table.boxes),
    )


def everything(table: Table) -> Screen:
    """For a GM alone."""
    return Screen(
        tuple(sheet(table, who, gm=True) for who in table.combatants),
        tuple(unsprung(table, box) for box in table.boxes),
    )
