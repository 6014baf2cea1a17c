"""Items and Strain."""

from typing import Literal

from engine.events.base import Event, event
from engine.state.combatant import Burden


@event
class ItemsMoved(Event):
    name: str
    how: Literal["adds", "drops", "takes", "gives", "readies", "stows", "leaves"]
    items: tuple[str, ...]
    to: str | None = None


@event
class LoadChanged(Event):
    name: str
    old_iv: int
    new_iv: int
    burden: Burden
    strain: tuple[int, int] | None = None  # old and new
