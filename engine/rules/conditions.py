"""Adding and ending conditions by command."""

from typing import Literal

from engine import limits
from engine.content.effects import Effects, Hazard
from engine.context import Context
from engine.errors import RuleError
from engine.mechanics import access, finding
from engine.mechanics.conditions import afflict, lift
from engine.parsing import dice, durations, names
from engine.state.combatant import Condition
from engine.state.table import Table


def add(
    table: Table,
    ctx: Context,
    target: str,
    name: str,
    duration: str | None = None,
    whose: str | None = None,
    modifier: int | None = None,
    damage: str | None = None,
    loses_turns: bool = False,
    effect: Hazard | Literal["knocked_down"] | None = None,
) -> None:
    access.require_gm(table, ctx, "add a condition")
    bearers = finding.find_each(table, ctx, target, table.living)
    name = names.clean(name)
    lasts = durations.read("permanent" if duration is None else duration, ctx.rng)
    caster = None if whose is None else finding.find(table, ctx, whose)
    if caster and lasts.until != "turns":
        raise RuleError("`whose` needs a duration in turns, such as `next turn` or `2 turns`.")
    for who in bearers:
        condition = Condition(
            id=table.new_id(),
            name=name,
            until=lasts.until,
            left=lasts.amount,
            edge=lasts.edge,
            whose=caster.id if caster else None,
            modifier=limits.within("A modifier", modifier or 0, -limits.STAT),
            damage=None if damage is None else _short(dice.parse_amount(damage)),
            loses_turns=loses_turns,
            # The GM's turn-losing effects are sleep, paralysis and the like.
            effects=Effects(
                defenceless=loses_turns,
                prone=effect == "knocked_down",
                hazard=None if effect == "knocked_down" else effect,
            ),
        )
        # The GM's second word on the same effect replaces the first.
        who.conditions = [
            c for c in who.conditions if c.source == "madness" or not _same_name(c, condition)
        ]
        if len(who.conditions) >= limits.CONDITIONS:
            raise RuleError(
                "{} has {} conditions, the most there can be. Use `/condition end` first.",
                who.name,
                limits.CONDITIONS,
            )
        afflict(table, ctx, who, condition, lasts.roll)


def end(table: Table, ctx: Context, target: str, name: str) -> None:
    access.require_gm(table, ctx, "end a condition")
    bearers = finding.find_all(table, ctx, target)
    held = sorted({condition.name for who in bearers for condition in who.conditions})
    found = names.match(name, held)
    if found is None:
        raise RuleError(
            "{} has no condition called “{}”. They have {}.",
            names.listed([who.name for who in bearers]),
            names.tidy(name),
            names.listed(held) or "none",
        )
    for who in bearers:
        for condition in [c for c in who.conditions if names.key(c.name) == names.key(found)]:
            lift(ctx, who, condition)


def _same_name(one: Condition, other: Condition) -> bool:
    return names.key(one.name) == names.key(other.name)


def _short(amount: dice.Dice) -> str:
    return names.clean(str(amount), "Ongoing damage", limits.NAME)
