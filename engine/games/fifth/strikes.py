"""An attack roll: a d20 against AC, and the damage of a hit."""

from dataclasses import replace

from engine.content.actions import Action
from engine.content.fifth import D20Kind, Extra
from engine.context import Stage
from engine.events.fifth_edition import AttackRolled, Blow
from engine.games.fifth import d20, doing, economy, parries, sheet, statuses
from engine.games.fifth.d20 import D20, Lean
from engine.games.fifth.doing import Doing
from engine.mechanics import health, hits
from engine.mechanics.hits import Hit
from engine.parsing import dice
from engine.parsing.expressions import KINDS, Dice, Roll, Term
from engine.state.combatant import Combatant
from engine.state.table import Table

_MOST_SMITE_GROWTH = 3


def strike(table: Table, ctx: Stage, act: Doing, target: Combatant) -> None:
    who, action, how = act.who, act.action, act.how
    bonus = (sheet.block(who).spell_attack or 0) if action.to_hit is None else action.to_hit
    parts = (action.name, bonus), ("bonus", how.bonus)
    thrown = d20.roll(ctx, who, ("attack",), parts, _leans(table, act, target))
    ac = sheet.armour_class(target)
    ac = None if ac is None else ac + how.cover
    blow = _blow(act, thrown, target, ac)
    parry = (
        parries.that_would_turn(table, target, thrown.total - ac) if ac and blow == "hit" else None
    )
    if parry and target.is_foe:  # enemies always spend, and nobody need be asked
        parries.use(table, ctx, target, parry)
        blow, parry = "miss", None
    lands = blow not in ("miss", "fumble")
    by_weapon = action.damage and action.magic is None and blow in ("hit", "critical")
    extras = _extras(table, act, target, thrown) if by_weapon else []
    roll = _damage(ctx, act, extras, blow) if lands or action.half_on_miss else None
    seen = thrown.as_seen(ctx, who)
    ctx.tell(
        AttackRolled(
            who.name,
            target.name,
            None if who.is_foe and action.magic is None else action.name,
            seen.faces,
            seen.face,
            seen.edge,
            seen.parts,
            None if target.is_foe else ac,
            blow,
            max(roll.total, 0) if roll and blow == "unknown" else None,
            seen.causes,
            () if who.is_foe else tuple(dict.fromkeys(name for name, _ in extras)),
        )
    )
    if blow == "unknown":
        ctx.needs_gm = True
    elif lands and not health.connects(ctx, target):
        statuses.lose_a_decoy(ctx, target)
    elif lands:
        with parries.offered(table, ctx, target, who, parry):
            _land(table, ctx, act, target, roll, critical=blow == "critical")
    elif roll:
        health.take(
            table, ctx, target, hits.halved(act.hit(roll)), roll=act.shown(roll), halved=True
        )


def smites(who: Combatant) -> list[Extra]:
    return [extra for _, each in sheet.effects(who) for extra in each.extras if extra.per_slot]


def _land(
    table: Table, ctx: Stage, act: Doing, target: Combatant, roll: Roll | None, *, critical: bool
) -> None:
    if roll:
        hit = act.hit(roll, critical=critical)
        dealt = health.take(table, ctx, target, hit, roll=act.shown(roll))
        doing.sap(table, ctx, act, target, hit, dealt)
    action = act.action
    if action.inflicts or action.riders or action.save or action.kills:
        saved = action.save and doing.resisted(table, ctx, act, target, action, None)
        if not saved:
            doing.take_hold(table, ctx, act, target)
    for name, each in () if action.ranged else sheet.effects(target):
        if each.thorns:
            back = dice.roll(each.thorns, ctx.rng)
            hit = Hit(hits.by_type(back), magical=True)
            health.take(table, ctx, act.who, hit, cause=name or target.name)


def _leans(table: Table, act: Doing, target: Combatant) -> list[Lean]:
    who, ranged = act.who, act.action.ranged
    found: list[Lean] = [("", act.how.edge)] if act.how.edge else []
    if who.mob:
        found.append(("mob", "advantage"))
    if who.traits.fifth and who.traits.fifth.pack_tactics and _has_an_ally_on(table, who, target):
        found.append(("Pack Tactics", "advantage"))
    if target.conditions or target.traits.fifth:
        reach: D20Kind = "attacked_at_range" if ranged else "attacked_in_melee"
        found += d20.leanings(target, ("attacked", reach))
    if not (target.standing or ranged):  # from afar, lying flat cancels it
        found.append(("down", "advantage"))
    return found


def _has_an_ally_on(table: Table, who: Combatant, target: Combatant) -> bool:
    return any(
        each.foe == target.id
        and each is not who
        and each.fights
        and each.standing
        and not each.incapacity
        for each in table.combatants
    )


def _blow(act: Doing, thrown: D20, target: Combatant, ac: int | None) -> Blow:
    traits = act.who.traits.fifth
    if thrown.face >= (traits.crits_on if traits and act.action.magic is None else 20):
        return "critical"
    if thrown.face == 1:
        return "fumble"
    if ac is None:
        return "unknown"
    if thrown.total < ac:
        return "miss"
    exposed = not target.standing or any(each.exposed for _, each in sheet.effects(target))
    return "critical" if exposed and not act.action.ranged else "hit"


def _damage(ctx: Stage, act: Doing, extras: list[tuple[str, str]], blow: Blow) -> Roll | None:
    action, extra = act.action, act.how.damage_bonus
    if action.damage is None:
        return None
    dealt = dice.parse(action.damage)
    for _, more in extras:
        dealt = Dice(dealt.terms + _typed_like(dice.parse(more), action))
    dealt = dealt.doubled() if blow == "critical" else dealt
    if extra:
        dealt = Dice(
            dealt.terms + _typed_like(Dice((Term(1 if extra > 0 else -1, abs(extra)),)), action)
        )
    return dealt.roll(ctx.rng)


def _typed_like(more: Dice, action: Action) -> tuple[Term, ...]:
    """Damage with no type of its own takes the weapon's."""
    *first, last = more.terms
    kind = next((t.label for t in dice.parse(action.damage or "0").terms if t.label in KINDS), "")
    return (*first, last if last.label or not kind else replace(last, label=kind))


def _extras(table: Table, act: Doing, target: Combatant, thrown: D20) -> list[tuple[str, str]]:
    """The name and damage of each that this hit brings. They are spent."""
    who, found = act.who, []
    for cause, each in sheet.effects(who):
        for extra in each.extras:
            if _applies(table, act, extra, target, thrown):
                found.append((extra.name, extra.damage))
                d20.use_up(who, {cause})
                if extra.once_a_turn:
                    economy.note(table, who, extra.name)
                if extra.per_slot:
                    economy.spend(who, economy.slot(act.how.level))
                    growth = min(act.how.level - 1, _MOST_SMITE_GROWTH)
                    found += [(extra.name, extra.per_slot)] * growth
    for condition in target.conditions:
        mark = condition.effects.fifth
        if mark and mark.marked and condition.tether and condition.tether.by == who.id:
            found.append((condition.name, mark.marked))
    return found


def _applies(table: Table, act: Doing, extra: Extra, target: Combatant, thrown: D20) -> bool:
    who, action = act.who, act.action
    if extra.once_a_turn and extra.name in economy.used(table, who):
        return False
    if extra.per_slot and economy.slots_left(who, act.how.level) < 1:
        return False
    if extra.needs == "opening":
        helped = thrown.edge != "disadvantage" and _has_an_ally_on(table, who, target)
        return (action.finesse or action.ranged) and (thrown.edge == "advantage" or helped)
    return not (extra.needs == "melee" and action.ranged)
