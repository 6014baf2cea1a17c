"""Telling whether anything inside a model has changed, far sooner than it could be written out."""

from collections.abc import Collection
from itertools import chain
from operator import is_

from pydantic import BaseModel

_MUTABLE = (list, dict, set)


class Watch:
    """It compares by identity, so it may see a change where there is none, and never the reverse.

    A frozen value is taken to hold nothing that can change.
    """

    __slots__ = ("_held", "_holders", "_sizes")

    def __init__(self, root: object) -> None:
        self._holders: list[Collection[object]] = []  # these are live views
        self._take_in(root)
        self._sizes = list(map(len, self._holders))
        self._held = tuple(chain.from_iterable(self._holders))

    @property
    def unchanged(self) -> bool:
        if list(map(len, self._holders)) != self._sizes:
            return False
        return all(map(is_, chain.from_iterable(self._holders), self._held))

    def _take_in(self, value: object) -> None:
        holder: Collection[object]
        if isinstance(value, dict):
            self._holders.append(value)
            holder = value.values()
        else:
            holder = value if isinstance(value, _MUTABLE) else vars(value).values()
        self._holders.append(holder)
        for each in holder:
            if isinstance(each, _MUTABLE) or BaseModel in type(each).__mro__:
                self._take_in(each)
