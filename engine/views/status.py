"""The table at a glance."""

from dataclasses import dataclass

from engine import limits
from engine.context import Context
from engine.events.box import Unsprung, unsprung
from engine.events.characters import Sheet
from engine.events.luck import Prompt, prompt
from engine.events.sanity import call_of
from engine.events.spells import near
from engine.events.tables import Status
from engine.initiative import waits
from engine.mechanics import access, auction
from engine.state.facets import SecretTest
from engine.state.table import Table
from engine.views.sheets import sheet
from engine.views.turns import moment


@dataclass(frozen=True)
class Screen:
    """What only a GM's status has."""

    sheets: tuple[Sheet, ...]
    boxes: tuple[Unsprung, ...]
    veiled: tuple["Veiled", ...] = ()


@dataclass(frozen=True)
class Veiled:
    """What secret tests have done to someone, and the choices that wait on it."""

    sheet: Sheet
    tests: tuple[SecretTest, ...]
    prompts: tuple[Prompt, ...]


def status(table: Table) -> Status:
    """What everyone may see."""
    return Status(
        table.game,
        table.method,
        table.clock,
        moment(table) if table.encounter else None,
        tuple(sheet(table, who) for who in table.combatants if not who.hidden),
        tuple(call_of(table, horror) for horror in table.horrors),
        tuple(prompt(table, t) for t in table.luck_tests if not (t.veiled or table[t.who].hidden)),
        auction.contest(table, table.auction) if table.auction else None,
        tuple(item.shown for item in table.ground[-limits.GROUND :]),
        tuple(near(table, fallout) for fallout in table.fallout),
        tuple(waits.clocks(table)),
        table.post is not None and table.post.paused,
        table.post is not None and table.post.stopped,
    )


def behind_the_screen(table: Table, ctx: Context) -> Screen | None:
    """What the status leaves out, if there is anything and the caller is a GM."""
    secret = [who for who in table.combatants if who.is_foe or who.hidden]
    if not (access.is_gm(table, ctx) and (secret or table.boxes or veiled(table))):
        return None
    return Screen(
        tuple(sheet(table, who, gm=True) for who in secret),
        tuple(unsprung(table, box) for box in table.boxes),
        veiled(table),
    )


def everything(table: Table) -> Screen:
    """For a GM alone."""
    return Screen(
        tuple(sheet(table, who, gm=True) for who in table.combatants),
        tuple(unsprung(table, box) for box in table.boxes),
        veiled(table),
    )


def veiled(table: Table) -> tuple[Veiled, ...]:
    return tuple(
        Veiled(
            sheet(table, who, gm=True),
            tuple(who.veil.tests),
            tuple(prompt(table, t) for t in table.luck_tests if t.veiled and t.who == who.id),
        )
        for who in table.combatants
        if who.veil
    )
