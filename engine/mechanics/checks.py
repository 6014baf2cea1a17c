"""Rolling under a score."""

from typing import Literal

from engine.context import Stage
from engine.events.base import Audience, gauge, person
from engine.events.rolls import Tested
from engine.mechanics import skills
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.table import Table


def passes(faces: tuple[int, int], target: int) -> bool:
    return faces != (6, 6) and sum(faces) <= target


def roll_under(
    ctx: Stage,
    who: Combatant,
    stat: Literal["Sanity", "Luck", "Skill"],
    score: int,
    *,
    bonus: int = 0,
    about: str | None = None,
    to: Audience | None = None,
) -> bool:
    """Roll 2d6 against the score plus modifiers. A Luck test costs its point here."""
    modifier = who.modifier + bonus
    faces = dice.two_d6(ctx.rng)
    passed = passes(faces, score + modifier)
    luck = who.luck if stat == "Luck" else None
    if luck:
        luck.now = max(luck.now - 1, 0)
    target, known = (None, 0) if ctx.guards(who) else (score + modifier, modifier)
    left = gauge(luck and (luck if ctx.unveiled else who.shown_luck))
    ctx.tell(Tested(person(who), stat, faces, target, known, passed, about, left), who, to=to)
    return passed


def try_skill(
    table: Table, ctx: Stage, who: Combatant, known: str | None, name: str | None, bonus: int = 0
) -> bool:
    """`name` is what is tried, and `known` their skill for it, which a pass ticks."""
    rank, about = skills.rank(who, known), known or name
    if about and not who.is_foe:
        about += f" {rank}" if known else ", untrained"
    passed = roll_under(ctx, who, "Skill", who.current_skill + rank, bonus=bonus, about=about)
    if passed:
        table.rules.succeed(table, ctx, who, known)
    return passed
