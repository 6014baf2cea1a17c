"""Fitting a table's rows to its die."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from engine.content import describing
from engine.errors import RuleError
from engine.importing.tables import spans
from engine.importing.tables.spans import Span
from engine.parsing import dice, names
from engine.parsing.expressions import Dice, Term

_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_MOST_FACES = 2000


def stated(text: str) -> Dice:
    if not re.fullmatch(rf"{spans.DIE}|d\d+rr\d+", names.fold(text)):
        raise RuleError("its die should be such as `d20`, `2d6` or `d66`, not “{}”", text[:40])
    return dice.parse(text)


def counting_to(sides: int) -> Dice:
    """A d66 is read as digits, so 66 equal chances need another die."""
    return dice.parse(f"d{sides + 1}rr{sides + 1}" if sides in (66, 666) else f"d{sides}")


def implied(rows: Sequence[Span]) -> Dice:
    bounds = {str(bound) for row in rows for bound in (row.low, row.high)}
    least, most = min(map(int, bounds)), max(map(int, bounds))
    for digits in (2, 3):
        if most > 20 and all(re.fullmatch(f"[1-6]{{{digits}}}", bound) for bound in bounds):
            return dice.parse("d" + "6" * digits)
    if least == 0:
        tens = most in (9, 99, 999) or rows[-1].high == 0
        return dice.parse(f"d{10 ** len(str(most))}" if tens else f"d{most + 1}-1")
    if 1 < least <= 4 and most / least in _USUAL_SIDES:
        return dice.parse(f"{least}d{most // least}")
    return counting_to(most)


def of(die: Dice) -> list[int]:
    first, *others = die.terms
    if first.count == 1 and all(term.sides == 0 for term in others):
        shift = sum(term.sign * term.count for term in others)
        return [face + shift for face in first.faces if face not in first.rerolls]

    def extreme(term: Term, highest: bool) -> int:
        return term.count * term.faces[-1 if highest == (term.sign > 0) else 0]

    least = die.value(lambda term: extreme(term, False))
    most = die.value(lambda term: extreme(term, True))
    if most - least > _MOST_FACES:
        raise RuleError("{} has too many results for a table", str(die))
    return list(range(least, most + 1))


def covered(row: Span, faces: Sequence[int]) -> list[tuple[int, int]]:
    """A row as plain ranges. The 0 of a d10 is its highest face, so `0-3` is two."""
    low, high = row.low, row.high
    if faces[0] == 1 and faces[-1] in (10, 100, 1000):
        if low == 0 < high:
            return [(1, high), (faces[-1], faces[-1])]
        low, high = low or faces[-1], high or faces[-1]
    low, high = sorted((low, high))
    return [
        (
            max(min(low, faces[0]), 0) if row.open_below else low,
            max(high, faces[-1]) if row.open_above else high,
        )
    ]


def faults(die: Dice, rows: Sequence[tuple[int, int]]) -> Iterator[str]:
    faces = of(die)
    hits = [faces[bisect_left(faces, low) : bisect_right(faces, high)] for low, high in rows]
    claims = Counter(chain.from_iterable(hits))
    if gaps := _runs(faces, {face for face in faces if not claims[face]}):
        yield f"a gap, with no row for {gaps}"
    if overlaps := _runs(faces, {face for face in faces if claims[face] > 1}):
        yield f"an overlap, with more than one row for {overlaps}"
    if beyond := [describing.span(*row) for row, each in zip(rows, hits, strict=True) if not each]:
        yield f"{die} never rolls {names.listed(beyond, 'or')}"


def _runs(faces: Sequence[int], chosen: set[int]) -> str:
    runs = [list(run) for is_chosen, run in groupby(faces, chosen.__contains__) if is_chosen]
    return names.listed([describing.span(run[0], run[-1]) for run in runs], most=12)
