"""Who may know of a character's Sanity, and of what a secret test did to them."""

import contextlib
from collections.abc import Iterator

from engine.context import Stage
from engine.events.base import Audience, Event
from engine.state.combatant import Combatant
from engine.state.facets import Veil
from engine.state.table import Table


def sanity_is_public(table: Table, who: Combatant) -> bool:
    return table.settings.sanity == "open" and who.veil is None


def draw(who: Combatant, *, from_owner: bool) -> None:
    """What is once kept from their own player stays so until the veil lifts."""
    if who.veil is None:
        who.veil = Veil(owner_knows=True, sanity_before=who.sanity and who.sanity.model_copy())
    if from_owner:
        who.veil.owner_knows = False


def tell_the_blind(table: Table, ctx: Stage, event: Event, who: Combatant) -> None:
    """Whoever plays them without seeing behind the veil must still learn what they may do."""
    if ctx.plays_blind(table, who):
        ctx.tell(event, who, to=Audience.CALLER)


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


def table_as_seen(table: Table) -> Table:
    if not [who for who in table.combatants if who.veil]:
        return table
    tests = [test for test in table.luck_tests if not test.veiled]
    everyone = [who.as_seen() for who in table.combatants]
    return table.model_copy(update={"combatants": everyone, "luck_tests": tests})
