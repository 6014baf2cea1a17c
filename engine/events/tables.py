"""The table's own affairs."""

from typing import Literal

from engine.content.rulesets import Game
from engine.events.auction import Contest
from engine.events.base import Brief, Event, event
from engine.events.characters import Sheet
from engine.events.luck import Prompt
from engine.events.post import Clock
from engine.events.sanity import Call
from engine.events.spells import Near
from engine.events.turns import Moment
from engine.state.encounter import MethodName
from engine.values import value


@value
class Status:
    game: Game
    method: MethodName
    clock: int
    moment: Moment | None
    sheets: tuple[Sheet, ...]
    calls: tuple[Call, ...]
    prompts: tuple[Prompt, ...]
    contest: Contest | None
    ground: tuple[str, ...]
    fallout: tuple[Near, ...] = ()
    clocks: tuple[Clock, ...] = ()
    paused: bool = False
    stopped: bool = False  # the clocks, since a card could not be shown


@event
class Nudged(Event):
    status: Status
    names: tuple[str, ...]
    users: tuple[int, ...]  # to ping
    after_downtime: bool
    unreached: bool = False  # the clocks had stopped, since a card could not be shown
    repaid: bool = False  # the time lost to an outage has been given back
    last: bool = False  # no nudge or deadline follows, for someone named


@event
class GmChanged(Event):
    user: int
    change: Literal["claimed", "appointed", "removed"]


@event
class SettingsShown(Event):
    settings: tuple[tuple[str, str], ...]
    changed: tuple[str, ...]
    gms: tuple[int, ...]
    preset: str | None = None


@event
class Replaced(Event):
    how: Literal["undo", "import", "reset"]
    status: Status
    undone: str | None = None  # the public headline, as the log has it


@event
class SecretUndone(Event):
    undone: str  # as the GMs' log has it


class Forgotten(Brief, beat="forgotten"): ...


class StaminaIsHp(Brief, beat="now_hp"): ...
