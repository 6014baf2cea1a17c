"""What a GM does by tapping. From the screen, a change to someone is announced only if `aloud`."""

from collections.abc import Callable, Iterable, Sequence

from engine.context import Context
from engine.errors import RuleError
from engine.mechanics import access, finding, fitness, verdicts
from engine.mechanics.health import require_target
from engine.parsing import musters, names
from engine.rules import bestiary, conditions, edit, health, roster
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views.screen import fingerprint

_EDITS = {
    "hide": edit.Edits(hidden=True),
    "reveal": edit.Edits(hidden=False),
    "fell": edit.Edits(dead=True),
    "kill": edit.Edits(dead=True),
    "raise": edit.Edits(dead=False),
}
_WITH_TEXT: dict[str, Callable[[Table, Context, int, str], None]] = {
    "hurt": health.damage,
    "heal": health.heal,
    "afflict": conditions.add_as_typed,
}
VERBS = (*_EDITS, *_WITH_TEXT, "remove")
EVERYONE = 0  # in place of an id
SPANS = ("1 turn", "10 minutes", "1 hour", "1 day", "1 week", "scene", "session")


def do(table: Table, ctx: Context, who: int, verb: str, typed: str, *, aloud: bool) -> None:
    """`verb` is one of `VERBS`, and `typed` is the amount or condition for those that take one."""
    access.require_gm(table, ctx, "use the screen")
    ctx.quiet = not aloud and verb != "reveal"
    if verb in _EDITS:
        target = finding.find(table, ctx, who)
        edit.edit(table, ctx, who, _edits(table, target, verb))
    elif verb == "remove":
        roster.remove(table, ctx, who)
    else:
        _WITH_TEXT[verb](table, ctx, who, typed)


def only_drops(table: Table, who: Combatant) -> bool:
    """Whether felling them leaves them alive."""
    return table.rules.at_zero == "down" and not who.is_foe and who.stamina is not None


def _edits(table: Table, who: Combatant, verb: str) -> edit.Edits:
    if verb == "raise" and who.stamina is not None and not who.dead:
        return edit.Edits(stamina=1)
    if verb == "fell" and only_drops(table, who):
        if not fitness.require_alive(who).standing:
            raise RuleError("{} is already down.", who.name)
        return edit.Edits(stamina=0)
    return _EDITS[verb]


def end_condition(table: Table, ctx: Context, who: int, condition: int, *, aloud: bool) -> None:
    access.require_gm(table, ctx, "use the screen")
    ctx.quiet = not aloud
    conditions.end(table, ctx, who, condition)


def fell(table: Table, ctx: Context, who: int) -> None:
    """Say that someone who only tallies damage has fallen."""
    access.require_gm(table, ctx, "say who falls")
    require_target(finding.find(table, ctx, who))
    edit.edit(table, ctx, who, _EDITS["fell"])


def summon_list(table: Table, ctx: Context, typed: str) -> None:
    """Such as `3 goblins, hidden troll`."""
    access.require_gm(table, ctx, "add combatants")
    for muster in musters.several(typed):
        count = bestiary.headcount(ctx, muster)
        mob = muster.mob and count > 1
        bestiary.summon(table, ctx, muster.monster, count, hidden=muster.hidden, mob=mob)


def call_luck(table: Table, ctx: Context, ids: Sequence[int]) -> None:
    access.require_gm(table, ctx, "call for Luck tests")
    asked = table.party if EVERYONE in ids else [finding.find(table, ctx, each) for each in ids]
    if not asked:
        raise RuleError("There is no living character here to ask. Players `/join` first.")
    present = [fitness.require_present(fitness.require_alive(who)) for who in asked]
    verdicts.call(table, ctx, present, None)


def tagged(among: Iterable[str], tag: int) -> str:
    """The name that a menu's choice stands for."""
    found = next((name for name in among if names.tag(name) == tag), None)
    if found is None:
        raise RuleError("That is no longer on offer. `/screen` has a fresh menu.")
    return found


def require_unchanged(table: Table, ctx: Context, seen: int) -> None:
    """So that a double tap takes back one change, and a late one none that the GM has not seen."""
    access.require_gm(table, ctx, "undo")
    if seen != fingerprint(table):
        raise RuleError("Play has moved on, so nothing was undone. Choose Undo again, or `/undo`.")
