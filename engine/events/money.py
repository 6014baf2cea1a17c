"""Money changing hands. Sums are written out, such as `3 gp 5 sp`."""

from engine.events.base import Event, event
from engine.values import value


@value
class Purse:
    name: str
    holds: str  # empty, if it is


@event
class MoneyMoved(Event):
    """One purse's gain or loss, or several that shared it."""

    spent: bool
    amounts: tuple[tuple[str, Purse], ...]


@event
class Paid(Event):
    payer: str
    payee: str
    amount: str
    purses: tuple[Purse, ...]  # those that are no secret
