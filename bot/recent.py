"""A dict that cannot grow without limit."""

from collections import OrderedDict
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(OrderedDict[K, V]):
    def __init__(self, most: int) -> None:
        super().__init__()
        self.most = most

    def __setitem__(self, key: K, value: V) -> None:
        super().__setitem__(key, value)
        if len(self) > self.most:
            self.popitem(last=False)


class Weighed(Generic[K, V]):
    """A cache that keeps the most recently used, up to a total weight."""

    def __init__(self, most: int) -> None:
        self._room = most
        self._kept: OrderedDict[K, tuple[V, int]] = OrderedDict()

    def get(self, key: K) -> V | None:
        if key not in self._kept:
            return None
        self._kept.move_to_end(key)
        return self._kept[key][0]

    def pop(self, key: K) -> V | None:
        value, weight = self._kept.pop(key, (None, 0))
        self._room += weight
        return value

    def put(self, key: K, value: V, weight: int) -> None:
        self.pop(key)
        self._kept[key] = value, weight
        self._room -= weight
        while self._room < 0:
            self.pop(next(iter(self._kept)))
