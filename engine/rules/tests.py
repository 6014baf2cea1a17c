"""Plain rolls, and rolling under a score."""

from typing import Literal

from engine import dice, limits, names, views
from engine.context import Context
from engine.events import Audience, Narrated, Rolled, Tested
from engine.rules import access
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
        Tested(views.person(who), stat, faces, target, modifier, passed, about, views.gauge(luck)),
        who,
    )
    return passed


def skill(
    table: Table,
    ctx: Context,
    name: str | None = None,
    bonus: int | None = None,
    character: str | None = None,
) -> None:
    who = access.require_alive(access.subject(table, ctx, character, acting=True))
    bonus = limits.within("A bonus", bonus or 0, -limits.STAT)
    about, rank = None, 0
    if name is not None:
        known = names.match(name, who.skills)
        about, rank = known or names.clean(name), who.skills[known] if known else 0
        if not who.is_foe:
            about += f" {rank}" if known else ", untrained"
    roll_under(ctx, who, "Skill", who.current_skill + rank, bonus=bonus, about=about)
    remind_of_panic(table, ctx, who)


def remind_of_panic(table: Table, ctx: Context, who: Combatant) -> None:
    if table.encounter is None and any(c.effects.turn_test == "panic" for c in who.conditions):
        ctx.tell(Narrated("mind_panic", who.name), who)
