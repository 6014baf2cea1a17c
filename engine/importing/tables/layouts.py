"""Grids that are not a column of numbers beside their results, rearranged into ones that are."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from engine.importing.tables import spans, wording
from engine.importing.tables.spans import Span

Cells = Sequence[str]
Grid = Sequence[Cells]  # its header is the first row
NUMBERS = re.compile(rf"roll|range|dic?e|(?:dice: ?)?{spans.DIE}", re.IGNORECASE)
_WHOLE_DICE = (20, 100)
_HIGHEST_START = 4  # as on 4d6
_MOST_COLUMNS = 40
_SIX = ["1", "2", "3", "4", "5", "6"]


def upright(grid: Grid) -> Grid | None:
    """If its numbers run along its header."""
    header, *body = grid
    header = header[: max(at for at, cell in enumerate(header) if cell) + 1]
    if not (header[2:] and body and all(map(spans.of_cell, header[1:]))):
        return None
    rows = [wording.label(cells[0]) for cells in body]
    digits = all(re.fullmatch("[1-6]{1,2}", row) for row in rows)
    if digits and [*map(wording.label, header[1:])] == _SIX:  # each column is one more d6
        results = (
            [row + last, cell]
            for row, cells in zip(rows, body, strict=True)
            for last, cell in zip(_SIX, cells[1:], strict=False)
        )
        return [["d6" + "6" * len(rows[0]), ""], *results]
    few = len(grid) <= _MOST_COLUMNS  # since short rows are filled out
    if few and NUMBERS.fullmatch(wording.label(header[0])) and not any(map(spans.of_cell, rows)):
        return list(zip_longest(*grid, fillvalue=""))
    return None


def apart(grid: Grid) -> list[tuple[str, Grid]]:
    """A table for each column of numbers that starts again, with the header that tells it apart.

    Each has the results to its right, unless they share them, as with a column for each terrain.
    """
    header, *body = grid
    if len(header) > _MOST_COLUMNS:
        return []
    body = [[*cells, *[""] * (len(header) - len(cells))] for cells in body]
    starts, top = list[int](), None
    for at, label in enumerate(header):
        if faces := _faces(label, [cells[at] for cells in body]):
            starts += [at] if top is None or faces[0].low <= min(top, _HIGHEST_START) else []
            top = faces[-1].high
    if len(starts) < 2:
        return []
    owned = [range(at + 1, end) for at, end in pairwise([*starts, len(header)])]
    shared = [at for at in range(len(header)) if at not in starts]
    sharing = bool(starts[0]) or not all(owned)
    tables: list[tuple[str, Grid]] = []
    for at, own in zip(starts, owned, strict=True):
        columns = [at, *(shared if sharing else own)]
        rows = [header, *(cells for cells in body if spans.of_cell(cells[at]))]
        called = wording.label(header[at if sharing else at + 1])
        tables.append((called, [[cells[column] for column in columns] for cells in rows]))
    return tables


def _faces(label: str, column: Cells) -> list[Span]:
    """If it is rolled, and does not merely hold numbers, such as how many appear."""
    faces: list[Span] = []
    for cell in column:
        if span := spans.of_cell(cell):
            faces.append(span)
        elif re.search(r"\w", wording.label(cell)):
            return []
    if not faces or any(before.high >= after.high for before, after in pairwise(faces)):
        return []
    ranged = any(span.low < span.high for span in faces)
    whole = ranged and faces[0].low == 1 and faces[-1].high in _WHOLE_DICE
    return faces if whole or NUMBERS.fullmatch(wording.label(label)) else []
