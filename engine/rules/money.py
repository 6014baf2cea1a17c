"""Gaining, spending, paying and sharing money."""

from engine.content.currency import Cash, written
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Audience
from engine.events.money import MoneyMoved, Paid
from engine.gear import purses
from engine.mechanics import access, finding, fitness
from engine.parsing import coins
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views.money import is_secret, purse_of


def money(
    table: Table,
    ctx: Context,
    amount: str | None,
    to: str | None = None,
    who: str | None = None,
    character: str | None = None,
) -> None:
    currency = table.rules.currency
    if to is not None and who is not None:
        raise RuleError("Give `to` to pay one, or `who` to share among several, but not both.")
    if amount is None:
        raise RuleError("How much? Add an `amount`, such as `5`.")
    typed = coins.read(amount, ctx.rng, currency.examples)
    cash, spent = currency.cash(typed), typed.sign == "-"
    if not cash:
        raise RuleError("That comes to nothing. Try " + currency.examples + ".")
    if who is not None:
        _share(table, ctx, cash, who, character, spent=spent)
    elif to is None:
        divide(table, ctx, cash, [_holder(table, ctx, character)], spent=spent)
    elif character is None and not spent and _only_runs_the_game(table, ctx):
        divide(table, ctx, cash, [finding.find(table, ctx, to)])
    else:
        _pay(table, ctx, cash, _holder(table, ctx, character), finding.find(table, ctx, to))


def divide(
    table: Table, ctx: Context, cash: Cash, among: list[Combatant], *, spent: bool = False
) -> None:
    """Each gains their share, or with `spent` pays it."""
    currency = table.rules.currency
    # Odd coins go to those in plain sight, so that none seems to be missing.
    among = sorted(among, key=is_secret)
    shares = list(zip(among, currency.shares(cash, len(among)), strict=True))
    for who, share in shares:
        if spent:
            purses.spend(currency, ctx, who, share)
        else:
            purses.gain(currency, ctx, who if who.is_foe else fitness.require_alive(who), share)
    for secret in (False, True):
        if some := [(who, share) for who, share in shares if is_secret(who) == secret]:
            amounts = tuple((written(share), purse_of(table, who)) for who, share in some)
            audience = Audience.GMS if secret else None
            ctx.tell(MoneyMoved(spent, amounts), *(who for who, _ in some), to=audience)
            ctx.discreet |= secret


def _share(
    table: Table, ctx: Context, cash: Cash, who: str, source: str | None, *, spent: bool
) -> None:
    access.require_gm(table, ctx, "share out money")
    among = finding.find_each(table, ctx, who, table.party)
    if source is not None:
        divide(table, ctx, cash, [_holder(table, ctx, source)], spent=True)
    divide(table, ctx, cash, among, spent=spent and source is None)


def _pay(table: Table, ctx: Context, cash: Cash, payer: Combatant, payee: Combatant) -> None:
    if payer is payee:
        raise RuleError("{} has that already. Name someone else in `to`.", payer.name)
    purses.spend(table.rules.currency, ctx, payer, cash)
    purses.gain(table.rules.currency, ctx, fitness.require_alive(payee), cash)
    shown = tuple(purse_of(table, who) for who in (payer, payee) if not who.is_foe)
    paid = Paid(payer.name, payee.name, written(cash), shown)
    ctx.tell(paid, payer, payee, to=None if shown else Audience.GMS)


def _holder(table: Table, ctx: Context, character: str | None) -> Combatant:
    """A player may still share out what their dead character had."""
    who = finding.subject(table, ctx, character)
    return who if who.dead else access.require_able(table, ctx, who)


def _only_runs_the_game(table: Table, ctx: Context) -> bool:
    """Such a GM has no purse, and pays out of thin air."""
    return access.is_gm(table, ctx) and not any(who.owner == ctx.user for who in table.party)
