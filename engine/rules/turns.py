"""What players do with a turn: draw, pick, delay, aim."""

from engine.context import Context
from engine.errors import NotYourDraw, RuleError
from engine.events.attack import GotUp, Style
from engine.events.turns import TookAim
from engine.initiative import cycle, method_of
from engine.mechanics import access, finding
from engine.parsing import names
from engine.rules import acting, staleness
from engine.rules.attack import attack
from engine.rules.staleness import current
from engine.state.combatant import Combatant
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
            raise NotYourDraw(
                fight.stamp, "Someone else drew just now. {}", staleness.whose_turn(table)
            )
        if not _may_end_turn(table, ctx):
            raise NotYourDraw(
                fight.stamp, "{} They or the GM draw next.", staleness.whose_turn(table)
            )
        if stamp is None and method_of(table).awaited(table) and not access.is_gm(table, ctx):
            raise NotYourDraw(
                fight.stamp, "Use `/declare` first. Drawing now gives up your action."
            )
    cycle.advance(table, ctx)


def pick(table: Table, ctx: Context, stamp: int, who_id: int) -> None:
    """Say who acts on an enemy token."""
    current(table, stamp)
    access.require_gm(table, ctx, "pick who acts")
    who = finding.find(table, ctx, who_id)
    if who not in cycle.candidates(table):
        raise RuleError("{} cannot take this turn now. `/status` has a fresh menu.", who.name)
    cycle.pick(table, ctx, who)
    ctx.show_turn = True


def delay(table: Table, ctx: Context, stamp: int) -> None:
    current(table, stamp)
    if not _may_end_turn(table, ctx) or table.fight.turn is None:
        raise RuleError("You cannot delay now. {}", staleness.whose_turn(table))
    if not cycle.can_delay(table):
        raise RuleError("This turn is under way, so its token cannot go back. Use `/draw`.")
    if any(test.this_turn for test in table.luck_tests):
        raise RuleError("A Luck test comes first. Use `/luck`.")
    cycle.delay(table, ctx)


def aim(table: Table, ctx: Context, stamp: int) -> None:
    who = actor(table, ctx, stamp)
    if "arms" not in table.rules.sheet_parts:
        raise RuleError("Aim is Troika!'s. In 5e, attack with `edge`.")
    acting.begin(table, ctx, who, "aim")
    cycle.spend_action(table, who)
    who.aiming = True
    ctx.tell(TookAim(who.name))
    if not cycle.yet_to_act(table):
        cycle.advance(table, ctx)


def get_up(table: Table, ctx: Context, stamp: int) -> None:
    down = (who.id for who in table.actors if who.prone and access.controls(table, ctx, who))
    who = actor(table, ctx, stamp, next(down, None))
    if not who.prone:
        raise RuleError("{} is not knocked down.", who.name)
    acting.begin(table, ctx, who, "get up")
    cycle.spend_action(table, who)
    who.conditions = [condition for condition in who.conditions if not condition.effects.prone]
    ctx.tell(GotUp(who.name))
    if not cycle.yet_to_act(table):
        cycle.advance(table, ctx)


def attack_on_turn(
    table: Table,
    ctx: Context,
    stamp: int,
    attacker: int,
    target: int,
    luck: bool,
    style: Style | None = None,
) -> None:
    """The target menu. Unlike `/attack` it works once a turn, so a double tap is harmless."""
    who = actor(table, ctx, stamp, attacker)
    mind_allies(ctx, who, finding.find(table, ctx, target))
    attack(table, ctx, target, luck=luck, character=who.id, style=style)


def mind_allies(ctx: Context, attacker: Combatant, target: Combatant) -> None:
    """One slip in a menu could kill a friend."""
    if not (attacker.is_foe or target.is_foe):
        ctx.ask_first(
            "Attack anyway", "{} is on {} side.", target.name, names.possessive(attacker.name)
        )


def targets(table: Table, attacker: Combatant) -> list[Combatant]:
    """Everyone who can be attacked, the other side first."""
    found = [
        who
        for who in table.combatants
        if who is not attacker and who.present and not who.dead and (who.standing or not who.is_foe)
    ]
    if not found:
        raise RuleError("There is nobody here to attack. `/draw` moves on.")
    return sorted(found, key=lambda who: who.is_foe == attacker.is_foe)


def actor(
    table: Table, ctx: Context, stamp: int, only: int | None = None, *, again: bool = False
) -> Combatant:
    """The caller's combatant who has still to act on this turn, or who may `again`."""
    turn = current(table, stamp).turn
    options = table.actors or cycle.candidates(table)
    mine = [who for who in options if access.controls(table, ctx, who) and only in (None, who.id)]
    if turn is None or not mine:
        raise RuleError("It is not your turn. {}", staleness.whose_turn(table))
    if not turn.actors and len(mine) > 1:
        raise RuleError("Pick who acts first, from the menu on the card.")
    ready = [who for who in mine if who.id not in turn.finished] or mine * again
    if not ready:
        raise RuleError("{} has acted this turn. `/draw` moves on.", mine[0].name)
    return min(ready, key=lambda who: (not access.runs(table, ctx, who), who.id in turn.barred))


def _may_end_turn(table: Table, ctx: Context) -> bool:
    holders, turn = cycle.holders(table), table.fight.turn
    nobodys = not holders and turn is None
    return nobodys or access.is_gm(table, ctx) or any(access.plays(ctx, who) for who in holders)
