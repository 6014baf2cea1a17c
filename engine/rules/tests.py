"""Plain rolls, and rolling under a score."""

from typing import Literal

from engine.context import Context
from engine.events.base import Audience, gauge, person
from engine.events.rolls import Rolled, Tested
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.table import Table


def roll(table: Table, ctx: Context, text: str, secret: bool = False) -> None:
    parsed, comment = dice.parse_with_comment(text)
    ctx.tell(Rolled(parsed.roll(ctx.rng), comment), to=Audience.SECRET if secret else None)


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
