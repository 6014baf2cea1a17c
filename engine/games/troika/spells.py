"""What a spell does once it is paid for."""

import itertools
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from engine.content.effects import NO_EFFECTS, Consequence
from engine.content.entries import Spell
from engine.context import Stage
from engine.errors import RuleError
from engine.events.base import person
from engine.events.spells import (
    Cast,
    CorpseBurst,
    CorpseWalks,
    CorpseWalksForGood,
    Mishapped,
    SpellStrayed,
    SpiritEvicted,
)
from engine.games.troika import exchange, versus
from engine.games.troika.versus import Faces, Side
from engine.mechanics import checks, conditions, effects, health, skills, verdicts
from engine.parsing import dice, names
from engine.state import arms
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table

BURSTS, WALKS, WALKS_FOR_GOOD = 13, 15, 17
_POSSESSED = Consequence(
    "Possessed",
    "The spirit has moved in with the exorcist.",
    "until ended",
    source="spell",
    entry="possessed",
)


def works(spell: Spell, faces: Faces, total: int) -> bool:
    if faces == (6, 6) or spell.rite != "raising":
        return faces == (1, 1) or checks.passes(faces, total)
    return sum(faces) + total >= BURSTS


def chance(spell: Spell, total: int) -> Fraction:
    return _chance(total, raising=spell.rite == "raising")


@lru_cache(maxsize=256)
def _chance(total: int, *, raising: bool) -> Fraction:
    spell = Spell("Any", rite="raising" if raising else None)
    throws = list(itertools.product(range(1, 7), repeat=2))
    return Fraction(sum(works(spell, (one, other), total) for one, other in throws), len(throws))


def casting_side(who: Combatant, spell: Spell, bonus: int = 0) -> Side:
    """An enemy rolls under Skill alone."""
    known = None if who.is_foe else skills.known(who, spell.name)
    hindrances = sum(condition.effects.casting for condition in who.conditions)
    return versus.side(who, known, casting=hindrances, bonus=bonus)


def undone_by(targets: list[Combatant], named: str | None) -> Condition | None:
    """The spell that Undo is aimed at: the one named, or else the newest."""
    held = [c for who in targets for c in who.conditions if c.source in ("spell", "mishap")]
    if named is None:
        return max(held, key=lambda condition: condition.id, default=None)
    if found := names.match(named, held, lambda condition: condition.name):
        return found
    there = names.listed([condition.name for condition in held]) or "none"
    raise RuleError("“{}” is no spell on the target. They have {}.", names.tidy(named), there)


def cast(
    table: Table,
    ctx: Stage,
    side: Side,
    spell: Spell,
    targets: list[Combatant],
    cost: int,
    undone: Condition | None,
) -> bool:
    """Returns whether it ended in an Oops!."""
    who, faces = side.who, dice.two_d6(ctx.rng)
    passed = works(spell, faces, side.bonus)
    ctx.tell(
        Cast(
            person(who),
            spell.name,
            tuple(target.name for target in targets),
            faces,
            None if who.guarded else side.bonus,
            0 if who.guarded else side.bonus - who.current_skill - skills.rank(who, side.skill),
            passed,
            spell.rule,
            adds=spell.rite == "raising",
        )
    )
    if faces == (6, 6):
        _oops(table, ctx, side, spell, targets, cost)
    elif passed:
        _take_effect(table, ctx, side, spell, targets, cost)
        _perform_rite(table, ctx, side, spell, targets, undone, sum(faces) + side.bonus)
        table.rules.succeed(table, ctx, who, side.skill)
    return faces == (6, 6)


def _take_effect(
    table: Table, ctx: Stage, side: Side, spell: Spell, targets: list[Combatant], cost: int
) -> None:
    what = replace(spell.consequence(), by=side.who.id, cost=cost, potency=side.bonus)
    matters = what.lasts or what.effects != NO_EFFECTS
    if spell.reach == "caster" or (spell.reach == "friend" and not targets):
        targets = [side.who]
    elif spell.reach == "one" and what.effects.row:
        targets = [who for who in targets if health.connects(ctx, who)]
    if targets and (matters or what.resist):
        verdicts.reach(table, ctx, targets, what)
    elif spell.reach == "many" and (matters or what.resist):
        effects.leave_to_the_gm(table, ctx, f"Who is caught by {spell.name}?", what)
    for where, weapon in spell.further.items():
        weaker = replace(what, effects=replace(what.effects, strikes=weapon))
        effects.leave_to_the_gm(table, ctx, f"Who else is {where}?", weaker)


def _perform_rite(
    table: Table,
    ctx: Stage,
    side: Side,
    spell: Spell,
    targets: list[Combatant],
    undone: Condition | None,
    total: int,
) -> None:
    who, target = side.who, next(iter(targets), None)
    if spell.rite == "raising":
        walks = CorpseWalksForGood if total >= WALKS_FOR_GOOD else CorpseWalks
        ctx.tell((walks if total >= WALKS else CorpseBurst)())
    elif spell.rite == "exchange" and target:
        exchange.fight(table, ctx, who, target, arms.in_hand(who), exchange.Manner(melee=True))
    elif spell.rite == "exorcism" and target:
        winner, faces = versus.contest(table, ctx, side, versus.side(target, None))
        if faces == exchange.FUMBLE:
            effects.inflict(table, ctx, who, _POSSESSED)
        elif winner is side:
            ctx.tell(SpiritEvicted(target.name), target)
            for lodger in [c for c in target.conditions if c.entry == _POSSESSED.entry]:
                conditions.lift(ctx, target, lodger)
    elif undone and target:
        # As an enemy, so that its caster's total stays unsaid.
        casting = Combatant(id=1, name=undone.name, kind="enemy")
        original = Side(casting, None, (("casting", undone.potency),))
        if versus.contest(table, ctx, side, original)[0] is side:
            conditions.lift(ctx, target, undone)


def _oops(
    table: Table, ctx: Stage, side: Side, spell: Spell, targets: list[Combatant], cost: int
) -> None:
    who, number = side.who, dice.d66(ctx.rng)
    mishap = ctx.content.mishaps.by_roll[number]
    ctx.tell(Mishapped(person(who), number, mishap.name, mishap.rule))
    what = replace(mishap.consequence("mishap"), by=who.id, cost=cost, potency=side.bonus)
    if mishap.effects.recasts and (other := skills.random_spell(ctx, [spell.name])):
        ctx.tell(SpellStrayed(other.name, other.rule or ""))
        landing = replace(other, reach="friend")
        _take_effect(table, ctx, side, landing, targets, other.cost)
    elif mishap.reach == "many":
        effects.leave_to_the_gm(table, ctx, f"{mishap.name}: who is near?", what)
    elif mishap.reach == "one":
        others = [c for c in table.combatants if c is not who and c.present and c.standing]
        if others:
            effects.inflict(table, ctx, others[dice.die(ctx.rng, len(others)) - 1], what)
    elif not who.dead:
        effects.inflict(table, ctx, who, what)
