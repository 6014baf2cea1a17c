"""Tables in cells, from Markdown or CSV. Several columns of results make one row."""

import re
from collections.abc import Sequence
from itertools import takewhile, zip_longest

from engine.importing.tables import layouts, spans, titles, wording
from engine.importing.tables.draft import Draft, Row
from engine.importing.tables.layouts import NUMBERS, Cells
from engine.importing.tables.spans import Span
from engine.parsing import names

_RULE = re.compile(r"[-–—=: ]*|```\w*")
_UPPER_BOUND = ("max", "high", "to")


def numbered(heading: str, above: Sequence[str], grid: Sequence[Cells]) -> list[Draft]:
    filled = _filled(grid)
    top = list(takewhile(_is_a_caption, filled))
    captions = [*above, *(" ".join(filter(None, cells)) for cells in top)]
    if wide := filled[len(top) :]:
        if upright := layouts.upright(wide):
            return _runs(heading, captions, upright)
        drafts = []
        for called, each in layouts.apart(wide):
            for draft in _runs(heading, captions, each):
                draft.title = ": ".join(filter(None, (draft.title, called)))
                drafts.append(draft)
        if drafts:
            return drafts
    return _runs(heading, above, filled)


def _is_a_caption(cells: Cells) -> bool:
    """Above a grid of three columns or more."""
    return sum(map(bool, cells)) < 3 and not any(map(spans.of_cell, cells))


def _runs(heading: str, above: Sequence[str], grid: Sequence[Cells]) -> list[Draft]:
    """Numbers that start again, below a row with none, begin another table."""
    parts: list[tuple[list[Cells], list[Cells]]] = []
    between: list[Cells] = []
    first = 0
    for cells in _numbers_first(list(grid)):
        if (span := spans.of_cell(cells[0])) is None:
            between.append(cells)
            continue
        if not parts or (between and span.low <= first):
            parts.append((between, []))
            first, between = span.low, []
        parts[-1][1].extend([*between, cells])
        between = []
    if not parts:
        return []
    parts[-1][1].extend(between)
    drafts = [_draft(*parts[0], heading, above), *(_draft(*part, "", ()) for part in parts[1:])]
    return [draft for draft in drafts if len(draft.rows) > max(1, len(draft.notes))]


def unnumbered(heading: str, above: Sequence[str], grid: Sequence[Cells]) -> list[Draft]:
    """Each row below the header is as likely as the next."""
    header, *body = _filled(grid) or [[]]
    if len(body) < 2:
        return []
    draft = Draft([Row(None, _joined(header, cells)) for cells in body], column=_column(header))
    titles.entitle(draft, heading, above)
    return [draft]


def _filled(grid: Sequence[Cells]) -> list[Cells]:
    """Without empty rows, ruled lines and an empty margin."""
    rows = [cells for cells in grid if not all(map(_RULE.fullmatch, cells))]
    filled = ([at for at, cell in enumerate(cells) if cell] for cells in rows)
    margin = min((places[0] for places in filled if places[1:]), default=0)
    return [cells if any(cells[:margin]) else cells[margin:] for cells in rows]


def _numbers_first(grid: list[Cells]) -> list[Cells]:
    """A header such as `d6` or `Roll` says where they are."""
    top = next((cells for cells in grid if any(cells[1:])), [""])
    headed = (at for at, cell in enumerate(top) if NUMBERS.fullmatch(wording.label(cell)))
    at = 0 if spans.of_cell(top[0]) else next(headed, 0)
    if 2 * sum(bool(spans.of_cell("".join(cells[at : at + 1]))) for cells in grid) < len(grid):
        return grid
    return [
        [cells[at], *cells[:at], *cells[at + 1 :]] if any(cells[at:]) else cells for cells in grid
    ]


def _draft(top: list[Cells], body: list[Cells], heading: str, above: Sequence[str]) -> Draft:
    header: Cells = top.pop() if top and any(top[-1][1:]) else [""]
    header = [wording.label(cell) for cell in header]
    draft = Draft(die=spans.die_and_title(header[0])[0], column=_column(header[1:]))
    titles.entitle(draft, heading, [*above, *(" ".join(filter(None, cells)) for cells in top)])
    if names.fold("".join(header[1:2])) in _UPPER_BOUND:
        header, draft.column = header[1:], _column(header[2:])
        body = [["-".join(filter(None, cells[:2])), *cells[2:]] for cells in body]
    starts = _side_by_side(header, body)
    for start, end in zip_longest(starts, starts[1:]):
        for cells in (each[start:end] for each in body if any(each[start:end])):
            text = _joined(header[start + 1 : end], cells[1:])
            if span := spans.of_cell(cells[0]):
                draft.rows.append(Row(span, text))
            elif draft.rows and not cells[0]:
                draft.rows[-1].text += f" {text}"
            else:
                said = names.shortened(wording.label(cells[0]), 30)
                draft.notes.append(f"“{said}” is no number or range, so its row is left out")
    return draft


def _side_by_side(header: Cells, body: Sequence[Cells]) -> list[int]:
    """The columns of numbers, where a long table is folded to save paper."""

    def span_in(cells: Cells, column: int) -> Span | None:
        return spans.of_cell(cells[column]) if column < len(cells) - 1 else None

    starts, last = [0], span_in(body[-1], 0)
    for column in range(2, len(body[0]) - 1):
        following = span_in(body[0], column)
        repeated = bool(header[0]) and header[0] in header[column : column + 1]
        if following and (repeated or (last and following.low == last.high + 1)):
            starts.append(column)
            last = span_in(body[-1], column)
    return starts


def _joined(header: Cells, cells: Cells) -> str:
    """The first result, then each of the others under its header."""
    text = "".join(cells[:1])
    for label, cell in zip_longest(header[1:], cells[1:], fillvalue=""):
        if cell and not _RULE.fullmatch(cell):
            text += f" · {label}: {cell}" if label else f", {cell}"
    return text.lstrip(" ·,")


def _column(header: Cells) -> str:
    first = wording.label("".join(header[:1]))
    return "" if titles.is_generic(first) else first
