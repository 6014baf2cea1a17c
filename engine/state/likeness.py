"""Telling whether anything inside a model has changed, far sooner than it could be written out."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from pydantic import BaseModel

_EMPTY: dict[type, object] = {list: [], dict: {}}  # most are, so they share these


def likeness(value: Any) -> object:
    """What equals the value for as long as it stays as it is. Frozen parts are not copied."""
    if isinstance(value, BaseModel):
        return _OfModel(value)
    if not value:
        return _EMPTY.get(type(value), value)
    if isinstance(value, dict):
        return dict(zip(value, _likenesses(value.values()), strict=True))
    return _likenesses(value) if isinstance(value, list) else value


class _OfModel:
    __slots__ = ("_kind", "_values")

    def __init__(self, model: BaseModel) -> None:
        self._kind, self._values = type(model), _likenesses(vars(model).values())

    def __eq__(self, other: object) -> bool:
        return type(other) is self._kind and self._values == [*other.__dict__.values()]


def _likenesses(values: Iterable[Any]) -> list[object]:
    return [likeness(each) if _can_change(each.__class__) else each for each in values]


@cache
def _can_change(kind: type) -> bool:
    return issubclass(kind, (BaseModel, list, dict))
