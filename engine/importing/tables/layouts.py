"""Grids that are not a column of numbers beside their results, rearranged into ones that are."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from engine.importing.tables import spans, wording

Cells = Sequence[str]
Grid = Sequence[Cells]  # its header is the first row
NUMBERS = re.compile(rf"roll|range|dic?e|(?:dice: ?)?{spans.DIE}", re.IGNORECASE)
_SIX = ["1", "2", "3", "4", "5", "6"]


def upright(grid: Grid) -> Grid:
    """One whose numbers run along its header."""
    header, *body = grid
    if not (header[2:] and body and all(map(spans.of_cell, header[1:]))):
        return grid
    rows = [wording.label(cells[0]) for cells in body]
    digits = all(re.fullmatch("[1-6]{1,2}", row) for row in rows)
    if digits and [*map(wording.label, header[1:])] == _SIX:  # each column is one more d6
        results = (
            [row + last, cell]
            for row, cells in zip(rows, body, strict=True)
            for last, cell in zip(_SIX, cells[1:], strict=False)
        )
        return [["d6" + "6" * len(rows[0]), ""], *results]
    if NUMBERS.fullmatch(wording.label(header[0])) and not any(map(spans.of_cell, rows)):
        return list(zip_longest(*grid, fillvalue=""))
    return grid
