"""What a GM does to someone with one tap. From the screen, it is announced only if `aloud`."""

from collections.abc import Callable

from engine.context import Context
from engine.mechanics import access, finding
from engine.mechanics.health import require_target
from engine.rules import conditions, edit, health, roster
from engine.state.table import Table

_EDITS = {
    "hide": edit.Edits(hidden=True),
    "reveal": edit.Edits(hidden=False),
    "fell": edit.Edits(dead=True),
    "raise": edit.Edits(dead=False),
}
_WITH_TEXT: dict[str, Callable[[Table, Context, int, str], None]] = {
    "hurt": health.damage,
    "heal": health.heal,
    "afflict": conditions.add_as_typed,
}
VERBS = (*_EDITS, *_WITH_TEXT, "remove")


def do(table: Table, ctx: Context, who: int, verb: str, typed: str, *, aloud: bool) -> None:
    """`verb` is one of `VERBS`, and `typed` is the amount or condition for those that take one."""
    access.require_gm(table, ctx, "use the screen")
    ctx.quiet = not aloud and verb != "reveal"
    if verb in _EDITS:
        target = finding.find(table, ctx, who)
        down = verb == "raise" and target.stamina is not None and not target.dead
        edit.edit(table, ctx, who, edit.Edits(stamina=1) if down else _EDITS[verb])
    elif verb == "remove":
        roster.remove(table, ctx, who)
    else:
        _WITH_TEXT[verb](table, ctx, who, typed)


def end_condition(table: Table, ctx: Context, who: int, condition: int, *, aloud: bool) -> None:
    access.require_gm(table, ctx, "use the screen")
    ctx.quiet = not aloud
    conditions.end(table, ctx, who, condition)


def fell(table: Table, ctx: Context, who: int) -> None:
    """Say that someone who only tallies damage has fallen."""
    access.require_gm(table, ctx, "say who falls")
    require_target(finding.find(table, ctx, who))
    edit.edit(table, ctx, who, _EDITS["fell"])
