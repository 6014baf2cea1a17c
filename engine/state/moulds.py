"""A model as it once stood, kept small. It casts fresh copies, and knows one that is unchanged."""

import sys
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel

M = TypeVar("M", bound=BaseModel)

_NO_DEFAULT = object()
# Written out for each shape, as dataclasses do, since loops over the fields take twice as long.
_SOURCE = """
def cast(values):
    fields = defaults.copy()
    [_, {own}] = values
    {fresh}
    made = new(kind)
    set___dict__(made, fields)
    set___pydantic_fields_set__(made, given)
    set___pydantic_extra__(made, None)
    set___pydantic_private__(made, None)
    return made

def fits(values, model):
    fields = defaults.copy()
    [_, {own}] = values
    return type(model) is kind and fields == model.__dict__
"""
_SLOTS = {f"set_{slot}": vars(BaseModel)[slot].__set__ for slot in (
    "__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__"
)}  # fmt: skip


class _Shape(NamedTuple):
    """What serves all the models of a kind in which the same fields differ from their defaults."""

    cast: Callable[[tuple[Any, ...]], Any]
    fits: Callable[[tuple[Any, ...], object], bool]


class Mould(tuple[Any, ...], Generic[M]):
    """Its shape, then its own values. Frozen content is shared with casts, and keeps its caches."""

    __slots__ = ()

    def __new__(cls, model: M) -> "Mould[M]":
        kind = type(model)
        defaults = _defaults(kind)
        own = {
            name: _kept(value)
            for name, value in vars(model).items()
            if value is not defaults[name] and value != defaults[name]
        }
        shape = _shape(kind, tuple(own), tuple(map(_caster, own.values())))
        return super().__new__(cls, (shape, *own.values()))

    def cast(self) -> M:
        made: M = self[0].cast(self)
        return made

    def __eq__(self, other: object) -> bool:
        fits: bool = self[0].fits(self, other)
        return fits


def _kept(value: Any) -> Any:
    if type(value) is list:
        return [_kept(each) for each in value]
    if type(value) is dict:
        return {key: _kept(each) for key, each in value.items()}
    return Mould(value) if _is_model(value.__class__) else value


def _caster(kept: Any) -> Callable[[Any], Any] | None:
    """None for what cannot change, and so is shared."""
    if type(kept) is list:
        if all(type(each) is Mould for each in kept):
            return _cast_each
        return _cast_list if any(map(_caster, kept)) else list.copy
    if type(kept) is dict:
        return _cast_dict if any(map(_caster, kept.values())) else dict.copy
    return Mould.cast if type(kept) is Mould else None


def _cast_each(moulds: list[Mould[Any]]) -> list[Any]:
    return [each[0].cast(each) for each in moulds]


def _cast_list(kept: list[Any]) -> list[Any]:
    return [cast(each) if (cast := _caster(each)) else each for each in kept]


def _cast_dict(kept: dict[Any, Any]) -> dict[Any, Any]:
    return dict(zip(kept, _cast_list(list(kept.values())), strict=True))


@cache
def _is_model(kind: type) -> bool:
    return issubclass(kind, BaseModel)


@cache
def _defaults(kind: type[BaseModel]) -> dict[str, Any]:
    """Python reads an attribute by its quick path only if the name it is kept under is interned."""
    empty: dict[object, object] = {list: [], dict: {}}
    return {
        sys.intern(name): empty.get(field.default_factory, _NO_DEFAULT)
        if field.default_factory
        else field.default
        for name, field in kind.model_fields.items()
    }


@lru_cache(maxsize=512)
def _shape(kind: type[BaseModel], own: tuple[str, ...], casters: tuple[Any, ...]) -> _Shape:
    defaults = _defaults(kind)
    fresh = [
        f"fields[{name!r}] = {value!r}"
        for name, value in defaults.items()
        if type(value) in (list, dict) and name not in own
    ]
    fresh += [
        f"fields[{name!r}] = casters[{at}](values[{at + 1}])"
        for at, name in enumerate(own)
        if casters[at]
    ]
    source = _SOURCE.format(own=", ".join(f"fields[{n!r}]" for n in own), fresh="; ".join(fresh))
    scope: dict[str, Any] = {"kind": kind, "defaults": defaults, "casters": casters}
    scope |= _SLOTS | {"new": object.__new__, "given": set(own)}
    exec(source, scope)  # only fields' names go into it
    return _Shape(scope["cast"], scope["fits"])
