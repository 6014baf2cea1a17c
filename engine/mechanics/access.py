"""Who may do what."""

from enum import IntEnum

from engine.context import Context
from engine.errors import OnlyTheGm, RuleError
from engine.events.base import Audience
from engine.events.tables import GmChanged
from engine.mechanics import fitness
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table


class Tie(IntEnum):
    """Why the caller may act for someone, the closest first."""

    OWN = 0
    FOLLOWER = 1  # their henchman or companion
    DEPUTY = 2
    GM = 3


def tie(table: Table, ctx: Context, who: Combatant) -> Tie:
    """Of someone whom the caller controls."""
    if who.owner == ctx.user:
        return Tie.OWN if who.kind == "character" else Tie.FOLLOWER
    if who.deputy == ctx.user:
        return Tie.DEPUTY
    return Tie.OWN if runs(table, ctx, who) else Tie.GM


def is_gm(table: Table, ctx: Context) -> bool:
    return ctx.user in table.gms


def require_gm(table: Table, ctx: Context, doing: str = "do that") -> None:
    if not table.gms:
        raise RuleError(
            "Only a GM can {}, and this table has none yet. Name one with `/table gm`, or become "
            "it by using `/encounter start` or `/combatant add`.",
            doing,
        )
    if not is_gm(table, ctx):
        raise OnlyTheGm(doing, table.gms)
    if ctx.user in table.guests:
        table.guests.remove(ctx.user)


def lenders(table: Table, user: int) -> list[int]:
    """Whose libraries the table draws on when this user asks, their own first."""
    others = [gm for gm in table.gms if gm != user and gm not in table.guests]
    return [user, *others] if user in table.gms else others


def claim_gm(table: Table, ctx: Context, doing: str, *, quietly: bool = False) -> None:
    """Require a GM, seating the caller if the chair is empty."""
    if not table.gms:
        table.gms.append(ctx.user)
        ctx.tell(GmChanged(ctx.user, "claimed"), to=Audience.GMS if quietly else None)
    require_gm(table, ctx, doing)


def require_seat(table: Table, ctx: Context) -> None:
    if not is_gm(table, ctx) and not any(plays(ctx, who) for who in visible(table, ctx)):
        raise RuleError("You are not at this table yet. Make a character with `/join` first.")


def is_player(table: Table, ctx: Context) -> bool:
    return not is_gm(table, ctx) and any(plays(ctx, who) for who in table.combatants)


def plays(ctx: Context, who: Combatant) -> bool:
    return ctx.user in (who.owner, who.deputy)


def runs(table: Table, ctx: Context, who: Combatant) -> bool:
    """Whether this is the caller's own, which for a GM includes everyone without a player."""
    return plays(ctx, who) or (who.owner is None and is_gm(table, ctx))


def controls(table: Table, ctx: Context, who: Combatant) -> bool:
    return plays(ctx, who) or is_gm(table, ctx)


def require_ownership(table: Table, ctx: Context, who: Combatant) -> Combatant:
    if who.deputy == ctx.user and not is_gm(table, ctx):
        raise RuleError("A deputy can act for {}, but that is for their own player.", who.name)
    return require_control(table, ctx, who)


def require_control(table: Table, ctx: Context, who: Combatant) -> Combatant:
    if not controls(table, ctx, who):
        raise RuleError("{} is not yours. You can act only for your own; a GM, for all.", who.name)
    return who


def visible(table: Table, ctx: Context) -> list[Combatant]:
    if is_gm(table, ctx):
        return table.combatants
    return [who for who in table.combatants if not who.hidden]


def require_able(table: Table, ctx: Context, who: Combatant) -> Combatant:
    """Refuse someone who is senseless, unless the GM acts for them."""
    return who if is_gm(table, ctx) else fitness.require_conscious(who)


def sees_behind(table: Table, ctx: Context, who: Combatant) -> bool:
    return who.confides_in(ctx.user) or is_gm(table, ctx)


def as_known(table: Table, ctx: Context, who: Combatant) -> Combatant:
    """Someone as far as the caller may know them. Only look at it."""
    return who if sees_behind(table, ctx, who) else who.as_seen()


def conditions_seen(table: Table, ctx: Context, who: Combatant) -> list[Condition]:
    return who.conditions if sees_behind(table, ctx, who) else who.shown_conditions
