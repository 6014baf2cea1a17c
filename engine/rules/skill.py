"""Skill tests."""

from engine import limits
from engine.context import Context
from engine.mechanics import access, checks, finding, luck, skills
from engine.parsing import names
from engine.state.table import Table


def skill(
    table: Table,
    ctx: Context,
    name: str | None = None,
    bonus: int | None = None,
    character: str | None = None,
) -> None:
    who = access.require_alive(finding.subject(table, ctx, character, acting=True))
    access.require_able(table, ctx, who)
    bonus = limits.within("A bonus", bonus or 0, -limits.STAT)
    about, rank = None, 0
    if name is not None:
        known = names.match(name, who.skills)
        about, rank = known or names.clean(name), skills.rank(who, known)
        if not who.is_foe:
            about += f" {rank}" if known else ", untrained"
    if not luck.panic_intervenes(table, ctx, who):
        checks.roll_under(ctx, who, "Skill", who.current_skill + rank, bonus=bonus, about=about)
