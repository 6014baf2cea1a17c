"""Leaving a 5e condition on someone. It takes its own copy of all that its parts do."""

import dataclasses
from dataclasses import replace
from functools import lru_cache
from typing import Any

from engine import limits
from engine.content import boons, srd
from engine.content.actions import Lasting
from engine.content.effects import NO_EFFECTS, Effects
from engine.content.fifth import SPELLINGS, ConditionName, FifthEffects
from engine.context import Stage
from engine.events.fifth_edition import Immune
from engine.games.fifth import sheet
from engine.mechanics import conditions, effects, health, lessons
from engine.parsing import names
from engine.state.combatant import Combatant
from engine.state.condition import Condition, Tether, other_effects
from engine.state.table import Table

EXHAUSTION: ConditionName = "exhaustion"
_MOST_EXHAUSTED = 6
_DRAINED = "Drained"


def has(who: Combatant, name: ConditionName) -> bool:
    return any(name in each.conditions for _, each in sheet.effects(who))


def is_immune(who: Combatant, name: ConditionName) -> bool:
    return any(name in each.immune_to for _, each in sheet.effects(who))


def _shrug_off(table: Table, ctx: Stage, who: Combatant, name: ConditionName) -> None:
    ctx.tell(Immune(who.name, name), who)
    lessons.from_condition(table, who, name)


def costs_turns(lasting: Lasting | None) -> bool:
    return lasting is not None and whole(lasting.conditions, lasting.effects).loses_turns


def inflict(
    table: Table,
    ctx: Stage,
    who: Combatant,
    lasting: Lasting,
    cause: str,
    lasts: str | None,
    tether: Tether,
) -> None:
    """`lasts` is its spell's duration, for one that has none of its own."""
    for name in lasting.conditions:
        if is_immune(who, name):
            _shrug_off(table, ctx, who, name)
    taking = tuple(name for name in lasting.conditions if not is_immune(who, name))
    if EXHAUSTION in taking:
        exhaust(table, ctx, who, 1)
    parts = tuple(name for name in taking if name != EXHAUSTION)
    if who.dead or (lasting.conditions and not parts):
        return
    called = lasting.name or (title(parts) if parts and tether.level is None else cause)
    held = whole(parts, lasting.effects)
    endless = "scene" if held.prone or tether.escape_dc else "until ended"
    span = effects.duration(
        ctx, lasting.lasts or (None if parts == ("prone",) else lasts) or endless
    )
    condition = Condition(
        id=table.new_id(),
        name=called,
        source="rule" if tether.level is None else "spell",
        entry=names.slug(called),
        rule=rule(parts, _in_words(lasting, tether), named=called == title(parts)),
        effects=other_effects(held),
        until=span.until,
        left=span.amount,
        edge=span.edge,
        whose=tether.by if lasting.on_users_turns else None,
        modifier=held.modifier,
        loses_turns=held.loses_turns,
        chosen=tether.by == who.id,
        tether=tether,
    )
    who.conditions = [each for each in who.conditions if each.entry != condition.entry]
    conditions.afflict(table, ctx, who, condition, span.roll)


def by_name(table: Table, ctx: Stage, who: Combatant, typed: Condition) -> Condition | None:
    """A condition that was typed, with the SRD's effects if it has one of their names."""
    key = "prone" if typed.effects.prone else names.key(typed.name)
    word, _, level = key.partition(" ")
    known: Any = SPELLINGS.get(word, word)
    if known == EXHAUSTION and (level.isdecimal() or not level):
        if is_immune(who, known):
            _shrug_off(table, ctx, who, known)
        else:
            exhaust(table, ctx, who, int(level[:2]) - exhaustion(who) if level else 1)
        return None
    if level or known not in srd.conditions():
        return typed
    if is_immune(who, known):
        _shrug_off(table, ctx, who, known)
        return None
    held = whole((known,), typed.effects)
    typed.name = title((known,)) if names.key(typed.name) == word else typed.name
    typed.rule, typed.effects = rule((known,), None, named=True), other_effects(held)
    typed.loses_turns |= held.loses_turns
    return typed


def exhaustion(who: Combatant) -> int:
    entries = (c.entry or "" for c in who.conditions)
    return next(
        (int(e[-1]) for e in entries if e in srd.conditions() and e.startswith(EXHAUSTION)), 0
    )


def exhaust(table: Table, ctx: Stage, who: Combatant, levels: int) -> None:
    was = exhaustion(who)
    level = min(max(was + levels, 0), _MOST_EXHAUSTED)
    for old in [c for c in who.conditions if c.entry == f"{EXHAUSTION}-{was}"]:
        if level:
            who.conditions.remove(old)
        else:
            conditions.lift(ctx, who, old)
    if level:
        what = srd.conditions()[f"{EXHAUSTION}-{level}"]
        held = _joined(what.effects, Effects(fifth=FifthEffects(conditions=(EXHAUSTION,))))
        effects.endure(
            table, ctx, who, replace(what, effects=held), effects.duration(ctx, "until ended")
        )
        if held.kills:
            health.die(table, ctx, who)


def drain(table: Table, ctx: Stage, who: Combatant, by: Combatant, amount: int, lasts: str) -> None:
    """Drains that end at the same time add up, once Shield can no longer take one back."""
    span = effects.duration(ctx, lasts)
    in_doubt = any(each.who == who.id for each in table.openings)
    for old in [] if in_doubt else list(who.conditions):
        if (old.name, old.until, old.left) == (_DRAINED, span.until, span.amount):
            who.conditions.remove(old)
            amount -= max_hp(old)
    held = Effects(fifth=FifthEffects(max_hp=-min(amount, limits.STAT)))
    condition = Condition(
        id=table.new_id(),
        name=_DRAINED,
        source="rule",
        rule=boons.in_words(held),
        effects=held,
        until=span.until,
        left=span.amount,
        edge=span.edge,
        tether=Tether(by=by.id),
    )
    conditions.afflict(table, ctx, who, condition, span.roll)
    shift_maximum(who)


def max_hp(condition: Condition) -> int:
    return condition.effects.fifth.max_hp if condition.effects.fifth else 0


def shift_maximum(who: Combatant) -> None:
    if who.stamina is None:
        return
    held, base = [each for _, each in sheet.effects(who)], who.stamina.max - who.hp_shift
    raised = base + sum(each.max_hp for each in held)
    most = max(raised // 2 if any(each.halves_max_hp for each in held) else raised, 1)
    if base > 0 and most != who.stamina.max:
        gained = max(min(most, raised) - max(who.stamina.max, base), 0)
        who.hp_shift, who.stamina.max = most - base, most
        who.stamina.now = min(who.stamina.now + (0 if who.dead else gained), most)


def cure(table: Table, ctx: Stage, who: Combatant, cured: tuple[ConditionName, ...]) -> None:
    if EXHAUSTION in cured:
        exhaust(table, ctx, who, -1)
    for condition in list(who.conditions):
        held = condition.effects.fifth
        if held and any(name in held.conditions for name in cured if name != EXHAUSTION):
            conditions.lift(ctx, who, condition)


def lose_a_decoy(ctx: Stage, who: Combatant) -> None:
    """An image that is struck is gone, and the condition ends with the last."""
    condition = max(who.conditions, key=lambda each: each.effects.decoys)
    was = condition.effects
    condition.effects = replace(was, decoys=was.decoys - 1)
    if not condition.effects.decoys:
        conditions.lift(ctx, who, condition)
    elif condition.rule:
        now = boons.in_words(condition.effects)
        condition.rule = condition.rule.replace(boons.in_words(was), now)


def title(parts: tuple[ConditionName, ...]) -> str:
    return names.listed(parts).capitalize()[: limits.NAME]


def rule(parts: tuple[ConditionName, ...], more: str | None, *, named: bool) -> str | None:
    said = [] if named or not parts else [f"{title(parts)}."]
    said += [srd.conditions()[name].rule or "" for name in parts]
    return names.shortened(" ".join([*said, more or ""]).strip(), limits.TEXT) or None


@lru_cache(maxsize=512)
def whole(parts: tuple[ConditionName, ...], own: Effects = NO_EFFECTS) -> Effects:
    """These conditions' effects, those of any that they include, and an action's own."""
    total = _joined(own, Effects(fifth=FifthEffects(conditions=parts))) if parts else own
    for name in parts:
        held = srd.conditions()[name].effects
        total = _joined(total, whole(held.fifth.conditions if held.fifth else (), held))
    return total


def _joined(one: Any, other: Any) -> Any:
    """Of two effects: lists are put together, and otherwise whichever is set."""
    changes = {}
    for field in dataclasses.fields(one):
        ours, theirs = getattr(one, field.name), getattr(other, field.name)
        if theirs == field.default:
            continue
        if isinstance(ours, tuple):
            changes[field.name] = tuple(dict.fromkeys((*ours, *theirs)))
        elif dataclasses.is_dataclass(ours):
            changes[field.name] = _joined(ours, theirs)
        elif ours == field.default:
            changes[field.name] = theirs
    return replace(one, **changes)


def _in_words(lasting: Lasting, tether: Tether) -> str:
    again = f"{tether.save.ability.title()} save ends." if tether.save else None
    return " ".join(filter(None, (boons.in_words(lasting.effects), lasting.rule, again)))
