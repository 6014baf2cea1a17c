"""Exact chances for one combatant."""

import itertools
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from engine.content.entries import Spell
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Person, person
from engine.games.troika import advancement, spells
from engine.initiative import method_of
from engine.mechanics import access, checks, finding, madness, skills, veil
from engine.parsing import drains, names
from engine.state import combatant
from engine.state.combatant import Combatant
from engine.state.encounter import Encounter, Tally
from engine.state.table import Table
from engine.views import spreads

_THROWS = [(first, second) for first in range(1, 7) for second in range(1, 7)]

Spread = dict[int, Fraction]


@dataclass(frozen=True)
class Cost:
    source: str
    losses: Spread
    madness: Fraction


@dataclass(frozen=True)
class SpellOdds:
    name: str
    works: Fraction
    oops: Fraction
    advances: Fraction | None  # None without a rank


@dataclass(frozen=True)
class Odds:
    who: Person
    method: str
    turns: Spread | None  # in a whole round; None for someone who takes none
    pooled: bool  # the turns are the enemy side's, not this enemy's
    to_come: Fraction | None
    tally: Tally | None
    this_round: int
    sanity: Fraction | None
    luck: Fraction
    cost: Cost | None
    spell: SpellOdds | None = None
    losing_turns_to: str | None = None
    has_luck: bool = True  # anyone without it tests Skill instead


def odds(
    table: Table, ctx: Context, character: str | None, source: str | None, spell: str | None = None
) -> Odds:
    who = finding.looked_at(table, ctx, character)
    if who.is_foe:
        access.require_gm(table, ctx, "see an enemy's odds")
    inside = access.sees_behind(table, ctx, who)
    minded = table.settings.sanity != "off" and (inside or veil.sanity_is_public(table, who))
    who = access.as_known(table, ctx, who)
    if source is not None and not minded:
        raise RuleError("I cannot show the Sanity of {} at this table.", who.name)
    fight = table.encounter
    # Outside an encounter, answer for the first round of the next.
    imagined = Encounter(id=1, stamp=1, method=table.method)
    arena = table if fight else table.model_copy(update={"encounter": imagined})
    method = method_of(arena)
    chances = method.chances(arena, [who])[0] if who.fights else None
    return Odds(
        person(who),
        arena.fight.method,
        {turns: p for turns, p in enumerate(chances) if p} if chances else None,
        who.kind == "enemy"
        and (arena.fight.method, table.settings.enemy_tokens) == ("bag", "shared"),
        method.chance_to_come(table, who) if fight and who.fights else None,
        fight.tallies.get(who.id) if fight else None,
        fight.round.turns.get(who.id, 0) + any(c.id == who.id for c in table.actors)
        if fight
        else 0,
        pass_chance(who.sanity.now + who.modifier) if who.sanity and minded else None,
        pass_chance(combatant.luck_score(who) + who.modifier),
        None if source is None else _cost(table, who, madness.drain_called(ctx, source)),
        None if spell is None else _spell(table, ctx, who, spell),
        who.incapacity.name if who.incapacity else None,
        who.luck is not None,
    )


def pass_chance(target: int) -> Fraction:
    return Fraction(sum(checks.passes(faces, target) for faces in _THROWS), len(_THROWS))


def advance_chance(total: int) -> Fraction:
    pairs = itertools.product(_THROWS, repeat=2)
    return Fraction(sum(advancement.gains(throws, total) for throws in pairs), len(_THROWS) ** 2)


def _spell(table: Table, ctx: Context, who: Combatant, typed: str) -> SpellOdds:
    if not table.rules.rolls_to_cast:
        raise RuleError("A {} spell needs no roll to be cast.", table.rules.title)
    own = names.match(typed, skills.spells(who).values(), lambda each: each.name)
    spell = own or ctx.content.spells.match(typed)
    if spell is None:
        raise RuleError("I know no spell called “{}”. Try `Fire Bolt`.", names.tidy(typed))
    return spell_odds(who, spell)


def spell_odds(who: Combatant, spell: Spell) -> SpellOdds:
    side = spells.casting_side(who, spell)
    return SpellOdds(
        spell.name,
        spells.chance(spell, side.bonus),
        Fraction(1, len(_THROWS)),
        advance_chance(who.skill + who.skills[side.skill]) if side.skill else None,
    )


def _cost(table: Table, who: Combatant, drain: drains.Drain) -> Cost:
    if who.sanity is None:
        raise RuleError("{} has no Sanity to lose; only characters do.", who.name)
    passing = pass_chance(who.sanity.now + who.modifier)
    adds = table.settings.failed_drain == "adds"
    automatic, failure = spreads.ways(drain.automatic), spreads.ways(drain.failure)
    passed: Counter[int] = Counter()
    failed: Counter[int] = Counter()
    for first, ways in automatic.items():
        passed[drains.loss(first, 0, adds=adds)] += ways
        for second, more in failure.items():
            failed[drains.loss(first, second, adds=adds)] += ways * more
    pass_unit, fail_unit = passing / passed.total(), (1 - passing) / failed.total()
    losses = {
        loss: chance
        for loss in sorted({*passed, *failed})
        if (chance := pass_unit * passed[loss] + fail_unit * failed[loss])
    }
    maddening = (p for loss, p in losses.items() if loss > 0 and loss > who.sanity.now)
    return Cost(drain.source or str(drain), losses, sum(maddening, Fraction(0)))
