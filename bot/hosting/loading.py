"""Importing the whole bot, which is most of the time that it takes to start."""

import contextlib
import gc
from collections.abc import Iterator
from importlib import import_module

from engine.acts.kinds import ACTS
from engine.fields import build_schemas


@contextlib.contextmanager
def quickly() -> Iterator[None]:
    """Imports make many objects and little garbage, so the collector waits until they are done."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        # Before anything uses a table, so that its parts are built first, and no command waits.
        import_module("engine.state.document")
        build_schemas()
        ACTS.rebuild()
        yield
    finally:
        if not gc.get_freeze_count():  # makes them all old, or each generation would walk them
            gc.freeze()
            gc.unfreeze()
        if collecting:
            gc.enable()
