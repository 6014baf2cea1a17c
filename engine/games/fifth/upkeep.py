"""What 5e does as turns start and end, rounds pass and people rest."""

from collections.abc import Collection

from engine.context import Stage
from engine.events.fifth_edition import Recharged
from engine.games.fifth import checks, death_saves, economy, magic, saves, sheet, statuses
from engine.mechanics import conditions, health, hits
from engine.mechanics.hits import Hit
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table

_SEARED = "(no regeneration)"


def start_turn(table: Table, ctx: Stage, who: Combatant) -> None:
    seared = False
    if who.spent:
        who.spent.pop(economy.REACTION, None)
        seared = bool(who.spent.pop(_SEARED, 0))
        _recharge(table, ctx, who)
    # Standing costs only movement, so whoever was knocked down is not asked.
    knocked_down = any(each.effects.prone and each.tether for each in who.conditions)
    if knocked_down and who.standing and not (who.incapacity or checks.is_held(who)):
        checks.stand(ctx, who)
    for name, each in sheet.effects(who):
        if each.hurts and who.standing:
            roll = dice.roll(each.hurts, ctx.rng)
            health.take(table, ctx, who, Hit(hits.by_type(roll), magical=True), cause=name or None)
        hurt = who.stamina and who.stamina.now < who.stamina.max
        if each.regains and hurt and who.standing and not (seared and each.regains_unless):
            health.mend(table, ctx, who, dice.fixed(each.regains))
        if each.shields > who.temporary and who.standing:
            health.bolster(table, ctx, who, dice.fixed(each.shields))


def end_turn(table: Table, ctx: Stage, actors: Collection[int], turn_id: int) -> None:
    a_characters = False
    for who in table.combatants:
        if who.id in actors:
            a_characters |= who.kind == "character"
            for condition in list(who.conditions):
                if (
                    condition.tether
                    and condition.tether.save
                    and condition.id < turn_id
                    and who.standing
                ):
                    _save_again(table, ctx, who, condition)
    for who in table.combatants if table.encounter and actors else ():
        if who.sheet and who.sheet.legendary_actions and a_characters:
            who.spent[economy.LEGEND_READY] = 1
        elif who.spent:
            who.spent.pop(economy.LEGEND_READY, None)


def end_round(table: Table) -> None:
    for who in table.combatants:
        if who.spent:
            who.spent.pop(economy.LEGENDARY, None)


def wound(table: Table, ctx: Stage, who: Combatant, amount: int, hit: Hit) -> None:
    """`amount` is what temporary HP have left of the hit."""
    traits, kinds = who.traits.fifth, {kind for kind, part in hit.parts if part}
    if traits and kinds.intersection(traits.regains_unless):
        who.spent[_SEARED] = 1
    if who.conditions:
        magic.jolt(who, hit.total)
    if who.stamina is None:
        who.tally += amount
        return
    beyond = amount - who.stamina.now
    tough = traits and traits.undead_fortitude and not hit.critical and "radiant" not in kinds
    if tough and beyond >= 0 and who.standing and not who.mob:
        threat = saves.Threat("con", 5 + hit.total, secret=True, against="falling")
        beyond = -1 if saves.roll(ctx, who, threat) else beyond
    for opening in table.openings if beyond > 0 else ():
        if opening.who == who.id:  # this would have come out of what Shield gives back
            opening.amount = max(opening.amount - beyond, 0)
    was_up, who.stamina.now = who.standing, max(-beyond, 0)
    if hit.total and (beyond >= 0 or not was_up):
        death_saves.suffer(table, who, beyond, critical=hit.critical)


def settle(table: Table, ctx: Stage) -> None:
    death_saves.keep_watch(table)
    tethered = False
    for who in table.combatants:
        if who.saves:
            death_saves.wake_if_due(table, ctx, who)
        if who.conditions or who.hp_shift or who.jolts:
            magic.keep_concentrating(table, ctx, who)
            _slip_free(table, ctx, who)
            _end_if_down(ctx, who)
            tethered = True
    if tethered:
        magic.let_go(table, ctx)
        for who in table.combatants:
            if who.conditions or who.hp_shift:
                statuses.shift_maximum(who)


def rest_briefly(who: Combatant) -> None:
    block = sheet.block(who)
    for action in block.actions:
        if action.refills == "short" or action.recharge:
            who.spent.pop(action.counter, None)
    for level in range(1, 10) if block.slots_refill == "short" else ():
        who.spent.pop(economy.slot(level), None)


def hit_dice_left(who: Combatant) -> int:
    block = sheet.block(who)
    return block.level - who.spent.get(economy.HIT_DICE, 0) if block.hit_die else 0


def spend_hit_die(table: Table, ctx: Stage, who: Combatant) -> None:
    economy.spend(who, economy.HIT_DICE)
    constitution = sheet.modifier(who, "con")
    die = f"d{sheet.block(who).hit_die}"
    health.mend(
        table, ctx, who, dice.roll(f"{die}{constitution:+}" if constitution else die, ctx.rng)
    )


def sleep(table: Table, ctx: Stage, who: Combatant) -> None:
    regained = max(sheet.block(who).level // 2, 1)
    still_spent = who.spent.get(economy.HIT_DICE, 0) - regained
    who.spent = {economy.HIT_DICE: still_spent} if still_spent > 0 else {}
    if statuses.exhaustion(who):
        statuses.exhaust(table, ctx, who, -1)
    for condition in list(who.conditions):  # now, so that they wake with all their HP
        if condition.until == "rest" and statuses.max_hp(condition):
            conditions.lift(ctx, who, condition)
    magic.let_go(table, ctx)
    statuses.shift_maximum(who)
    health.restore(who, who.stamina.max if who.stamina else who.tally)


def _recharge(table: Table, ctx: Stage, who: Combatant) -> None:
    waiting = {
        action.counter: action.recharge
        for action in sheet.block(who).actions
        if action.recharge and who.spent.get(action.counter)
    }
    for name, least in waiting.items():
        if table.turn:
            table.turn.committed = True  # or a Delay would roll it again
        if dice.die(ctx.rng) >= least:
            del who.spent[name]
            if not who.is_foe:  # the GM's menu shows it, and a message would bury the turn's card
                ctx.tell(Recharged(who.name, name), who)


def _save_again(table: Table, ctx: Stage, who: Combatant, condition: Condition) -> None:
    tether = condition.tether
    assert tether and tether.save
    source = table.get(tether.by)
    threat = saves.Threat(
        tether.save.ability,
        tether.save.dc,
        magical=tether.level is not None,
        dire=condition.loses_turns,
        secret=source is None or source.is_foe,
        against=condition.name,
    )
    if saves.roll(ctx, who, threat):
        conditions.lift(ctx, who, condition)
    elif tether.damage:
        hit = Hit(hits.by_type(dice.roll(tether.damage, ctx.rng)), magical=True)
        health.take(table, ctx, who, hit, cause=condition.name)


def _slip_free(table: Table, ctx: Stage, who: Combatant) -> None:
    """A grapple ends when whoever holds it cannot."""
    for condition in list(who.conditions):
        tether, held = condition.tether, condition.effects.fifth
        if tether and held and tether.level is None and "grappled" in held.conditions:
            holder = table.get(tether.by)
            if holder is None or not holder.standing or holder.incapacity:
                conditions.lift(ctx, who, condition)


def _end_if_down(ctx: Stage, who: Combatant) -> None:
    for condition in list(who.conditions):
        held = condition.effects.fifth
        if held and held.ends_when_down and (not who.standing or statuses.has(who, "unconscious")):
            conditions.lift(ctx, who, condition)
