"""A purse: the coins among someone's items, so they are also given, dropped and lost as items."""

from engine import limits
from engine.content.currency import Cash, Coin, Currency, worth, written
from engine.content.items import Item
from engine.context import Stage
from engine.errors import RuleError
from engine.gear import carrying
from engine.state.combatant import Combatant


def money_among(currency: Currency, pile: list[Item]) -> list[Item]:
    return [item for item in pile if currency.coin(item.metal)]


def counted(currency: Currency, pile: list[Item]) -> Cash:
    cash = Cash()
    for item in pile:
        if coin := currency.coin(item.metal):
            cash[coin] += 1 if item.count is None else item.count
    return +cash


def gain(currency: Currency, ctx: Stage, who: Combatant, cash: Cash) -> None:
    _fill(currency, ctx, who, counted(currency, who.items) + cash)


def spend(currency: Currency, ctx: Stage, who: Combatant, price: Cash) -> None:
    held = counted(currency, who.items)
    if worth(held) < worth(price):
        has = f"only {written(held)}" if held else "no money"
        raise RuleError(
            "{} has {}, and cannot pay {}. Nothing changed.", who.name, has, written(price)
        )
    _fill(currency, ctx, who, currency.after_paying(held, price))


def named_as_in(currency: Currency, pile: list[Item], new: list[Item]) -> list[Item]:
    """Coins take the name of the pile's own stack, so that `12 coins` join its silver pence."""
    called = {currency.coin(i.metal): i.name for i in money_among(currency, pile) if i.count}
    return [
        item.model_copy(update={"name": name})
        if item.count and (name := called.get(currency.coin(item.metal)))
        else item
        for item in new
    ]


def _fill(currency: Currency, ctx: Stage, who: Combatant, cash: Cash) -> None:
    """One stack for each coin. The first that there was keeps its place and its slots."""
    if max(cash.values(), default=0) > limits.STACK:
        raise RuleError("A purse holds {} of each coin at most.", f"{limits.STACK:,}")
    unplaced, items = dict(cash), []
    for item in who.items:
        if (coin := currency.coin(item.metal)) is None:
            items.append(item)
        elif count := unplaced.pop(coin, 0):
            items.append(item.model_copy(update={"count": count, "supply": "coin"}))
    items += [_stack(coin, unplaced[coin]) for coin in currency.coins if coin in unplaced]
    if len(items) > limits.ITEMS:
        raise RuleError("{} can carry {} items at most. Drop some first.", who.name, limits.ITEMS)
    if _size(who, items) == _size(who, who.items):
        who.items = items  # a word about their load would betray an enemy's purse
    else:
        carrying.carry(ctx, who, items)


def _stack(coin: Coin, count: int) -> Item:
    return Item(name=coin.name, slots=0, count=count, supply="coin")


def _size(who: Combatant, items: list[Item]) -> int:
    return sum(item.size(who.numbered_slots) for item in items)
