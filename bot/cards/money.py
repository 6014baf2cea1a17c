"""Money."""

from collections.abc import Sequence

from bot.cards.render import Backdrop, shows
from bot.layout import text
from bot.layout.card import Card
from bot.layout.text import bold, escape
from engine.events.money import MoneyMoved, Paid, Purse


def purses_card(purses: Sequence[Purse]) -> Card:
    lines = [f"💰 {bold(each.name)} has {_holds(each)}." for each in purses]
    return Card(lines=lines, colour=text.GOLD)


@shows(MoneyMoved)
def _moved(event: MoneyMoved, at: Backdrop) -> Card:
    verbs = ("spends", "spend") if event.spent else ("gains", "gain")
    lines = [
        f"💰 {bold(purse.name)} {at.agree(purse.name, *verbs)} {amount or 'nothing'}."
        for amount, purse in event.amounts
    ]
    return Card(lines=lines, notes=_balances([purse for _, purse in event.amounts]))


@shows(Paid)
def _paid(event: Paid, at: Backdrop) -> Card:
    pays = at.agree(event.payer, "pays", "pay")
    said = f"💰 {bold(event.payer)} {pays} {bold(event.payee)} {event.amount}."
    return Card(lines=[said], notes=_balances(event.purses))


def _balances(purses: Sequence[Purse]) -> list[str]:
    return [f"{escape(each.name)} now has {_holds(each)}." for each in purses]


def _holds(purse: Purse) -> str:
    return purse.holds or "no money"
