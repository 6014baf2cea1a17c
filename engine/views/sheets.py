"""A combatant's sheet, as one viewer may see it."""

from dataclasses import replace

from engine.context import Context
from engine.events.base import gauge, person
from engine.events.characters import Question, Sheet, Stats
from engine.events.conditions import affliction
from engine.events.gear import carried
from engine.events.health import health_of
from engine.mechanics import access, finding, skills
from engine.mechanics.finding import Ref
from engine.state.combatant import Combatant
from engine.state.table import Table


def sheet(table: Table, who: Combatant, *, gm: bool = False) -> Sheet:
    ranger = table.get(who.bond.ranger) if who.bond else None
    return Sheet(
        person(who),
        who.kind,
        who.group,
        health_of(table, who, gm=gm),
        tuple(affliction(table, who, condition) for condition in who.conditions),
        who.iv,
        who.burden(),
        _stats(who) if gm or not who.is_foe else None,
        ranger.name if ranger and not ranger.hidden else None,
        who.aiming,
        who.hidden,
        who.away,
        who.ordered,
    )


def _stats(who: Combatant) -> Stats:
    return Stats(
        who.current_skill,
        who.initiative,
        gauge(who.luck),
        gauge(who.sanity),
        who.armour,
        who.shield,
        who.weapon,
        tuple(sorted(who.skills.items())),
        tuple(who.features),
        who.teeth_lost,
        who.capacity,
        who.load,
        who.strain,
        tuple((item.label, item.size(who.ordered), item.fast) for item in who.items),
        special=who.special,
        ac=who.ac,
        attacks=tuple(who.attacks),
        mien=who.mien,
    )


def looked_up(table: Table, ctx: Context, character: Ref | None) -> Sheet:
    who = finding.looked_at(table, ctx, character)
    return whole(table, who, gm=access.is_gm(table, ctx))


def whole(table: Table, who: Combatant, *, gm: bool = False) -> Sheet:
    brief = sheet(table, who, gm=gm)
    stats = brief.stats and replace(
        brief.stats,
        carried=tuple(carried(who, item) for item in who.items),
        natural=tuple(carried(who, item) for item in who.natural if not item.stand_in),
        ticks=tuple(who.ticks),
        spells=tuple(skills.spells(who)),
        background=who.background,
        questions=tuple(
            Question(key, choice.question, tuple(kit.label for kit in choice.options))
            for key, choice in who.choices.items()
        ),
    )
    return replace(brief, stats=stats)
