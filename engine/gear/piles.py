"""Piles of items: finding things in one, splitting its stacks and joining them."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from engine import limits
from engine.content.items import Item
from engine.errors import RuleError
from engine.parsing import coins, items, names
from engine.parsing.items import ItemEntry

# A typed list, or an item's tag from a button.
Wanted = str | int

_EVERYTHING = ("everything", "all")


def pick(
    pile: list[Item],
    wanted: Wanted,
    has: str,
    *,
    first: Callable[[Item], object] = lambda item: (item.equipped, item.fast),
    each: int | None = None,
    split: bool = True,
) -> list[Item]:
    """The items meant. Part of a stack is split off at once, and is then in no pile.

    Of several alike, those that sort `first` are taken. `each` is how many to take from a stack
    when no count is given, if not all.
    """
    if pile and isinstance(wanted, str) and names.fold(wanted) in _EVERYTHING and each is None:
        return [item for item in pile if split or item.count != 0]
    chosen: list[Item] = []
    for entry, kind in _requests(pile, wanted):
        sizes = [(None, item.slots, item.size(True)) for item in kind]
        alike = [item for item, size in zip(kind, sizes, strict=True) if entry.slots in size]
        alike = sorted(without(alike, chosen), key=cast(Any, first))
        stacked = bool(alike) and alike[0].count is not None
        count = entry.count or (each if stacked else 1)
        there = sum(1 if item.count is None else item.count for item in alike)
        if not alike or there < (count or 0):
            raise RuleError(
                "{} {} “{}”, so nothing was changed. What is there: {}.",
                has,
                f"only {there} for" if there else "no",
                entry.typed,
                names.listed(list(dict.fromkeys(item.shown for item in pile)), most=15)
                or "nothing",
            )
        chosen += _take(alike, count) if count and (split or not stacked) else alike[:1]
    return chosen


def joined(pile: list[Item], more: list[Item]) -> list[Item]:
    """Like stacks become one."""
    result = list(pile)
    near = range(len(pile))[-limits.ITEMS :]  # an old ground may be vast
    stacks = {_kind(pile[at]): at for at in near if pile[at].count is not None}
    for item in more:
        at = stacks.setdefault(_kind(item), len(result)) if item.count is not None else None
        if at is None or at == len(result) or result[at].traits != item.traits:
            result.append(item)
        else:
            total = (item.count or 0) + (result[at].count or 0)
            result[at] = result[at].model_copy(update={"count": total})
    return result


def without(pile: list[Item], gone: list[Item]) -> list[Item]:
    identities = {id(item) for item in gone}  # copies are equal, but only some of them go
    return [item for item in pile if id(item) not in identities]


def _kind(stack: Item) -> str:
    return f"{metal} coin" if (metal := stack.metal) else names.stem(stack.name)


def _requests(pile: list[Item], wanted: Wanted) -> list[tuple[ItemEntry, list[Item]]]:
    def plain(item: Item) -> ItemEntry:
        return ItemEntry(item.name, None, 1, item.name)

    # Tried whole first, since a name may have a comma or a number in it.
    whole = [i for i in pile if wanted == i.tag or names.key(i.name) == names.key(str(wanted))]
    if whole:
        return [(plain(whole[0]), whole)]
    if isinstance(wanted, int):
        raise RuleError("That item is no longer there. `/sheet` shows what is.")
    if pile and names.fold(wanted) in _EVERYTHING:
        return [(plain(item), [item]) for item in pile]
    return [_named(pile, entry) for entry in items.items(wanted)]


def _named(pile: list[Item], entry: ItemEntry) -> tuple[ItemEntry, list[Item]]:
    noun = re.sub(r"^(?:the|my) ", "", names.fold(entry.noun))
    metal = coins.metal_of(noun)
    coin = next((item for item in pile if metal and item.metal == metal), None)
    found = coin if entry.count else None  # `5 silver` is not a silver sword
    found = found or names.match(noun, pile, lambda item: item.name, by_word=True) or coin
    if found is None and entry.supply:  # `coins` for silver pence, but not `gold`
        fitting = (i for i in pile if metal in (None, "plain") or i.metal in (None, "plain"))
        found = next((item for item in fitting if item.supply == entry.supply), None)
    if found is None and names.key(entry.name) == "strain":
        raise RuleError("Strain cannot be dropped or handed on. Only `/rest` or the GM clears it.")
    kind = [item for item in pile if found and item.tag == found.tag]
    # A stored `arrows (20)` fills 20 slots, and its label says so.
    if labelled := [item for item in kind if names.key(item.label) == names.fold(entry.typed)]:
        return replace(entry, count=labelled[0].count), labelled
    return entry, kind


def _take(alike: list[Item], count: int) -> list[Item]:
    taken = []
    for item in alike:
        if count and item.count is not None and item.count > count:
            item.count -= count
            item = item.model_copy(update={"count": count})
        if count and item.count != 0:
            taken.append(item)
            count -= item.count or 1
    return taken
