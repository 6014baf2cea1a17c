"""Getting something out in a fight, which can take the action."""

from engine.acts.gate import Leeway
from engine.content.items import Item
from engine.context import Stage
from engine.errors import RuleError
from engine.events.gear import ActionSpent, How, ItemsMoved, Rummaged
from engine.gear import carrying
from engine.initiative import cycle, method_of
from engine.parsing import dice
from engine.state import arms
from engine.state.combatant import Combatant
from engine.state.table import Table


def out_of_reach(table: Table, who: Combatant, items: list[Item]) -> list[Item]:
    """Those that are not free to grab just now."""
    fight = table.encounter
    if not (items and who.items) or fight is None or (fight.number == 1 and fight.round.untouched):
        return []
    has_fast = method_of(table).declares
    if not (has_fast or who.numbered_slots):
        return []
    packed = {id(item) for item in who.items if not item.equipped and not (has_fast and item.fast)}
    return [item for item in items if id(item) in packed]


def _rummage(ctx: Stage, who: Combatant, item: Item) -> bool:
    faces, position = dice.two_d6(ctx.rng), carrying.position(who, item)
    found = faces != (1, 1) and sum(faces) >= position
    ctx.tell(Rummaged(who.name, item.name, faces, position, found), who)
    return found


def require_reach(table: Table, who: Combatant, items: list[Item], leeway: Leeway) -> None:
    packed = out_of_reach(table, who, items)
    if not packed:
        return
    if not _has_action(table, who):
        if leeway.fiat:
            return
        raise RuleError(
            "Getting “{}” out can take an action, so {} must wait for a turn. The GM can allow it "
            "by doing it for them.",
            packed[0].name,
            who.name,
        )
    if reason := cycle.hindrance(table, who):
        raise RuleError("{} cannot reach for that: {}.", who.name, reason)
    if len(packed) > 1:
        raise RuleError(
            "Getting one thing out can take an action. Start with “{}” alone.", packed[0].name
        )


def pay(table: Table, ctx: Stage, who: Combatant, items: list[Item]) -> bool:
    """Returns whether getting these out was free."""
    packed, turn = out_of_reach(table, who, items), table.turn
    if not (packed and turn and _has_action(table, who)):
        return True
    turn.committed = True
    if who.numbered_slots and _rummage(ctx, who, packed[0]):
        return True
    cycle.spend_action(table, who)
    turn.busy.append(who.id)
    ctx.tell(ActionSpent(who.name), who)
    return False


def take_up(table: Table, ctx: Stage, who: Combatant, items: list[Item], how: How) -> bool:
    """Into the hand, or onto the body. Returns whether that was free."""
    free = pay(table, ctx, who, items)
    ctx.tell(ItemsMoved(who.name, how, carrying.labels(items)), who)
    with carrying.rearming(ctx, who):
        for item in who.items:  # whatever else they held goes back in the pack
            item.equipped &= item.equippable or all(new.equippable for new in items)
        for item in items:
            arms.put_on(who, item)
    return free


def _has_action(table: Table, who: Combatant) -> bool:
    turn = table.turn
    return turn is not None and who.id in turn.actors and who.id not in turn.finished
