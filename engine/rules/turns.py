"""What players do with a turn: draw, pick, delay, aim."""

from engine.acts import gate
from engine.acts.kinds import Aim, Deed, Delay, Draw, GetUp, Pick
from engine.context import Context
from engine.errors import NotYourDraw, RuleError
from engine.initiative import cycle, method_of
from engine.mechanics import access
from engine.rules import acting
from engine.rules.staleness import current
from engine.state.table import Table

SAME_MOMENT_SECONDS = 2


def draw(table: Table, ctx: Context, stamp: int | None = None, anyway: bool = False) -> None:
    """End the turn and bring the next. A button gives the `stamp` of the card it is on."""
    fight = table.fight if stamp is None else current(table, stamp)
    access.require_seat(table, ctx)
    if not anyway:
        by_deadline = table.post is not None and table.post.misses > 0
        raced = by_deadline or fight.drawn_by not in (None, ctx.user)
        if stamp is None and raced and abs(ctx.now - fight.drawn_at) < SAME_MOMENT_SECONDS:
            raise NotYourDraw(fight.stamp, "Someone else drew just now. {}", gate.whose_turn(table))
        require_right_to_draw(table, ctx)
        if stamp is None and method_of(table).awaited(table) and not access.is_gm(table, ctx):
            raise NotYourDraw(
                fight.stamp, "Use `/declare` first. Drawing now gives up your action."
            )
    acting.do(table, ctx, Draw())


def require_right_to_draw(table: Table, ctx: Context) -> None:
    if not _may_end_turn(table, ctx):
        raise NotYourDraw(table.fight.stamp, "{} They or the GM draw next.", gate.whose_turn(table))


def pick(table: Table, ctx: Context, stamp: int, who_id: int) -> None:
    """Say who acts on an enemy token."""
    current(table, stamp)
    access.require_gm(table, ctx, "pick who acts")
    acting.tap(table, ctx, Pick(who_id))


def delay(table: Table, ctx: Context, stamp: int) -> None:
    current(table, stamp)
    if not _may_end_turn(table, ctx):
        raise RuleError("You cannot delay now. {}", gate.whose_turn(table))
    acting.do(table, ctx, Delay())


def aim(table: Table, ctx: Context, stamp: int) -> None:
    current(table, stamp)
    _spend_turn(table, ctx, Aim(acting.on_turn(table, ctx).id))


def get_up(table: Table, ctx: Context, stamp: int) -> None:
    current(table, stamp)
    down = (who for who in table.actors if who.prone and access.controls(table, ctx, who))
    _spend_turn(table, ctx, GetUp((next(down, None) or acting.on_turn(table, ctx)).id))


def _spend_turn(table: Table, ctx: Context, act: Deed) -> None:
    acting.tap(table, ctx, act)
    if not cycle.yet_to_act(table):
        acting.do(table, ctx, Draw())


def _may_end_turn(table: Table, ctx: Context) -> bool:
    holders, turn = cycle.holders(table), table.fight.turn
    nobodys = not holders and turn is None
    return nobodys or access.is_gm(table, ctx) or any(access.plays(ctx, who) for who in holders)
