"""5e's spells, conditions and common actions. They are read when a table first needs them."""

from functools import cache
from importlib import resources
from typing import Any

import yaml
from pydantic import ConfigDict, TypeAdapter

from engine.content.actions import Action
from engine.content.effects import Consequence
from engine.content.pack import Shelf
from engine.parsing import names

_EXACT = ConfigDict(extra="forbid")


def data(name: str) -> Any:
    file = resources.files("engine.content") / "packs" / "fifth" / f"{name}.yaml"
    return yaml.load(file.read_bytes(), yaml.CSafeLoader)


@cache
def spells() -> Shelf[Action]:
    return _actions("spells")


def printed_as(name: str) -> Action | None:
    """The SRD drops a wizard's name from a spell, or puts a plain word in its place."""
    _, owned, bare = names.fold(name).partition("'s ")
    tries = [name, bare, f"Arcane {bare}", f"Arcanist's {bare}"] if owned else [name]
    return next(filter(None, map(spells().named, tries)), None)


@cache
def common_actions() -> Shelf[Action]:
    """What anyone can do."""
    return _actions("common")


@cache
def conditions() -> dict[str, Consequence]:
    """By their `entry`. Exhaustion has one for each level, such as `exhaustion-2`."""
    every = TypeAdapter(list[Consequence], config=_EXACT).validate_python(data("conditions"))
    return {each.entry or each.name: each for each in every}


def _actions(name: str) -> Shelf[Action]:
    every = TypeAdapter(list[Action], config=_EXACT).validate_python(data(name))
    return Shelf(every, lambda action: action.name)
