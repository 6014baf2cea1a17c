"""Who may know of a character's Sanity, and of what a secret test did to them."""

import contextlib
from collections.abc import Iterator

from engine.context import Stage
from engine.events.base import Event
from engine.state.combatant import Combatant
from engine.state.table import Table


def sanity_is_public(table: Table, who: Combatant) -> bool:
    return table.settings.sanity == "open" and who.veil is None


def tell_of_sanity(table: Table, ctx: Stage, event: Event, who: Combatant) -> None:
    if table.settings.sanity != "off":
        ctx.tell(event, who, to=None if sanity_is_public(table, who) else ctx.confidants(who))


@contextlib.contextmanager
def behind(table: Table, ctx: Stage, who: Combatant, secret: bool) -> Iterator[None]:
    """If `secret`, what happens to them in here is veiled, except for what shows."""
    veil = who.veil
    if veil is None or not secret or ctx.unveiled:
        yield
        return
    serial, skills = table.serial, set(who.skills)
    luck, ctx.unveiled = who.luck.now if who.luck else 0, True
    ctx.confided_to = ctx.confidants(who)
    yield
    ctx.unveiled = False
    for condition in who.conditions:
        condition.veiled |= condition.id > serial
    veil.luck_spent += max(luck - who.luck.now, 0) if who.luck else 0
    veil.spells += [name for name in who.skills if name not in skills]


def lift(table: Table, who: Combatant) -> None:
    who.veil = None
    for condition in who.conditions:
        condition.veiled = False
    for test in table.luck_tests:
        test.veiled &= test.who != who.id
