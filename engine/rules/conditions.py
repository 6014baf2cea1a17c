"""Adding and ending conditions by command."""

import re
from typing import Any, Literal

from engine import limits
from engine.content.effects import Effects, Hazard
from engine.context import Context
from engine.errors import RuleError
from engine.mechanics import access, finding
from engine.mechanics.conditions import afflict, lift
from engine.mechanics.finding import Ref
from engine.parsing import dice, durations, lists, names
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table

# A modifier, damage or lost turns at the end of a name, with no comma before it.
_UNSEPARATED = re.compile(
    r" ([-+−]\d+|\d*d\d+(?:[-+]\d+)?(?: damage)?|\d+ damage|loses? turns?)$", re.IGNORECASE
)


def add(
    table: Table,
    ctx: Context,
    target: Ref,
    name: str,
    duration: str | None = None,
    whose: str | None = None,
    modifier: int | None = None,
    damage: str | None = None,
    loses_turns: bool = False,
    effect: Hazard | Literal["knocked_down"] | None = None,
) -> None:
    bearers = finding.find_each(table, ctx, target, table.living)
    if duration is None:
        name, duration = durations.split_off(names.clean(name, "A condition", limits.TEXT))
    name, harms = names.clean(name), damage or loses_turns or effect
    others = [who for who in bearers if who.owner != ctx.user]
    if others and (harms or not all(_casts_on(table, ctx, name, who) for who in others)):
        access.require_gm(table, ctx, "put a condition on someone else")
    chosen = not access.is_gm(table, ctx)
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
            chosen=chosen,
            # The GM's turn-losing effects are sleep, paralysis and the like.
            effects=Effects(
                defenceless=loses_turns,
                prone=effect == "knocked_down",
                hazard=None if effect == "knocked_down" else effect,
            ),
        )
        seen = access.conditions_seen(table, ctx, who)
        if chosen and any(_same_name(c, condition) and not c.chosen for c in seen):
            raise RuleError("{} has {} already, and only the GM can change it.", who.name, name)
        # A second word on the same effect replaces the first.
        who.conditions = [
            c for c in who.conditions if c.source == "madness" or not _same_name(c, condition)
        ]
        if len(who.conditions) >= limits.CONDITIONS:
            raise RuleError(
                "{} has {} conditions, the most there can be. Use `/condition end` first.",
                who.name,
                limits.CONDITIONS,
            )
        if meant := table.rules.condition(table, ctx, who, condition):
            afflict(table, ctx, who, meant, lasts.roll)


def add_as_typed(table: Table, ctx: Context, target: Ref, typed: str) -> None:
    """From one line, such as `Burning, 3 rounds, d6`, `Hexed, -2` or `Asleep, loses turns`."""
    name, *parts = lists.entries(typed) or [""]
    while found := _UNSEPARATED.search(name):
        name, parts = name[: found.start()], [found[1], *parts]
    name, lasts = durations.split_off(name)
    if lasts:
        parts.append(lasts)
    options: dict[str, Any] = {}
    for part in parts:
        said = names.fold(part)
        value: object = part
        if re.fullmatch(r"loses? (?:their )?turns?", said):
            option, value = "loses_turns", True
        elif re.fullmatch(r"[-+] ?\d{1,9}", said):
            option, value = "modifier", int(said.replace(" ", ""))
        else:
            option = (
                "damage"
                if re.fullmatch(r"[\dd +-]*\d(?: \w+)? damage|[\dd +-]*\d", said)
                else "duration"
            )
        if options.setdefault(option, value) is not value:
            raise RuleError("In “{}”, I am lost at “{}”. Try `Burning, 3 rounds, d6`.", typed, part)
    add(table, ctx, target, name, **options)


def end(table: Table, ctx: Context, target: Ref, name: str | int) -> None:
    bearers = finding.find_all(table, ctx, target)
    held = sorted({c.name for who in bearers for c in access.conditions_seen(table, ctx, who)})
    if isinstance(name, int):
        name = next((c.name for who in bearers for c in who.conditions if c.id == name), "that")
    found = names.match(name, held)
    if found is None:
        raise RuleError(
            "{} has no condition called “{}”. They have {}.",
            names.listed([who.name for who in bearers]),
            names.tidy(name),
            names.listed(held) or "none",
        )
    for who in bearers:
        seen = access.conditions_seen(table, ctx, who)
        for condition in [c for c in seen if names.key(c.name) == names.key(found)]:
            theirs = who.owner == ctx.user or _casts_on(table, ctx, found, who)
            if not (condition.chosen and theirs):
                access.require_gm(table, ctx, "end a condition that you did not put on yourself")
            ctx.discreet |= condition.veiled
            lift(ctx, who, condition)


def _casts_on(table: Table, ctx: Context, spell: str, friend: Combatant) -> bool:
    """Whether the caller plays someone on that side who knows the spell."""
    casters = (
        access.as_known(table, ctx, who)
        for who in table.living
        if access.plays(ctx, who) and who.side == friend.side
    )
    known = (name for who in casters for name in table.rules.spell_names(ctx.content, who)[0])
    return names.key(spell) in map(names.key, known)


def _same_name(one: Condition, other: Condition) -> bool:
    return names.key(one.name) == names.key(other.name)


def _short(amount: dice.Dice) -> str:
    return names.clean(str(amount), "Ongoing damage", limits.NAME)
