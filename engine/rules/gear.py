"""Items coming and going: the ground, Fast slots and Strain."""

from engine import limits
from engine.acts import reach
from engine.content.items import Item
from engine.context import Context
from engine.errors import RuleError
from engine.events.gear import ItemsMoved
from engine.gear import carrying, piles, purses
from engine.gear.piles import Wanted
from engine.initiative import method_of
from engine.mechanics import access, finding, fitness
from engine.mechanics.finding import Ref
from engine.parsing import names
from engine.rules import acting
from engine.state.combatant import Combatant
from engine.state.facets import FAST_SLOTS
from engine.state.table import Table


def add(table: Table, ctx: Context, items: str, character: Ref | None = None) -> None:
    who = carrier(finding.subject(table, ctx, character))
    new = carrying.made(ctx, items)
    for item in new:
        if names.key(item.name) == "strain":
            raise RuleError("“{}” is not an item. Take Strain with `/strain`.", item.name)
    ctx.tell(ItemsMoved(who.name, "adds", carrying.labels(new)), who)
    _receive(table, ctx, who, new)


def drop(table: Table, ctx: Context, items: Wanted, character: Ref | None = None) -> None:
    who = _handler(table, ctx, character)
    carrying.let_fall(table, ctx, who, piles.pick(who.items, items, f"{who.name} has"))


def take(table: Table, ctx: Context, items: Wanted, character: Ref | None = None) -> None:
    who = fitness.require_alive(_handler(table, ctx, character))
    taken = piles.pick(table.ground, items, "The ground has")
    table.ground = piles.without(table.ground, taken)
    ctx.tell(ItemsMoved(who.name, "takes", carrying.labels(taken)), who)
    _receive(table, ctx, who, taken)


def give(table: Table, ctx: Context, items: Wanted, to: str, character: Ref | None = None) -> None:
    who = _handler(table, ctx, character)
    receiver = carrier(fitness.require_alive(finding.find(table, ctx, to)))
    if receiver is who:
        raise RuleError("{} has those already. Name someone else in `to`.", who.name)
    given = piles.pick(who.items, items, f"{who.name} has")
    ctx.tell(ItemsMoved(who.name, "gives", carrying.labels(given), receiver.name), who, receiver)
    carrying.carry(ctx, who, piles.without(who.items, given))
    _receive(table, ctx, receiver, carrying.stowed(given))


def discard(
    table: Table, ctx: Context, items: Wanted, character: Ref | None = None, ground: bool = False
) -> None:
    if ground:
        access.require_gm(table, ctx, "clear the ground")
        gone = piles.pick(table.ground, items, "The ground has")
        table.ground = piles.without(table.ground, gone)
        ctx.tell(ItemsMoved("", "clears", carrying.labels(gone)))
        return
    who = _handler(table, ctx, character)
    gone = piles.pick(who.items, items, f"{who.name} has")
    ctx.tell(ItemsMoved(who.name, "discards", carrying.labels(gone)), who)
    carrying.carry(ctx, who, piles.without(who.items, gone))


def fast(
    table: Table, ctx: Context, items: Wanted, character: Ref | None = None, remove: bool = False
) -> None:
    who = _handler(table, ctx, character)
    chosen = piles.pick(
        who.items, items, f"{who.name} has", first=lambda item: item.fast != remove, split=False
    )
    costs_a_turn = not remove and table.encounter and method_of(table).declares
    packed = reach.out_of_reach(table, who, chosen) if costs_a_turn else []
    reach.require_reach(table, who, packed, acting.leeway(table, ctx, typed=True))
    reach.pay(table, ctx, who, packed)
    for item in chosen:
        if remove and not item.fast:
            raise RuleError("“{}” was not Fast, so nothing changed.", item.name)
        item.fast = not remove
    needed = sum(max(item.size(who.numbered_slots), 1) for item in who.items if item.fast)
    if needed > FAST_SLOTS and not remove:
        raise RuleError(
            "There are {} Fast slots, and that would need {}. Free some with "
            "`/inventory fast remove:True`.",
            FAST_SLOTS,
            needed,
        )
    ctx.tell(ItemsMoved(who.name, "stows" if remove else "readies", carrying.labels(chosen)), who)
    carrying.carry(ctx, who, who.items)


def order(table: Table, ctx: Context, items: Wanted, character: Ref | None = None) -> None:
    """Move these to the top of the list."""
    who = _handler(table, ctx, character)
    if who.numbered_slots and table.encounter:
        access.require_gm(table, ctx, "repack during an encounter")
    chosen = piles.pick(who.items, items, f"{who.name} has", split=False)
    who.items = chosen + piles.without(who.items, chosen)
    ctx.tell(ItemsMoved(who.name, "orders", carrying.labels(chosen)), who)


def strain(
    table: Table, ctx: Context, amount: int | None = None, character: str | None = None
) -> None:
    who = fitness.require_alive(finding.subject(table, ctx, character, acting=True))
    amount = 1 if amount is None else limits.within("Strain", amount, -limits.STAT)
    if amount == 0:
        raise RuleError("0 Strain changes nothing. Try `/strain amount:2`.")
    if amount < 0:
        access.require_gm(table, ctx, "clear Strain")
    limits.within("Total Strain", max(who.strain + amount, 0))
    carrying.change_strain(ctx, who, amount)


def carrier(who: Combatant) -> Combatant:
    if who.is_foe:
        raise RuleError(
            "{} has a load instead of items. The GM sets it with `/combatant edit load:`.", who.name
        )
    return who


def _handler(table: Table, ctx: Context, character: Ref | None) -> Combatant:
    """A player may still share out what their dead character carried."""
    who = carrier(finding.subject(table, ctx, character))
    return who if who.dead else access.require_able(table, ctx, who)


def _receive(table: Table, ctx: Context, who: Combatant, items: list[Item]) -> None:
    carrying.receive(ctx, who, purses.named_as_in(table.rules.currency, who.items, items))
