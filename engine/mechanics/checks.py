"""Rolling under a score."""

from typing import Literal

from engine.context import Context
from engine.events.base import gauge, person
from engine.events.rolls import Tested
from engine.parsing import dice
from engine.state.combatant import Combatant


def passes(faces: tuple[int, int], target: int) -> bool:
    return faces != (6, 6) and sum(faces) <= target


def roll_under(
    ctx: Context,
    who: Combatant,
    stat: Literal["Sanity", "Luck", "Skill"],
    score: int,
    *,
    bonus: int = 0,
    about: str | None = None,
) -> bool:
    """Roll 2d6 against the score plus modifiers. A Luck test costs its point here."""
    modifier = who.modifier + bonus
    faces = dice.two_d6(ctx.rng)
    passed = passes(faces, score + modifier)
    luck = who.luck if stat == "Luck" else None
    if luck:
        luck.now = max(luck.now - 1, 0)
    target = None if who.is_foe else score + modifier
    ctx.tell(
        Tested(person(who), stat, faces, target, modifier, passed, about, gauge(luck)),
        who,
    )
    return passed
