"""A game's coins, and the arithmetic of paying and sharing with them."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from engine.errors import RuleError
from engine.parsing.coins import Metal, Sum


@dataclass(frozen=True)
class Coin:
    metal: Metal
    name: str
    worth: int  # in the smallest coin
    singular: str | None = None
    in_change: bool = True  # whether anyone is handed it unasked

    def counted(self, count: int) -> str:
        return f"{count:,} {(count == 1 and self.singular) or self.name}"


Cash = Counter[Coin]


def worth(cash: Cash) -> int:
    return sum(coin.worth * count for coin, count in cash.items())


def written(cash: Cash) -> str:
    """`3 gp 5 sp`, or nothing at all."""
    return " ".join(c.counted(cash[c]) for c in sorted(+cash, key=lambda coin: -coin.worth))


@dataclass(frozen=True)
class Currency:
    coins: tuple[Coin, ...]  # from the largest down to one that is worth 1
    usual: Metal  # what a bare number counts, and plain `coins`
    examples: str

    def coin(self, metal: Metal | None) -> Coin | None:
        metal = self.usual if metal == "plain" else metal
        return next((coin for coin in self.coins if coin.metal == metal), None)

    def cash(self, typed: Sum) -> Cash:
        """Part of a coin is given in smaller ones."""
        cash = Cash()
        for metal, count in typed.parts:
            coin = self.coin(metal)
            if coin is None:
                counted = ", ".join(each.name for each in self.coins)
                raise RuleError(
                    "This game counts {}, and not {}. `/inventory add` takes other treasure.",
                    counted,
                    metal,
                )
            whole, part = divmod(count, 1)
            if (rest := Fraction(part * coin.worth)).denominator != 1:
                raise RuleError("There is nothing smaller than {}.", self.coins[-1].counted(1))
            cash += Cash({coin: whole}) + self.change(int(rest))
        return cash

    def change(self, amount: int) -> Cash:
        cash = Cash()
        for coin in self.coins:
            if coin.in_change:
                cash[coin], amount = divmod(amount, coin.worth)
        return +cash

    def after_paying(self, held: Cash, price: Cash) -> Cash:
        """The coins named go first, then others, and at last one is broken."""
        assert worth(price) <= worth(held)
        left, owed = held - price, worth(price - held)
        for coin in self.coins:
            count = min(left[coin], owed // coin.worth)
            left[coin] -= count
            owed -= count * coin.worth
        if owed:
            broken = min(+left, key=lambda coin: coin.worth)
            left[broken] -= 1
            left += self.change(broken.worth - owed)
        return +left

    def shares(self, cash: Cash, among: int) -> list[Cash]:
        """What will not divide is broken. The last odd coins go to the first shares."""
        each, over = Cash(), 0
        for coin in self.coins:
            broken, over = divmod(over, coin.worth) if coin.in_change else (0, over)
            each[coin], odd = divmod(cash[coin] + broken, among)
            over += odd * coin.worth
        return [each + Cash({self.coins[-1]: int(at < over)}) for at in range(among)]
