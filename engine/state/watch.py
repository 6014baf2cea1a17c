"""Telling whether anything inside a model has changed, far sooner than it could be written out."""

from array import array
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import compress, count
from operator import is_

from pydantic import BaseModel

_CONTAINERS = (list, dict, set)


class Watch:
    """A frozen value is taken to hold nothing that can change."""

    __slots__ = ("_empty", "_held", "_holders", "_parts", "_places")

    def __init__(self, root: object) -> None:
        self._holders: list[Collection[object]] = []  # these are live views
        self._empty: list[Collection[object]] = []
        self._take_in(root)
        self._held = self._contents()
        self._places = array("L", compress(count(), _which_can_change(self._held)))
        self._parts = [self._held[place] for place in self._places]

    @property
    def unchanged(self) -> bool:
        now = self._contents()
        if any(self._empty) or now != self._held:
            return False
        # A part swapped for its equal is not being watched.
        return all(map(is_, map(now.__getitem__, self._places), self._parts))

    def _contents(self) -> list[object]:
        contents: list[object] = list(map(len, self._holders))
        for holder in self._holders:
            contents += holder
        return contents

    def _take_in(self, value: object) -> None:
        holder = value if isinstance(value, _CONTAINERS) else vars(value).values()
        (self._holders if holder else self._empty).append(holder)
        if holder and isinstance(value, dict):
            self._holders.append(holder := value.values())
        for each in compress(holder, _which_can_change(holder)):
            self._take_in(each)


def _which_can_change(values: Iterable[object]) -> Iterator[bool]:
    return map(_can_change, map(type, values))


@cache
def _can_change(kind: type) -> bool:
    return issubclass(kind, (*_CONTAINERS, BaseModel))
