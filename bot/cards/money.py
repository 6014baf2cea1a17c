"""Money."""

from collections.abc import Sequence

from bot.cards.render import Backdrop, shows
from bot.layout import text
from bot.layout.card import Card
from bot.layout.text import bold, escape
from engine.events.money import MoneyMoved, Paid, Purse
from engine.parsing import names


def purses_card(purses: Sequence[Purse]) -> Card:
    lines = [f"💰 {bold(each.name)} has {_holds(each)}." for each in purses]
    return Card(lines=lines, colour=text.GOLD)


@shows(MoneyMoved)
def _moved(event: MoneyMoved, at: Backdrop) -> Card:
    verb = "spend" if event.spent else "gain"
    alike: dict[str, list[str]] = {}
    for amount, purse in event.amounts:
        alike.setdefault(amount or "nothing", []).append(purse.name)
    card = Card()
    for amount, called in alike.items():
        does = f"each {verb}" if called[1:] else at.agree(called[0], f"{verb}s", verb)
        card.lines.append(f"💰 {names.listed([*map(bold, called)], most=12)} {does} {amount}.")
    (amount, purse), *others = event.amounts
    if not others and (event.spent or purse.holds != amount):
        card.notes = _balances([purse])
    return card


@shows(Paid)
def _paid(event: Paid, at: Backdrop) -> Card:
    pays = at.agree(event.payer, "pays", "pay")
    said = f"💰 {bold(event.payer)} {pays} {bold(event.payee)} {event.amount}."
    return Card(lines=[said], notes=_balances(event.purses))


def _balances(purses: Sequence[Purse]) -> list[str]:
    return [f"{escape(each.name)} now has {_holds(each)}." for each in purses]


def _holds(purse: Purse) -> str:
    return purse.holds or "no money"
