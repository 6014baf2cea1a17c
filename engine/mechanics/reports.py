"""Telling what an edit changed: each fact to those who may know it."""

import copy
from collections.abc import Iterator

from engine.context import Stage
from engine.events.base import Audience, Gauge, gauge
from engine.events.edit import Alteration, Edited, Fact, Rank
from engine.events.health import shape
from engine.events.roster import Moved, Movement
from engine.mechanics import veil
from engine.state.combatant import Combatant
from engine.state.table import Table

_OPEN_FACTS = (Fact.NAME, Fact.STATE, Fact.IV)  # of an enemy, these alone are no secret

# To whom, and what. The members of a group share one report where theirs are alike.
Report = tuple[Audience, tuple[Alteration, ...] | Movement]


def tell_changes(table: Table, ctx: Stage, pairs: list[tuple[Combatant, Combatant]]) -> bool:
    """Each pair is someone before and after. Returns whether there was anything to tell."""
    reports: dict[Report, list[str]] = {}
    for was, who in pairs:
        for report in _alterations(table, ctx, was, who):
            reports.setdefault(report, []).append(was.name)
        for report in _movements(was, who):
            reports.setdefault(report, []).append(who.name)
    for (audience, what), called in reports.items():
        some = tuple(called)
        ctx.tell(Moved(some, what) if isinstance(what, str) else Edited(some, what), to=audience)
    return bool(reports)


def remembered(who: Combatant) -> Combatant:
    """A copy of as much as is compared."""
    parts = ("stamina", "luck", "sanity", "mob", "skills", "attacks")
    return who.model_copy(update={part: copy.copy(getattr(who, part)) for part in parts})


def _alterations(table: Table, ctx: Stage, was: Combatant, who: Combatant) -> Iterator[Report]:
    before, after = _facts(table, was), _facts(table, who)
    changes = [
        Alteration(fact, before.get(fact), after.get(fact))
        for fact in before | after
        if before.get(fact) != after.get(fact)
    ]
    for audience in (Audience.TABLE, Audience.SECRET, Audience.GMS):
        if some := tuple(c for c in changes if _audience(table, ctx, was, who, c) is audience):
            yield audience, some


def _audience(
    table: Table, ctx: Stage, was: Combatant, who: Combatant, change: Alteration
) -> Audience:
    veiled = who.veil is not None and change.what in (Fact.LUCK, *map(Rank, who.veil.spells))
    if veiled or (change.what is Fact.SANITY and not veil.sanity_is_public(table, who)):
        return ctx.confidants(who)
    secret = was.hidden or who.hidden or (who.is_foe and change.what not in _OPEN_FACTS)
    return Audience.GMS if secret else Audience.TABLE


def _movements(was: Combatant, who: Combatant) -> Iterator[Report]:
    audience = Audience.GMS if who.hidden else Audience.TABLE
    if who.hidden != was.hidden:
        yield audience, "hidden" if who.hidden else "revealed"
    if who.away != was.away:
        yield audience, "away" if who.away else "back"


def _facts(table: Table, who: Combatant) -> dict[Fact | Rank, int | str | Gauge | None]:
    return {
        Fact.NAME: who.name,
        Fact.STAMINA: gauge(who.stamina),
        Fact.LUCK: gauge(who.luck),
        Fact.SANITY: gauge(who.sanity),
        Fact.SKILL: who.skill,
        Fact.INITIATIVE: who.initiative,
        Fact.ARMOUR: who.armour,
        Fact.SHIELD: who.shield,
        Fact.WEAPON: who.weapon,
        Fact.AC: who.ac,
        Fact.ATTACKS: _attacks(who),
        Fact.SLOTS: who.slots,
        Fact.LOAD: who.load,
        Fact.IV: who.iv if table.uses_iv else None,
        Fact.STATE: shape(table, who) if who.is_foe or not who.standing else "standing",
        **{Rank(skill): rank for skill, rank in who.skills.items()},
    }


def _attacks(who: Combatant) -> str | None:
    on_sheet = (a.name for a in who.sheet.actions if a.rolls_to_hit) if who.sheet else ()
    return "; ".join(who.attacks or on_sheet) or None
