"""Finds the stat blocks on a page: where each one's numbers are, its name, and where it ends."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.importing import documents
from engine.importing.rules_text.wording import pattern
from engine.importing.tables import spans
from engine.importing.texts import fifth_layout, markup, naming, passages, troika_layout

Game = Literal["5e", "troika"]


class Block(NamedTuple):
    game: Game
    name: str  # empty if it has none
    story: str  # between its name and its numbers
    text: str
    start: int  # of its name, on the page
    end: int


class _Top(NamedTuple):
    """The numbers that open a block."""

    game: Game
    start: int
    end: int


_FIFTH = pattern(
    r"\b(?:(?P<ac>armou?r\sclass(?=[.:=\s]*\S)|ac(?=[.:=\s]*\d))"
    r"|(?P<hp>(?-i:Hit\sPoints|HIT\sPOINTS)(?=[:\t]|\s+[^\sa-z])|(?:hit\spoints|hp)(?=[:=\s]*\d))"
    r"|(?P<speed>speed(?=[.:=\s]*\d))|(?P<scores>str\b[^a-z]{1,24}dex\b))"
)
_NEAR = 130  # characters between two numbers of one block
_IN_A_SENTENCE = pattern(r"(?:\(|\b(?:has|have|with|of|is|an?|and|its|their|to|the)\s)$")
_AFTER_A_WORD = re.compile(r" [a-z]+ $")
_SENTENCE = re.compile(r"[a-z]{3}\.\s+[A-Z][a-z]*\s[a-z]")
_SENTENCE_BEFORE_A_NAME = re.compile(r"[a-z)]\. [A-Z]|\b(?:Tiny|Small|Medium|Large|Huge) \w+.*, ")
_SURE_SIGN = pattern(r"(?m)\battack(?:\sroll)?:|\sto\shit\b|^(?:challenge|cr|languages|senses)\b")
_TITLE_LINE = re.compile(
    r"(?m)^#+ .*|^(?:Description|Lore)$|(?<=\n\n)[^\n.,\t]{1,60}\t?$(?=\s+(?:0?1|d\d))"
)
_LIMITED = pattern(r"\((?:recharge|\d/day|costs)")
_TROIKAS_PARTS = pattern(r"mien|mein|special|stat")


def blocks(page: str) -> list[Block]:
    """`page` is as `markup.page` leaves it."""
    tops = _tops(page)
    documents.check_count(len(tops))
    floors = [0, *(top.end for top in tops)]
    titles = [
        naming.above(page, floor, top.start) for floor, top in zip(floors, tops, strict=False)
    ]
    ceilings = [*(title.start for title in titles[1:]), len(page)]
    found = []
    for top, title, ceiling in zip(tops, titles, ceilings, strict=False):
        text = page[top.start : ceiling]
        end = _end(top.game, text, title.level)
        found.append(
            Block(top.game, title.name, title.story, text[:end], title.start, top.start + end)
        )
    return found


def _tops(page: str) -> list[_Top]:
    fifth = [
        _Top("5e", run[0].start(), run[-1].end())
        for run in _runs(_FIFTH.finditer(page))
        if _opens_a_fifth_block(run)
    ]
    # A 5e block has an Initiative too, but never a Skill beside a Stamina.
    troika = [
        _Top("troika", run[0].start(), run[-1].end())
        for run in _runs(troika_layout.STAT.finditer(page))
        if _opens_a_troika_block(run)
    ]
    if not fifth:
        short = troika_layout.SHORTHAND.finditer(page)
        troika += [_Top("troika", *each.span()) for each in short if _follows_a_name(each)]
    tops: list[_Top] = []
    for top in sorted([*fifth, *troika], key=lambda top: top.start):
        if not (tops and top.start < tops[-1].end):
            tops.append(top)
    return tops


def _runs(stats: Iterator[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    """Stats that are close together, and each of another kind."""
    run: list[re.Match[str]] = []
    for stat in stats:
        between = stat.string[run[-1].end() : stat.start()] if run else ""
        again = any(_kind(each) == _kind(stat) for each in run)
        if again or len(between) > _NEAR or _SENTENCE.search(between) or "\n#" in between:
            yield run
            run = []
        if run or not _IN_A_SENTENCE.search(_just_before(stat, 8)):
            run.append(stat)
    if run:
        yield run


def _kind(stat: re.Match[str]) -> str:
    return next(kind for kind, said in stat.groupdict().items() if said)


def _opens_a_fifth_block(run: list[re.Match[str]]) -> bool:
    kinds = {_kind(each) for each in run}
    return len(kinds) > 1 and bool(kinds & {"ac", "hp"}) and not _in_a_row(run[0])


def _opens_a_troika_block(run: list[re.Match[str]]) -> bool:
    kinds = {_kind(each) for each in run}
    enough = {"skill", "stamina"} <= kinds or (len(kinds) > 2 and "initiative" in kinds)
    return enough and not (_AFTER_A_WORD.search(_line_before(run[0])) or _in_a_row(run[0]))


def _follows_a_name(shorthand: re.Match[str]) -> bool:
    """Otherwise `7/12/3` is a date, or a row of damage."""
    before = _line_before(shorthand).strip(" \t:(-,#")
    labelled = re.search(r"(?i)\b(?:damage|dmg|dated?|updated|created)\b", before)
    is_a_date = max(map(len, filter(None, shorthand.groups()))) > 3
    return passages.is_titled(before) and not (labelled or is_a_date or _in_a_row(shorthand))


def _in_a_row(stat: re.Match[str]) -> bool:
    """Of a random table, which may well give a monster's numbers."""
    before = _line_before(stat)
    rolled = spans.of_line(before) or re.match(rf"(?i)(?:roll|{spans.DIE})\b", before)
    wrapped = _SENTENCE_BEFORE_A_NAME.search(before)
    return bool(rolled and len(before) < _NEAR and not wrapped)


def _line_before(found: re.Match[str]) -> str:
    return _just_before(found, _NEAR).rpartition("\n")[2]


def _just_before(found: re.Match[str], reach: int) -> str:
    return found.string[max(found.start() - reach, 0) : found.start()]


def _end(game: Game, text: str, level: int) -> int:
    """With its box, or at a heading as large as its name, or at the first title past its rules."""
    box = text.find(markup.BOX_ENDS)
    if box >= 0:
        return box
    own = fifth_layout.SECTION.match if game == "5e" else _TROIKAS_PARTS.search
    others = (each for each in markup.HEADING.finditer(text) if not own(each[0]))
    text = text[: next((each.start() for each in others if len(each[1]) <= level), None)]
    parts = fifth_layout.SECTION if game == "5e" else troika_layout.HEADING
    signs = [*_SURE_SIGN.finditer(text), *parts.finditer(text)]
    last = max((each.end() for each in signs), default=0)
    for title in _TITLE_LINE.finditer(text, last):
        if text[last : title.start()].strip() and not _LIMITED.search(title[0]):
            return title.start()
    return len(text)
