"""A model as it once stood, kept small. It casts fresh copies, and equals one that is unchanged."""

import sys
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar

from engine.content.entries import Entry, Weapon
from engine.fields import Model

M = TypeVar("M", bound=Model)

_NO_DEFAULT = object()
_shared_weapon = lru_cache(maxsize=256)(Weapon)  # all tables carry the same few
# Written out for each shape, as dataclasses do, since loops over the fields take twice as long.
_SOURCE = """
class Shaped(Mould):
    __slots__ = ()

    def cast(self):
        fields = defaults.copy()
        [{own}] = self
        {fresh}
        made = new(kind)
        made.__dict__, made.__pydantic_fields_set__ = fields, given
        made.__pydantic_extra__ = made.__pydantic_private__ = None
        return made

    def __eq__(self, model):
        row = usual.copy()
        [{places}] = self
        return type(model) is kind and row == [*model.__dict__.values()]{identical}
"""


class Mould(tuple[Any, ...], Generic[M]):
    """The values that differ from their defaults. Frozen content is shared with every cast."""

    __slots__ = ()
    cast: Callable[[], M]

    def __new__(cls, model: M) -> "Mould[M]":
        kind = type(model)
        defaults = _defaults(kind)
        own = {
            name: _kept(value)
            for name, value in vars(model).items()
            if value is not defaults[name] and value != defaults[name]
        }
        ways = tuple([_how_to_cast(each) for each in own.values()])
        entries = tuple([name for name, kept in own.items() if isinstance(kept, Entry)])
        return super().__new__(_shaped(kind, tuple(own), ways, entries), own.values())


def blank(kind: type[M]) -> Callable[[], M]:
    """A quick default factory, for one that each writing of a table calls."""
    mould = cache(lambda: Mould(kind()))
    return lambda: mould().cast()


def _kept(value: Any) -> Any:
    if type(value) is list:
        return [_kept(each) for each in value]
    if type(value) is dict:
        return {key: _kept(each) for key, each in value.items()}
    if type(value) is Weapon:
        return _shared_weapon(**dict(sorted(vars(value).items())))
    return Mould(value) if _is_model(value.__class__) else value


def _how_to_cast(kept: Any) -> str:
    """As source. It is empty for what cannot change, and so is shared."""
    if type(kept) is list and all(isinstance(each, Mould) for each in kept):
        return "[each.cast() for each in {}]"
    if type(kept) in (list, dict):
        members = kept.values() if type(kept) is dict else kept
        return "cast_all({})" if any(map(_how_to_cast, members)) else "{}.copy()"
    return "{}.cast()" if isinstance(kept, Mould) else ""


def _cast_all(kept: Any) -> Any:
    if type(kept) is list:
        return [_cast_all(each) for each in kept]
    if type(kept) is dict:
        return {key: _cast_all(each) for key, each in kept.items()}
    return kept.cast() if isinstance(kept, Mould) else kept


@cache
def _is_model(kind: type) -> bool:
    return issubclass(kind, Model)


@cache
def _defaults(kind: type[Model]) -> dict[str, Any]:
    """Python reads an attribute by its quick path only if the name it is kept under is interned."""
    empty: dict[object, object] = {list: [], dict: {}}
    return {
        sys.intern(name): empty.get(field.default_factory, _NO_DEFAULT)
        if field.default_factory
        else field.default
        for name, field in kind.model_fields.items()
    }


@lru_cache(maxsize=512)
def _shaped(
    kind: type[Model], own: tuple[str, ...], ways: tuple[str, ...], entries: tuple[str, ...]
) -> type[Mould[Any]]:
    """The class that serves all the models of a kind in which these fields are their own.

    Those that hold `entries` are compared by identity, since equal entries may be stored unlike.
    """
    defaults = _defaults(kind)
    fresh = {name: repr(v) for name, v in defaults.items() if type(v) in (list, dict)}
    for at, (name, way) in enumerate(zip(own, ways, strict=True)):
        fresh[name] = way.format(f"self[{at}]")
    source = _SOURCE.format(
        own=", ".join(f"fields[{name!r}]" for name in own),
        places=", ".join(f"row[{list(defaults).index(name)}]" for name in own),
        fresh="; ".join(f"fields[{name!r}] = {how}" for name, how in fresh.items() if how),
        identical="".join(f" and model.{name} is self[{own.index(name)}]" for name in entries),
    )
    scope: dict[str, Any] = {"kind": kind, "defaults": defaults, "given": set(own)}
    scope |= {
        "usual": list(defaults.values()),
        "Mould": Mould,
        "new": object.__new__,
        "cast_all": _cast_all,
    }
    exec(source, scope)  # only fields' names go into it
    shaped: type[Mould[Any]] = scope["Shaped"]
    return shaped
