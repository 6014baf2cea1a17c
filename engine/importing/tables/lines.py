"""Tables with a row on each line: numbered (`1. x`, `1-10 x`) or bare. A blank line is `""`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.importing.tables import spans, titles, wording
from engine.importing.tables.draft import Draft, Row
from engine.importing.tables.spans import Numbered

_BULLET = re.compile(r"[-*+•] +")
_FEWEST_BARE = 3


def numbered(heading: str, lines: Sequence[str]) -> list[Draft]:
    """Numbers that start again, below other text, begin another table."""
    read = _rows_among(lines)
    if not _are_numbers([row for row in read if row], sum(map(bool, lines))):
        return []
    drafts: list[Draft] = []
    between: list[str] = []
    first = 0
    for line, row in zip(lines, read, strict=True):
        if row is None:
            between.append(line.strip())
            continue
        if not drafts or (any(between) and row.span.low <= first):
            above = _continue(drafts[-1], between[:-1]) + between[-1:] if drafts else between
            drafts.append(Draft())
            titles.entitle(drafts[-1], "" if drafts[1:] else heading, above)
            first = row.span.low
        else:
            drafts[-1].rows[-1].text += " ".join(["", *between])
        drafts[-1].rows.append(Row(row.span, row.text))
        between = []
    _continue(drafts[-1], between)
    for draft in drafts:
        if len({row.span for row in draft.rows}) == 1:  # Markdown lets every item be `1.`
            draft.rows = [Row(None, row.text) for row in draft.rows]
    return [draft for draft in drafts if draft.rows[1:]]


def _rows_among(lines: Sequence[str]) -> list[Numbered | None]:
    read = [spans.of_line(line) for line in lines]
    places = [at for at, row in enumerate(read) if row]
    rows = [row for row in read if row]
    if rows[2:] and not rows[0].marked and rows[1].span.low == 1 < rows[0].span.low:
        is_a_title = not lines[places[0]].startswith("00")  # such as `20 Trinkets`
        read[places[0]] = None if is_a_title else rows[0]
    return read


def _are_numbers(rows: Sequence[Numbered], lines: int) -> bool:
    """And not counts, as in a bare list of `3 goblins` and `2 orcs`."""
    if len(rows) < 2:
        return False
    if 2 * sum(row.marked for row in rows) > len(rows):
        return True
    steps = list(pairwise(row.span for row in rows))
    joined = sum(after.low == before.high + 1 for before, after in steps)
    restarts = sum(after.low == rows[0].span.low < before.low for before, after in steps)
    rising = sum(before < after for before, after in steps) + min(restarts, joined)
    ranges_apart = all(before.high < after.low for before, after in steps) and any(
        row.span.low < row.span.high for row in rows
    )
    like_faces = rows[0].span.low <= 1 or 2 * joined >= len(steps) or ranges_apart
    return like_faces and 4 * rising >= 3 * len(steps) and 3 * len(rows) >= lines


def _continue(draft: Draft, after: list[str]) -> list[str]:
    """The last row runs on to a blank line. Returns what follows that."""
    end = after.index("") if "" in after else len(after)
    draft.rows[-1].text += " ".join(["", *after[:end]])
    return after[end:]


def bulleted(heading: str, lines: Sequence[str]) -> list[Draft]:
    drafts: list[Draft] = []
    between: list[str] = []
    for line in filter(None, map(str.strip, lines)):
        if not (bullet := _BULLET.match(line)):
            between.append(line)
            continue
        if between or not drafts:
            drafts.append(Draft())
            titles.entitle(drafts[-1], "" if drafts[1:] else heading, between)
        drafts[-1].rows.append(Row(None, line[bullet.end() :]))
        between = []
    return [draft for draft in drafts if len(draft.rows) >= _FEWEST_BARE]


def bare(heading: str, lines: Sequence[str]) -> list[Draft]:
    texts = [line.strip() for line in lines if line.strip()]
    if len(texts) < _FEWEST_BARE:
        return []
    die, _ = spans.die_and_title(wording.label(texts[0]))
    counts_the_rest = die is not None and _sides(die) == len(texts) - 1
    stands_apart = lines[1] == "" and all(lines[2:])
    titled = titles.is_set_off(texts[0]) or counts_the_rest or stands_apart
    draft = Draft([Row(None, text) for text in texts[titled:]])
    titles.entitle(draft, heading, texts[:titled])
    return [draft]


def _sides(die: str) -> int | None:
    sides = re.fullmatch(r"1?d(\d+)", die.lower())
    return {66: 36, 666: 216}.get(int(sides[1]), int(sides[1])) if sides else None
