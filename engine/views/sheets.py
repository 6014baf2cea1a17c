"""A combatant's sheet, as one viewer may see it."""

from dataclasses import replace

from engine.content import blocks, specials
from engine.context import Context
from engine.events.base import gauge, person
from engine.events.characters import Question, Sheet, Stats
from engine.events.conditions import affliction
from engine.events.gear import carried
from engine.events.health import health_of
from engine.gear import purses
from engine.mechanics import access, finding, skills, veil
from engine.mechanics.finding import Ref
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table
from engine.views.money import purse_of


def sheet(table: Table, who: Combatant, *, gm: bool = False, own: bool = False) -> Sheet:
    """With `own`, it is for the one player who may see behind their veil."""
    ranger, inside = table.get(who.bond.ranger) if who.bond else None, gm or own
    conditions = who.conditions if inside else who.shown_conditions
    return Sheet(
        person(who),
        who.kind,
        who.group,
        health_of(table, who, gm=gm),
        tuple([affliction(table, who, condition) for condition in conditions]),
        who.iv,
        who.burden(),
        _stats(table, who, conditions, inside) if gm or not who.is_foe else None,
        ranger.name if ranger and not ranger.hidden else None,
        who.aiming,
        who.hidden,
        who.away,
        who.numbered_slots,
        table.uses_iv,
        who.veil is not None and table.settings.sanity != "off",
        who.orders if gm or not who.is_foe else None,
    )


def spells_shown(who: Combatant) -> list[str]:
    return [name for name in skills.spells(who) if not (who.veil and name in who.veil.spells)]


def _stats(table: Table, who: Combatant, conditions: list[Condition], inside: bool) -> Stats:
    unseen = who.veil.spells if who.veil and not inside else ()
    minded = veil.sanity_is_public(table, who) or (inside and table.settings.sanity != "off")
    ranks = tuple(sorted(ranked for ranked in who.skills.items() if ranked[0] not in unseen))
    skilled = "skill" in table.rules.sheet_parts or ranks
    return Stats(
        who.skill + sum(condition.skill for condition in conditions) if skilled else None,
        who.initiative,
        gauge(who.luck if inside else who.shown_luck) if uses_luck(table) else None,
        gauge(who.sanity) if minded else None,
        who.armour,
        who.shield,
        who.weapon,
        ranks,
        tuple(who.features),
        who.teeth_lost,
        who.capacity,
        who.load,
        who.strain,
        tuple([(item.shown, item.size(who.numbered_slots), item.fast) for item in who.items]),
        special=who.special,
        applied=specials.described(who.traits, who.powers),
        ac=who.ac,
        attacks=tuple(who.attacks),
        mien=who.mien,
    )


def uses_luck(table: Table) -> bool:
    """A madness calls for Luck tests in any game."""
    called_for = table.settings.sanity != "off" or table.settings.luck_versus_death == "on"
    return called_for or "luck" in table.rules.sheet_parts


def looked_up(table: Table, ctx: Context, character: Ref | None) -> Sheet:
    who = finding.looked_at(table, ctx, character)
    return whole(table, who, gm=access.is_gm(table, ctx), own=access.sees_behind(table, ctx, who))


def whole(table: Table, who: Combatant, *, gm: bool = False, own: bool = False) -> Sheet:
    brief, inside = sheet(table, who, gm=gm, own=own), gm or own or who.veil is None
    stats = brief.stats and replace(
        brief.stats,
        carried=tuple(carried(who, item) for item in who.items),
        natural=tuple(carried(who, item) for item in who.natural if not item.stand_in),
        ticks=tuple(who.ticks) if inside else (),
        spells=tuple(skills.spells(who) if inside else spells_shown(who)),
        background=who.background,
        applied=(*brief.stats.applied, *blocks.traits(who.traits)),
        fifth=table.rules.statistics(who),
        purse=purse_of(table, who).holds,
        pocketed=tuple(item.tag for item in purses.money_among(table.rules.currency, who.items)),
        questions=tuple(
            Question(key, choice.question, tuple(kit.label for kit in choice.options))
            for key, choice in who.choices.items()
        ),
    )
    return replace(brief, stats=stats)
