"""Spell slots, what a higher one adds, and concentration."""

from dataclasses import replace

from engine import limits
from engine.content.actions import Action, Growth, Lasting
from engine.context import Stage
from engine.events.fifth_edition import CONCENTRATING
from engine.games.fifth import economy, saves, sheet
from engine.mechanics import conditions, effects
from engine.parsing import dice, names
from engine.parsing.expressions import KINDS, Dice, Term
from engine.state.combatant import Combatant
from engine.state.condition import Condition, Tether
from engine.state.table import Table

_CANTRIP_STEPS = (5, 11, 17)


def level_for(who: Combatant, spell: Action, asked: int) -> int | None:
    """The level at which they can cast it, the lowest unless one is `asked` for."""
    assert spell.magic
    own = spell.magic.level
    if own == 0 or (_innate_left(who, spell) and asked in (0, own)):
        return own
    if asked:
        return asked if economy.slots_left(who, asked) > 0 else None
    return None if _is_only_innate(who, spell) else economy.lowest_slot(who, own)


def pay(who: Combatant, spell: Action, level: int) -> int | None:
    """Returns the slot, if it took one. The GM can have someone cast with none left."""
    assert spell.magic
    if _innate_left(who, spell) and level == spell.magic.level:
        if sheet.innate_uses(who, spell):
            economy.spend(who, spell.name)
        return None
    if economy.slots_left(who, level) > 0:
        economy.spend(who, economy.slot(level))
    return level or None


def at_level(who: Combatant, spell: Action, level: int) -> Action:
    """With its growth and the caster's modifier in its numbers."""
    block, key = sheet.block(who), (spell.name, level)
    own = who.sheet is not None and sheet.repertoire(who).spells.get(spell.tag) is spell
    if own and key in block.memo:
        cached: Action = block.memo[key]
        return cached
    assert spell.magic
    growth, action = spell.magic.grows, spell
    steps = level - spell.magic.level if level else sum(block.level >= n for n in _CANTRIP_STEPS)
    if growth and (steps := steps // growth.every):
        action = _grown(spell, growth, steps)
    if spell.magic.adds_modifier and block.spell_modifier:
        action = _with_modifier(action, block.spell_modifier)
    if own:
        block.memo[key] = action
    return action


def concentration(who: Combatant) -> Condition | None:
    for condition in who.conditions:
        if condition.tether and condition.tether.concentration:
            return condition
    return None


def granted(who: Combatant, tag: int) -> Condition | None:
    """The lasting spell that lets them do this again."""
    for condition in who.conditions:
        if condition.tether and condition.tether.grants and condition.tether.grants.tag == tag:
            return condition
    return None


def sustain(table: Table, ctx: Stage, who: Combatant, spell: Action, level: int) -> int | None:
    """Keep its duration on its caster, if it needs that. Returns the concentration's id."""
    magic = spell.magic
    assert magic
    if not (magic.lasts and (magic.concentration or magic.again or not spell.applies_itself)):
        return None
    if magic.concentration and (old := concentration(who)):
        conditions.lift(ctx, who, old)
        let_go(table, ctx)
    name = CONCENTRATING + spell.name if magic.concentration else spell.name
    span, sustained = effects.duration(ctx, magic.lasts), _sustains_something(spell)
    again = replace(spell, takes=magic.again, uses=0) if magic.again else None
    tether = Tether(by=who.id, level=level, concentration=magic.concentration, grants=again)
    tether.needs_bearers = magic.concentration and sustained and not again
    marker = Condition(
        id=table.new_id(),
        name=name[: limits.NAME],
        source="spell",
        entry=f"casting-{names.slug(spell.name)}"[: limits.NAME],
        rule=None if sustained or who.is_foe else spell.note,
        until=span.until,
        left=span.amount,
        edge=span.edge,
        chosen=True,
        tether=tether,
    )
    kept = [each for each in who.conditions if each.entry != marker.entry]
    who.conditions = [*kept[1 - limits.ALL_CONDITIONS :], marker]
    return marker.id if magic.concentration else None


def jolt(who: Combatant, damage: int) -> None:
    if damage and concentration(who):
        who.jolts = [*who.jolts, min(max(10, damage // 2), limits.STAT)][-limits.JOLTS :]


def keep_concentrating(table: Table, ctx: Stage, who: Combatant) -> None:
    """The saves that damage has called for. They wait while a reaction may yet take it back."""
    if any(each.who == who.id and each.kind == "parry" for each in table.openings):
        return
    held, jolts = concentration(who), who.jolts
    if jolts:
        who.jolts = []
    if held is None:
        return
    able = who.standing and not who.incapacity and not who.dead
    spell = held.name.removeprefix(CONCENTRATING)
    for dc in jolts if able else ():
        if not (able := saves.roll(ctx, who, saves.Threat("con", dc, against=f"losing {spell}"))):
            break
    if not able:
        conditions.lift(ctx, who, held)


def let_go(table: Table, ctx: Stage) -> None:
    """A spell ends on everyone with its concentration, and that ends with its last bearer."""
    tied = [(who, c, c.tether) for who in table.combatants for c in who.conditions if c.tether]
    minds = {condition.id for _, condition, tether in tied if tether.concentration}
    borne = {tether.sustained_by for who, _, tether in tied if who.standing or not who.is_foe}
    for who, condition, tether in tied:
        if tether.sustained_by and tether.sustained_by not in minds:
            conditions.lift(ctx, who, condition)
        elif tether.needs_bearers and condition.id not in borne:
            who.conditions.remove(condition)


def _sustains_something(spell: Action) -> bool:
    left = [spell.inflicts, *(rider.inflicts for rider in spell.riders)]
    return any(each and not each.lasts and each.conditions != ("prone",) for each in left)


def _innate_left(who: Combatant, spell: Action) -> bool:
    times = sheet.innate_uses(who, spell)
    return times is not None and (times == 0 or who.spent.get(spell.name, 0) < times)


def _is_only_innate(who: Combatant, spell: Action) -> bool:
    innate = sheet.innate_uses(who, spell) is not None
    return innate and spell.tag not in map(names.tag, sheet.block(who).spells)


def _grown(spell: Action, growth: Growth, steps: int) -> Action:
    heals = growth.heals
    return replace(
        spell,
        damage=_plus(spell.damage, growth.damage, steps),
        heals=_plus(spell.heals, heals, steps),
        temporary=_plus(spell.temporary, heals, steps),
        hp_pool=_plus(spell.hp_pool, heals, steps),
        inflicts=spell.inflicts and _stronger(spell.inflicts, growth, steps),
        targets=spell.targets + steps * growth.targets,
        strikes=spell.strikes + steps * growth.strikes,
    )


def _stronger(lasting: Lasting, growth: Growth, steps: int) -> Lasting:
    """The damage that it deals later grows too, and so does a higher maximum."""
    lasting = replace(lasting, repeat_damage=_plus(lasting.repeat_damage, growth.damage, steps))
    fifth = lasting.effects.fifth
    if fifth is None:
        return lasting
    gained = steps * int(dice.mean(growth.heals)) if fifth.max_hp and growth.heals else 0
    more = replace(
        fifth,
        max_hp=fifth.max_hp + gained,
        hurts=_plus(fifth.hurts, growth.damage, steps),
        extras=tuple(
            replace(extra, damage=_plus(extra.damage, growth.damage, steps) or extra.damage)
            for extra in fifth.extras
        ),
    )
    return replace(lasting, effects=replace(lasting.effects, fifth=more))


def _plus(base: str | None, more: str | None, times: int) -> str | None:
    """`8d6 fire` and twice `d6 fire` make `10d6 fire`."""
    if base is None or more is None:
        return base
    terms = list(dice.parse(base).terms)
    for term in dice.parse(more).terms:
        alike = (at for at, t in enumerate(terms) if t.sides == term.sides and t.sign == term.sign)
        fitting = (at for at in alike if not term.label or terms[at].label in ("", term.label))
        if (at := next(fitting, None)) is None:
            terms.append(replace(term, count=times * term.count))
        else:
            terms[at] = replace(terms[at], count=terms[at].count + times * term.count)
    return str(Dice(tuple(terms)))


def _with_modifier(action: Action, modifier: int) -> Action:
    def added(amount: str) -> str:
        *first, last = dice.parse(amount).terms
        kind = last.label if last.label in KINDS else ""
        bonus = Term(1 if modifier > 0 else -1, abs(modifier), label=kind)
        return str(Dice((*first, replace(last, label=""), bonus)))

    if action.damage:
        return replace(action, damage=added(action.damage))
    if action.heals:
        return replace(action, heals=added(action.heals))
    lasting = action.inflicts
    if lasting and (fifth := lasting.effects.fifth) and fifth.shields:
        more = replace(lasting.effects, fifth=replace(fifth, shields=max(modifier, 1)))
        return replace(action, inflicts=replace(lasting, effects=more))
    return replace(action, temporary=added(action.temporary)) if action.temporary else action
