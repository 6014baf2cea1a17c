"""What moves report. Events hold names and views, never the stored models."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Literal, TypeVar, dataclass_transform

from engine.parsing.dice import Roll
from engine.parsing.durations import Until
from engine.scene import Contest, Moment, Status
from engine.state.combatant import Burden, Kind
from engine.state.encounter import MethodName
from engine.state.table import Game
from engine.views import Affliction, Call, Gauge, Health, Person, Prompt, Sheet, Unsprung

T = TypeVar("T")


class Audience(Enum):
    TABLE = "everyone"
    SECRET = "the caller and the GMs"
    GMS = "the GMs"
    CALLER = "the caller alone, and never the log"


@dataclass_transform(frozen_default=True)
def event(cls: type[T]) -> type[T]:
    return dataclass(frozen=True)(cls)


@dataclass(frozen=True)
class Event:
    audience: Audience = field(default=Audience.TABLE, kw_only=True)


Beat = Literal[
    "aims", "delays", "passed_over", "holds_firm", "flees", "still_afflicted", "no_spasm",
    "spasm", "resists_fire", "sets_fire", "keeps_sight", "ruby", "fright", "dodges_gas", "gassed",
    "lead_bar", "declines", "hopeless", "mind_panic", "learns", "knows_all", "loses_teeth",
    "laughs_last", "window", "wall", "huddles", "shatters", "morale", "needs_hp", "only_5e",
    "only_tokens", "no_stack", "forgotten", "auction_off", "bid_cut", "now_hp",
    "horror_off",
]  # fmt: skip


@event
class Narrated(Event):
    """A happening that needs no more than a name and one detail."""

    beat: Beat
    name: str = ""
    detail: str | int = ""


# The table and its roster


@event
class GmChanged(Event):
    user: int
    change: Literal["claimed", "appointed", "removed"]


@event
class SettingsShown(Event):
    settings: tuple[tuple[str, str], ...]
    changed: tuple[str, ...]
    gms: tuple[int, ...]


@event
class Replaced(Event):
    how: Literal["undo", "import", "reset"]
    status: Status
    undone: str | None = None  # the public headline, as the log has it


@event
class Joined(Event):
    sheet: Sheet
    rolls: tuple[tuple[str, Roll], ...]


@event
class Added(Event):
    names: tuple[str, ...]
    kind: Kind
    hidden: bool
    heads: int | None = None
    ranger: str | None = None


@event
class Briefed(Event):
    """Enemy or hidden stats, for the GM."""

    sheets: tuple[Sheet, ...]


@event
class Edited(Event):
    names: tuple[str, ...]
    changes: tuple[tuple[str, str, str], ...]  # what, old, new


@event
class OwnerChanged(Event):
    name: str
    owner: int


Movement = Literal["removed", "revealed", "hidden", "away", "back"]


@event
class Moved(Event):
    names: tuple[str, ...]
    how: Movement


@event
class FeatureChanged(Event):
    name: str
    feature: str
    added: bool


# The turn cycle

Arrival = Literal[
    "tokens", "shared", "with_ranger", "rolled", "round_start", "next_round", "declare", "order"
]


@event
class Arrived(Event):
    names: tuple[str, ...]
    when: Arrival


@event
class EncounterStarted(Event):
    method: MethodName
    game: Game
    allies: tuple[Person, ...]
    foes: tuple[str, ...]


@event
class MethodChanged(Event):
    method: MethodName
    from_round: int
    begins: bool = False  # now taking effect, as opposed to just chosen


@event
class EncounterEnded(Event):
    rounds: int
    removed: tuple[str, ...]


@event
class Passed(Event):
    """Tokens or places that gave no turn."""

    name: str | None  # None for the shared enemy colour
    reason: Literal["spent", "nobody", "lost"]
    cause: str = ""


@event
class RoundEnded(Event):
    number: int
    empty: bool


@event
class Now(Event):
    moment: Moment


@event
class Declared(Event):
    names: tuple[str, ...]
    action: str
    magic: bool


@event
class Resorted(Event):
    names: tuple[str, ...]


# Dice, tests and wounds


@event
class Rolled(Event):
    roll: Roll
    comment: str


@event
class Tested(Event):
    who: Person
    stat: Literal["Sanity", "Luck", "Skill"]
    dice: tuple[int, int]
    target: int | None  # an enemy's is secret
    modifier: int
    passed: bool
    about: str | None = None
    luck_left: Gauge | None = None


@event
class LuckAsked(Event):
    prompt: Prompt


@event
class Damaged(Event):
    name: str
    amount: int
    health: Health
    roll: Roll | None = None
    cause: str | None = None
    felled: int = 0
    area: int = 1


@event
class Healed(Event):
    name: str
    amount: int
    health: Health
    roll: Roll


@event
class Died(Event):
    who: Person
    is_character: bool


@event
class Swing:
    name: str
    dice: tuple[int, int] | None  # None: cannot defend
    bonus: int | None  # an enemy's is secret
    weapon: str | None  # and so is this
    discarded: tuple[int, int] | None = None


Outcome = Literal["wins", "loses", "tie", "misses", "clash", "fumbles"]


@event
class Attacked(Event):
    attacker: Swing
    defender: Swing
    outcome: Outcome


@event
class Struck(Event):
    name: str
    die: int
    bonus: int
    armour: int | None  # an enemy's is secret
    doubled: bool


# Sanity, conditions and time


@event
class HorrorCalled(Event):
    call: Call
    by_gm: bool


@event
class StillToRoll(Event):
    call: Call


@event
class Drained(Event):
    name: str
    rolls: tuple[Roll, ...]
    loss: int
    sanity: Gauge


@event
class WentMad(Event):
    who: Person
    row: int
    rolled: bool


@event
class SanityChanged(Event):
    name: str
    sanity: Gauge


@event
class Afflicted(Event):
    who: Person
    condition: Affliction
    roll: Roll | None
    already: bool


@event
class Recovered(Event):
    name: str
    condition: str


@event
class TimePassed(Event):
    until: Until
    amount: int
    cut_short: bool = False  # conditions counted in turns or rounds ended with the jump
    roll: Roll | None = None


RestPlace = Literal["safe", "rough", "breather"]


@event
class RestTaken(Event):
    place: RestPlace


@event
class Rested(Event):
    sheet: Sheet
    rolls: tuple[tuple[str, Roll], ...]


@event
class BoxOpened(Event):
    row: int
    opener: str | None


@event
class BoxSecret(Event):
    row: int
    rolled: int | None
    waiting: Unsprung | None


# Inventory and Strain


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


@event
class AuctionMoved(Event):
    contest: Contest
    bidder: str | None  # None as it opens


@event
class BidOption:
    amount: int
    iv: int
    burden: Burden


@event
class BidReceipt(Event):
    name: str
    iv: int
    option: BidOption


@event
class AuctionClosed(Event):
    bids: tuple[tuple[str, int], ...]
    winner: str | None
    stakes: str | None
    yielded: str | None
