"""One allowance of work for a whole import, which grows with its size.

A unit is about a microsecond. Whatever a short file can make a reader do many times must `spend`.
"""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass

from engine import limits
from engine.errors import RuleError


class Spent(RuleError):
    def __init__(self) -> None:
        super().__init__(
            "That is too much work for one import, so nothing changed. "
            "Bring it in smaller parts, or with less in it that repeats."
        )


@dataclass
class _Budget:
    left: int


_current: ContextVar[_Budget | None] = ContextVar("budget", default=None)


@contextlib.contextmanager
def for_reading(size: int) -> Iterator[None]:
    """For `size` bytes. Inside another reading, it shares that one's."""
    allowed = limits.LEAST_IMPORT_WORK + limits.IMPORT_WORK_A_BYTE * size
    token = _current.set(_current.get() or _Budget(min(allowed, limits.MOST_IMPORT_WORK)))
    try:
        yield
        spend(0)  # a reader may have taken the refusal for one entry's
    finally:
        _current.reset(token)


def spend(work: int) -> None:
    if budget := _current.get():
        budget.left -= work
        if budget.left < 0:
            raise Spent
