"""The log, a page at a time."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.buttons.log import turn_page
from bot.cards.message import size
from bot.layout.card import Button, Card
from bot.layout.text import escape, unmarked
from engine.parsing import names
from engine.state.table import Table

_PAGE_LINES = 25
_PAGE_SIZE = 2500

Mark = tuple[int, int]  # a journal row and a line in it, which stays put as the log grows


@dataclass(frozen=True)
class Happening:
    seq: int
    round: int | None
    text: str
    mine: bool


def recap_card(log: Sequence[Happening], start: Mark | None = None) -> Card:
    lines = [
        ((entry.seq, index), entry.round, text)
        for entry in log
        for index, text in enumerate(entry.text.splitlines())
    ]
    if not lines:
        return Card("Recap", ["Nothing has happened at this table yet."])
    texts = [text for _, _, text in lines]
    own = next((entry.seq for entry in reversed(log) if entry.mine and entry.text), None)
    mark = start or ((own, 0) if own else None)
    if mark:
        first = next((i for i, (at, _, _) in enumerate(lines) if at >= mark), len(lines) - 1)
    else:
        first = len(lines) - fitting(texts[::-1])
    end = first + fitting(texts[first:])

    card = Card("Recap, from your last action" if own and not start else "Recap")
    heading = None
    for _, round_number, text in lines[first:end]:
        if heading != (title := heading_of(round_number)):
            card.lines += [*([""] if heading else []), f"__**{title}**__"]
            heading = title
        card.lines.append(text)
    if first:
        earlier = lines[first - fitting(texts[:first][::-1])][0]
        card.buttons.append(Button("Earlier", turn_page.id(*earlier)))
    if end < len(lines):
        card.buttons.append(Button("Later", turn_page.id(*lines[end][0]), "primary"))
    else:
        card.footer = "You are up to date. /status shows whose turn it is."
    return card


def heading_of(round_number: int | None) -> str:
    return f"Round {round_number}" if round_number else "Between encounters"


def lines_with(words: Sequence[str], log: Iterable[Happening]) -> list[Happening]:
    """Each line that holds all of these folded words, as a happening of its own."""

    def holds_them(text: str) -> bool:
        plain = names.fold(unmarked(text)) if words else ""
        return all(word in plain for word in words)

    return [
        Happening(entry.seq, entry.round, text, entry.mine)
        for entry in log
        for text in entry.text.splitlines()
        if holds_them(text)
    ]


def with_names(logged: str, table: Table) -> str:
    """Replace mentions with names, since in an embed a phone may show only the user's id."""
    return re.sub(r"<@(\d+)>", lambda found: name_of(int(found[1]), table), logged)


def name_of(user: int, table: Table) -> str:
    if user in table.gms:
        return "The GM"
    played = [who for who in table.combatants if who.owner == user and who.kind == "character"]
    return escape(min(played, key=lambda who: who.dead).name) if played else "Someone"


def fitting(texts: list[str], room: int = _PAGE_SIZE) -> int:
    """How many of these lines make a page. Always at least one."""
    used = 0
    for count, text in enumerate(texts[:_PAGE_LINES]):
        used += size(text)
        if count and used > room:
            return count
    return min(len(texts), _PAGE_LINES)
