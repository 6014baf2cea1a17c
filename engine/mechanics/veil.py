"""Who may know of a character's Sanity, and of what a secret test did to them."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from engine.context import Context
from engine.events.base import Audience, Event
from engine.events.gear import ItemsMoved, LoadChanged, Rearmed
from engine.events.health import Damaged, Died, Unharmed
from engine.events.luck import Fled
from engine.events.madness import Huddled, LeftByWindow, RanAtWall, TeethLost
from engine.events.sanity import HorrorCalled
from engine.mechanics import access
from engine.state.combatant import Combatant, Condition
from engine.state.table import Table

# What anyone in the room would see.
_OUTWARD = (
    Damaged,
    Died,
    Fled,
    HorrorCalled,
    Huddled,
    ItemsMoved,
    LeftByWindow,
    LoadChanged,
    RanAtWall,
    Rearmed,
    TeethLost,
    Unharmed,
)


def sees_behind(table: Table, ctx: Context, who: Combatant) -> bool:
    own = who.owner == ctx.user and (who.veil is None or who.veil.owner_knows)
    return own or access.is_gm(table, ctx)


def sanity_is_public(table: Table, who: Combatant) -> bool:
    return table.settings.sanity == "open" and who.veil is None


def confidants(ctx: Context, who: Combatant) -> Audience:
    own = who.owner == ctx.user and (who.veil is None or who.veil.owner_knows)
    return Audience.SECRET if own else Audience.GMS


def tell_of_sanity(table: Table, ctx: Context, event: Event, who: Combatant) -> None:
    if table.settings.sanity != "off":
        ctx.tell(event, who, to=None if sanity_is_public(table, who) else confidants(ctx, who))


def conditions_seen(table: Table, ctx: Context, who: Combatant) -> list[Condition]:
    return who.conditions if sees_behind(table, ctx, who) else who.shown_conditions


@contextlib.contextmanager
def behind(table: Table, ctx: Context, who: Combatant, secret: bool) -> Iterator[None]:
    """If `secret`, what happens to them in here is veiled, except for what shows."""
    veil = who.veil
    if veil is None or not secret or ctx.unveiled:
        yield
        return
    told, serial, skills = len(ctx.events), table.serial, set(who.skills)
    luck, ctx.unveiled = who.luck.now if who.luck else 0, True
    yield
    ctx.unveiled = False
    for condition in who.conditions:
        condition.veiled |= condition.id > serial
    for test in table.luck_tests:
        test.veiled |= test.id > serial and test.who == who.id
    veil.luck_spent += max(luck - who.luck.now, 0) if who.luck else 0
    veil.spells += [name for name in who.skills if name not in skills]
    ctx.events[told:] = [_as_seen(event, confidants(ctx, who)) for event in ctx.events[told:]]


def lift(table: Table, who: Combatant) -> None:
    who.veil = None
    for condition in who.conditions:
        condition.veiled = False
    for test in table.luck_tests:
        test.veiled &= test.who != who.id


def _as_seen(event: Event, confided_to: Audience) -> Event:
    if event.audience is not Audience.TABLE:
        return event
    if isinstance(event, Damaged):
        return replace(event, cause=None)
    return event if isinstance(event, _OUTWARD) else event.heard_by(confided_to)
