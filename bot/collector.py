"""Keeping work from the garbage collector, which stops all play while it walks.

A large library is spared. It has no cycles, so it is still freed as soon as it is dropped. But the
collector can only be told to pass over everything that is alive, and a little of that dies in
cycles later.
"""

import asyncio
import contextlib
import gc

_spared = False


def spare_what_is_alive() -> None:
    global _spared
    _spared = True
    gc.freeze()


def catch_up() -> None:
    """Free whatever was spared and has died since. It can take most of a second."""
    global _spared
    if _spared:
        _spared = False
        gc.unfreeze()
        gc.collect()
        gc.freeze()


def free_after_this_task(interaction: object) -> None:
    """An interaction and its response refer to each other, which is nearly all of our garbage."""

    def part(_: object) -> None:
        with contextlib.suppress(AttributeError):
            delattr(interaction, "_cs_response")

    if task := asyncio.current_task():
        task.add_done_callback(part)
