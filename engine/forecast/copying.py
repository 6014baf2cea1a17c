"""Many copies of one table, each far quicker than a deep copy."""

import sys
from collections.abc import Callable
from typing import Any

from pydantic import BaseModel

_CHANGEABLE = (BaseModel, list, dict)


def copier(value: Any) -> Callable[[], Any]:
    """What makes copies of it. Frozen content is shared, and so keeps its caches."""
    if isinstance(value, BaseModel):
        return _of_model(value)
    if isinstance(value, dict):
        return _of_dict(value)
    if isinstance(value, list):
        return _of_list(value) if value else list
    return lambda: value


def _of_list(values: list[Any]) -> Callable[[], list[Any]]:
    parts = [copier(each) for each in values]
    return lambda: [make() for make in parts]


def _of_dict(values: dict[Any, Any]) -> Callable[[], dict[Any, Any]]:
    parts = [(key, copier(each)) for key, each in values.items() if isinstance(each, _CHANGEABLE)]

    def copy() -> dict[Any, Any]:
        made = values.copy()
        for key, make in parts:
            made[key] = make()
        return made

    return copy if parts else values.copy


def _of_model(model: BaseModel) -> Callable[[], BaseModel]:
    # Python reads an attribute by its quick path only if the name it is kept under is interned.
    fields = _of_dict({sys.intern(name): value for name, value in vars(model).items()})
    kind, given, put = type(model), model.model_fields_set, object.__setattr__

    def copy() -> BaseModel:
        made = object.__new__(kind)
        put(made, "__dict__", fields())
        put(made, "__pydantic_fields_set__", given)
        put(made, "__pydantic_extra__", None)
        put(made, "__pydantic_private__", None)
        return made

    return copy
