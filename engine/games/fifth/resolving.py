"""Doing any action, whether it is a bite, a breath, a spell or a class feature."""

from collections.abc import Sequence
from dataclasses import replace

from engine.content.actions import Action
from engine.context import Stage
from engine.events.base import person
from engine.events.fifth_edition import ActionUsed, Unaffected
from engine.games.fifth import doing, economy, openness, sheet, strikes
from engine.games.fifth.doing import Doing
from engine.mechanics import conditions
from engine.parsing import dice
from engine.parsing.dice import Roll
from engine.state.combatant import Combatant
from engine.state.table import Table


def resolve(
    table: Table, ctx: Stage, act: Doing, targets: list[Combatant], slot: int | None = None
) -> None:
    """It has been paid for."""
    who, action = act.who, act.action
    veils = [c for c in who.conditions if c.effects.fifth and c.effects.fifth.ends_on_hostility]
    if action.reach == "self" or (action.reach == "friend" and not targets):
        targets = [who]
    if action.sequences:
        if action.takes == "legendary":
            _announce(ctx, act, targets, slot)
        _in_sequence(table, ctx, act, targets)
    elif action.rolls_to_hit or action.strikes > 1:
        if slot or action.takes == "legendary" or not (action.rolls_to_hit and targets):
            _announce(ctx, act, targets, slot)
        elif action.note:
            doing.remind(ctx, act, action.note)
        _one_by_one(table, ctx, act, targets)
    else:
        _all_at_once(table, ctx, act, targets, slot)
    for condition in veils if action.magic or action.reach == "foe" else ():
        conditions.lift(ctx, who, condition)


def is_up(target: Combatant) -> bool:
    return target.standing and not target.felled


def _announce(
    ctx: Stage, act: Doing, targets: list[Combatant], slot: int | None, roll: Roll | None = None
) -> None:
    who, action = act.who, act.action
    asked = action.save
    save = (asked.ability, None if who.is_foe else act.dc(asked.dc)) if asked else None
    used = ActionUsed(
        person(who),
        action.name,
        tuple(target.name for target in targets if target is not who or targets[1:]),
        action.magic is not None,
        None if who.is_foe else slot,
        act.shown(roll),
        save,
        None if who.is_foe else action.note,
        "legendary" if action.takes == "legendary" else None,
    )
    ctx.tell(used, who)
    if who.is_foe and action.note:
        doing.remind(ctx, act, action.note)


def _turn_of(targets: list[Combatant], number: int, were_up: bool) -> Combatant | None:
    """Blows are dealt round those named. Once someone has fallen to them, theirs go to the rest."""
    among = (
        [each for each in targets if is_up(each)] if were_up else [t for t in targets if not t.dead]
    )
    return among[number % len(among)] if among else None


def _one_by_one(table: Table, ctx: Stage, act: Doing, targets: list[Combatant]) -> None:
    action, were_up = act.action, any(map(is_up, targets))
    for number in range(max(action.strikes, len(targets))):
        target = _turn_of(targets, number, were_up)
        if target is None or not act.who.standing:
            return
        if action.rolls_to_hit:
            strikes.strike(table, ctx, act, target)
            continue
        roll = dice.roll(action.damage, ctx.rng) if action.damage else None
        hit = act.hit(roll) if roll else None
        if not doing.resisted(table, ctx, act, target, action, hit, act.shown(roll)):
            doing.take_hold(table, ctx, act, target)


def _in_sequence(table: Table, ctx: Stage, act: Doing, targets: list[Combatant]) -> None:
    """What finds no target is left for the rest of the turn."""
    who, were_up, left, blows = act.who, any(map(is_up, targets)), [], 0
    steps = best_sequence(who, act.action, targets)
    # Only a GM's say-so gets this far with no step that suits anyone.
    forced = not any(openness.is_open(each, step) for step in steps for each in targets)
    for step in steps:
        among = [each for each in targets if forced or openness.is_open(each, step)]
        target = _turn_of(among, blows, were_up)
        if target is None or not who.standing:
            left += [step.name] if step.to_hit is not None else []
        elif step.rolls_to_hit:
            resolve(table, ctx, replace(act, action=step), [target])
            blows += 1
        elif _is_ready(who, step):
            economy.spend(who, step.counter)
            caught = among if step.area else [target]
            resolve(
                table, ctx, replace(act, action=step), [t for t in caught if is_up(t)] or caught
            )
    if act.action.takes == "action":
        economy.owe(table, who, left)


def _is_ready(who: Combatant, step: Action) -> bool:
    """One that only frightens or charms is tried once, since those who resist it stay immune."""
    limited = step.uses or step.recharge or not step.damage
    return not limited or economy.uses_left(who, step) > 0


def best_sequence(
    who: Combatant, action: Action, targets: Sequence[Combatant] = ()
) -> list[Action]:
    def steps(sequence: tuple[str, ...]) -> list[Action]:
        found = (sheet.action_named(who, name) for name in sequence)
        return [step for step in found if step and not step.sequences]

    def worth(some: list[Action]) -> tuple[float, bool]:
        fit = [s for s in some if not s.target_is or any(openness.is_open(t, s) for t in targets)]
        return sum(dice.mean(step.damage or "0") for step in fit if _is_ready(who, step)), bool(fit)

    return max(map(steps, action.sequences), key=worth)


def _all_at_once(
    table: Table, ctx: Stage, act: Doing, targets: list[Combatant], slot: int | None
) -> None:
    """One roll serves for all."""
    action = act.action
    damage = dice.roll(action.damage, ctx.rng) if action.damage else None
    pool = dice.roll(action.hp_pool, ctx.rng) if action.hp_pool else None
    healing = dice.roll(action.heals, ctx.rng) if action.heals else None
    _announce(ctx, act, targets, slot, damage or pool)
    hit, left = act.hit(damage) if damage else None, pool.total if pool else 0
    for target in sorted(targets, key=_hit_points) if pool else targets:
        now = _hit_points(target)
        too_strong = now > left if pool else action.most_hp is not None and now > action.most_hp
        if too_strong:
            ctx.tell(Unaffected(target.name), target)
            continue
        left -= now
        if not doing.resisted(table, ctx, act, target, action, hit):
            doing.take_hold(table, ctx, act, target, healing)


def _hit_points(who: Combatant) -> int:
    return who.stamina.now if who.stamina else 0
