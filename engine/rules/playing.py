"""A turn in one tap: each of these does the whole step, and then play goes on by itself."""

from engine.acts import gate, settle, standing
from engine.acts.kinds import Deed
from engine.context import Context
from engine.errors import RuleError
from engine.events.orders import LuckKept
from engine.initiative import cycle, inventory, method_of, waits
from engine.mechanics import access, finding
from engine.rules import acting, turns
from engine.state.combatant import Combatant
from engine.state.orders import Plan
from engine.state.table import Table


def take_turn(table: Table, ctx: Context, act: Deed) -> None:
    """While they are to declare, it is declared now and done when their place comes."""
    who = finding.subject(table, ctx, act.who)
    if method_of(table).awaited(table) is who:
        acting.check_ahead(table, ctx, act)
        acting.do(table, ctx, standing.declaring(table, act))
        who.plan = Plan.model_validate({"act": act})
    else:
        acting.tap(table, ctx, act)
    ctx.playing = True


def play_it(table: Table, ctx: Context) -> None:
    """The enemies' tactics take this turn, or this round's declarations."""
    access.require_gm(table, ctx, "play the enemies' turn")
    awaited = method_of(table).awaited(table)
    if awaited and awaited.is_foe:
        waiting = (who for who in inventory.undeclared(table) if who.is_foe)
        usual = (who.id for who in waiting if who is awaited or not _kept_by_the_gm(table, who.id))
        table.fight.round.entrusted += usual
    elif foes := [who.id for who in cycle.yet_to_act(table) if who.is_foe]:
        ctx.stand_ins = foes
        if table.turn:
            table.turn.stuck = []
    else:
        raise RuleError("No enemy has a turn to play. {}", gate.whose_turn(table))
    table.fight.holds, ctx.playing = [], True


def interlope(table: Table, ctx: Context) -> None:
    """Their tactics choose what enemies do between turns."""
    access.require_gm(table, ctx, "take a legendary action")
    acts = (standing.between_turns(table, ctx, who) for who in table.rules.interlopers(table))
    act = next(filter(None, acts), None)
    if act is None:
        raise RuleError("Nobody has a legendary action to take just now.")
    acting.tap(table, ctx, act)
    ctx.playing = True


def enemies_up(table: Table, ctx: Context) -> list[Combatant]:
    """Those for whom the GM may choose now, the longest waiting first."""
    access.require_gm(table, ctx, "choose for the enemies")
    awaited, last = method_of(table).awaited(table), table.fight.last_turns
    up = [awaited] if awaited else cycle.candidates(table) or cycle.yet_to_act(table)
    if foes := [who for who in up if who.is_foe]:
        return sorted(foes, key=lambda who: last.get(who.id, 0))
    raise RuleError("No enemy has a turn to play. {}", gate.whose_turn(table))


def play_on(table: Table, ctx: Context) -> None:
    """To the next turn that needs a person: past End of Round, or Luck that is not wanted."""
    access.require_seat(table, ctx)
    fight = table.fight
    if not (fight.holds or fight.stalled):
        turns.require_right_to_draw(table, ctx)
    offers = [opening for opening in table.openings if opening.id in fight.holds]
    mine = [each for each in offers if access.controls(table, ctx, table[each.who])]
    if fight.holds and not (mine or access.is_gm(table, ctx)):
        if any(access.plays(ctx, who) for who in waits.held_for(table)):
            raise RuleError("Play is waiting for you. Tap **Test Luck** or **Decline**.")
        raise RuleError("Play is waiting for someone else's answer. They or the GM can go on.")
    settle.withdraw(table, mine)
    for name in dict.fromkeys(table[each.who].name for each in mine if each.kind != "parry"):
        ctx.tell(LuckKept(name))
    given_up = {each.id for each in mine}
    others = [] if access.is_gm(table, ctx) else [n for n in fight.holds if n not in given_up]
    fight.holds, ctx.playing = others, True


def _kept_by_the_gm(table: Table, who: int) -> bool:
    tactic = table[who].tactic
    return tactic is not None and tactic.name == "manual"
