"""Tactics, plans, and turns that play themselves."""

from engine.events.base import Brief, Event, event
from engine.state.orders import TacticName, When


@event
class TacticSet(Event):
    names: tuple[str, ...]
    tactic: TacticName
    target: str | None
    when: When | None  # None where the table's `enemy_turns` plays it
    spend: bool | None  # None for enemies, who always do


class Planned(Brief): ...


class PlanDropped(Brief): ...


class PlanFailed(Brief): ...


class TacticStuck(Brief): ...


class Held(Brief): ...


class LuckKept(Brief): ...
