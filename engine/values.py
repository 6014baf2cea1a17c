"""Short-lived values, such as events and buttons. A turn makes dozens of them."""

import copy
import dataclasses
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def value(cls: type[T]) -> type[T]:
    """A frozen dataclass that mypy alone guards, since the guard at run time triples its cost.

    It borrows the constructor of a plain twin. Content, which tables share, keeps the guard.
    """
    made: Any = dataclasses.dataclass(frozen=True, init=False)(cls)
    fields = [(each.name, each.type, copy.copy(each)) for each in dataclasses.fields(made)]
    twin = dataclasses.make_dataclass(
        cls.__name__, fields, namespace={"__doc__": cls.__name__}, repr=False, eq=False
    )
    made.__init__ = vars(twin)["__init__"]
    made.__setattr__, made.__delattr__ = object.__setattr__, object.__delattr__
    return cls
