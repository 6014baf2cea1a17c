"""What beaten enemies have on them, beyond what falls in plain sight."""

from engine import limits
from engine.gear import carrying, piles, purses
from engine.state.combatant import Combatant
from engine.state.table import Table


def set_aside(table: Table, leaving: list[Combatant]) -> None:
    """The fallen's money and arms wait for a search. Those who walk away keep theirs."""
    money, arms = [], []
    for who in leaving:
        purse = purses.money_among(table.rules.currency, who.items)
        who.items = piles.without(who.items, purse)
        if who.present and not who.standing:
            money += carrying.stowed(purse)
            carried = {item.tag for item in who.items}
            arms += [item for item in table.rules.arms_left_by(who) if item.tag not in carried]
    table.spoils = [*piles.joined([], money), *arms][: limits.GROUND]
