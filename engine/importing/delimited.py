"""CSV as spreadsheets save it: with commas, semicolons, tabs or bars."""

import csv
import io
import re
from collections import Counter

from engine.errors import RuleError

_FIRST_DELIMITER = re.compile(r'^(?:"[^"]*" *|[^,;\t|"\n]*)([,;\t|])', re.MULTILINE)
_EXCELS_HINT = re.compile(r"\Asep=.?$", re.MULTILINE)


def rows(text: str) -> list[list[str]]:
    """Trimmed cells, with no empty rows. The delimiter is the one that ends most first cells."""
    text = _EXCELS_HINT.sub("", text)
    firsts = Counter(_FIRST_DELIMITER.findall(text))
    delimiter = max(firsts, key=firsts.__getitem__, default=",")
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        trimmed = [[cell.strip() for cell in row] for row in reader]
    except csv.Error:
        raise RuleError(
            "I can't read that as CSV: by line {}, a cell is too long or a quote is not closed.",
            reader.line_num,
        ) from None
    return [row for row in trimmed if any(row)]
