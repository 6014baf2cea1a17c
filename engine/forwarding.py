"""The one table that keeps released import paths and names working.

A module that moved whole maps to its new path. Any other maps each new home to the names that
went there, with `old=new` for one that was renamed. Nothing in Tokenbag itself imports this way.
"""

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

FORWARDS: dict[str, str | dict[str, str]] = {
    "engine.dice": "engine.parsing.dice",
    "engine.names": "engine.parsing.names",
    "engine.rules.madness": {"engine.data.madness": "ROWS"},
    "engine.state.base": "engine.fields",
    "engine.state.combatant": {"engine.parsing.durations": "Until"},
    "engine.typed": {},
    "engine.typed.drains": "engine.parsing.drains",
    "engine.typed.durations": "engine.parsing.durations",
    "engine.typed.lists": "engine.parsing.lists",
}


class _Loader:
    def __init__(self, forward: str | dict[str, str], real: Any) -> None:
        self._forward = forward
        self._real = real  # the loader of a module that still exists

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if isinstance(self._forward, str):
            sys.modules[module.__name__] = importlib.import_module(self._forward)
            return
        homes = {
            entry.partition("=")[0]: (home, entry.rpartition("=")[2])
            for home, entries in self._forward.items()
            for entry in entries.split()
        }

        def forwarded(name: str) -> object:
            if name == "__all__" and self._real is None:
                return list(homes)
            if name not in homes:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return getattr(importlib.import_module(homes[name][0]), homes[name][1])

        if self._real:
            self._real.exec_module(module)
        vars(module)["__getattr__"] = forwarded


class Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in FORWARDS:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:  # a folder of stale bytecode is no module
            is_package = any(other.startswith(f"{name}.") for other in FORWARDS)
            spec = ModuleSpec(name, None, is_package=is_package)
        loader: Any = _Loader(FORWARDS[name], spec.loader)
        spec.loader = loader
        return spec
