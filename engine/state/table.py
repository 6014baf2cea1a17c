"""A table: the whole game in one channel."""

from bisect import bisect_left
from operator import attrgetter
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from engine import limits
from engine.content import stakes
from engine.content.effects import Consequence
from engine.content.entries import Weapon
from engine.content.items import Item
from engine.content.rulesets import Game, rules_of
from engine.content.stakes import LuckReason, Stakes
from engine.errors import RuleError
from engine.fields import Count, Id, Model, Name, Score, Stat, Text, UserId
from engine.state.combatant import Combatant, fighting
from engine.state.condition import Condition
from engine.state.encounter import Encounter, MethodName, Turn
from engine.state.moulds import blank

if TYPE_CHECKING:
    from engine.games.base import Rules

FORMAT = 3
NOT_THE_GAME = {
    "gms",
    "guests",
    "serial",
    "post",
}  # undo, import, export and reset leave these alone

HEAD, WAX = 2, 4  # the rows of the box that wait to be sprung


OpeningKind = Literal["tie", "harder", "slam", "parry"]
_QUICKER_TO_SCAN = 16
_ID = attrgetter("id")
_NO_WEAPON = Weapon("None", (0, 0, 0, 0, 0, 0, 0))


class HouseRules(Model):
    enemy_tokens: Literal["shared", "named"] = "shared"
    enemy_cap: Literal["off", "on"] = "off"
    failed_drain: Literal["replaces", "adds"] = "replaces"
    skip_rows: list[int] = Field(default_factory=list)
    bidding: Literal["sealed", "open"] = "sealed"
    auction_cost: Literal["winner", "both"] = "winner"
    encumbrance: Literal["slots", "troika"] = "slots"
    luck_versus_death: Literal["off", "on"] = "off"
    death_saves: Literal["off", "on"] = "off"
    sanity: Literal["open", "private", "off"] = "open"
    nudge: Count = 0  # seconds of real time; 0 is off
    deadline: Count = 0
    enemy_turns: Literal["gm", "auto"] = "gm"


class Horror(Model):
    """A call for Sanity tests. It lasts while anyone has still to roll."""

    id: Id
    drain: Text
    name: Text | None = None
    waiting: list[Id] = Field(max_length=limits.COMBATANTS)


class LuckTest(Model):
    id: Id
    who: Id
    reason: LuckReason
    row: int | None = None  # the madness that asks for it, if the test ends with that madness
    this_turn: bool = False  # moving on declines it
    about: Text | None = None
    call: Id | None = None  # shared by those who were asked on one card
    condition: Id | None = None  # the test ends with it
    consequence: Consequence | None = None  # what is being resisted
    veiled: bool = False
    special: Stakes | None = None  # where they are not the usual ones for its reason

    @property
    def at_stake(self) -> Stakes:
        if self.special:
            return self.special
        if self.consequence:
            return stakes.of_resisting(self.consequence)
        return stakes.USUAL[self.reason]


class Opening(Model):
    """A choice that an exchange leaves. It stands until the next change."""

    id: Id
    who: Id
    kind: OpeningKind
    target: Id
    weapon: Weapon = _NO_WEAPON
    amount: Score = 0  # the bonus to the damage roll, or for `harder` the further damage
    skill: Name | None = None  # for a `parry`, the reaction. Its `amount` is the HP lost
    temporary: Count = 0  # and these are the temporary HP
    jolts: list[Stat] = Field(default_factory=list, max_length=limits.JOLTS)  # saves it called for
    left: list[Id] = Field(default_factory=list, max_length=limits.ALL_CONDITIONS)  # its conditions

    @property
    def reaction(self) -> str:
        return (self.kind == "parry" and self.skill) or ""


class Fallout(Model):
    """Something that touches those near. The GM has still to say who they are."""

    id: Id
    question: Text
    consequence: Consequence


class Auction(Model):
    id: Id
    challenger: Id
    defender: Id
    stakes: Text | None = None
    sealed: bool = True
    both_pay: bool = False
    bids: dict[Id, Count] = Field(default_factory=dict)

    @property
    def sides(self) -> tuple[int, int]:
        return self.challenger, self.defender


class Box(Model):
    """An opened box whose surprise is still to be sprung."""

    id: Id
    row: Literal[2, 4]
    opener: Id | None = None


class Wait(Model):
    since: Count  # in Unix time
    nudges: Count = 0
    endless: bool = False  # the table has been told that it has no deadline


class Post(Model):
    """The clocks of play by post. With nudges and deadlines off there are none."""

    waits: dict[Name, Wait] = Field(default_factory=dict)
    misses: Count = 0  # deadlines in a row
    due: Count | None = None  # when the next nudge or deadline is
    repaid: Count = 0  # time lost to outages before this moment has been given back
    stopped: bool = False  # a card could not be shown, so `due` is the next try
    tries: Count = 0  # to show one, in a row

    @property
    def paused(self) -> bool:
        return self.misses >= limits.MISSES

    @property
    def halted(self) -> bool:
        return self.paused or self.stopped


class Night(Model):
    """The last night's rest, which others may still share."""

    ended: Count
    sleepers: list[Id]


class Table(Model):
    format: int
    gms: list[UserId] = Field(default_factory=list, max_length=limits.GMS)
    # It only rises, so a button from an undone turn cannot act on the turn that replaces it.
    serial: Count = 0

    game: Game = "troika"
    method: MethodName = "bag"
    settings: HouseRules = Field(default_factory=blank(HouseRules))
    combatants: list[Combatant] = Field(default_factory=list, max_length=limits.COMBATANTS)
    ground: list[Item] = Field(default_factory=list)
    # On the last encounter's fallen, and a secret until they are searched.
    spoils: list[Item] = Field(default_factory=list, max_length=limits.GROUND)
    clock: Count = 0  # seconds of game time
    horrors: list[Horror] = Field(default_factory=list, max_length=limits.HORRORS)
    luck_tests: list[LuckTest] = Field(
        default_factory=list, max_length=2 * limits.WAITING_TESTS * limits.COMBATANTS
    )
    screamers: list[Id] = Field(default_factory=list)  # this scene's
    boxes: list[Box] = Field(default_factory=list)
    encounter: Encounter | None = None
    auction: Auction | None = None
    openings: list[Opening] = Field(default_factory=list, max_length=limits.OPENINGS)
    fallout: list[Fallout] = Field(default_factory=list, max_length=limits.WAITING_TESTS)
    session: Count = 0  # game sessions ended
    night: Night | None = None
    short_rest: Night | None = None  # the last, while Hit Dice can still be spent on it
    post: Post | None = None
    # GMs whom someone else appointed. Until they act as one, the table cannot use their library.
    guests: list[UserId] = Field(default_factory=list, max_length=limits.GMS)

    @property
    def fight(self) -> Encounter:
        """The encounter, for moves that need one."""
        if self.encounter is None:
            raise RuleError(
                "There is no encounter here. The GM begins one with `/encounter start`."
            )
        return self.encounter

    @property
    def fighters(self) -> list[Combatant]:
        return fighting(self.combatants)

    @property
    def turn(self) -> Turn | None:
        return self.encounter.turn if self.encounter else None

    @property
    def next_timer(self) -> int | None:
        return self.post.due if self.post else None

    @property
    def enemies(self) -> list[Combatant]:
        """Those who can use a shared enemy token. Mobs hold their own."""
        return [who for who in fighting(self.combatants) if who.kind == "enemy"]

    @property
    def party(self) -> list[Combatant]:
        """The living characters who are in the scene."""
        return [c for c in self.combatants if c.kind == "character" and c.present and not c.dead]

    @property
    def living(self) -> list[Combatant]:
        """Everyone in the scene who can still be hurt or healed."""
        there = (who for who in self.combatants if who.present and not who.dead)
        return [who for who in there if who.standing or not who.is_foe]

    @property
    def actors(self) -> list[Combatant]:
        """Whose turn it is."""
        up = turn.actors if (turn := self.turn) else []
        if len(up) > 1:
            return [who for who in self.combatants if who.id in up]
        return [who] if up and (who := self.get(up[0])) else []

    def new_id(self) -> int:
        self.serial += 1
        return self.serial

    def get(self, combatant_id: int | None) -> Combatant | None:
        # Every act does this many times, and a roster is nearly always in the order of its ids.
        everyone = self.combatants
        if len(everyone) > _QUICKER_TO_SCAN:
            at = bisect_left(everyone, combatant_id or 0, key=_ID)
            if at < len(everyone) and everyone[at].id == combatant_id:
                return everyone[at]
        for who in everyone if combatant_id else ():
            if who.id == combatant_id:
                return who
        return None

    def opening(self, opening_id: int) -> Opening:
        for opening in self.openings:
            if opening.id == opening_id:
                return opening
        raise RuleError("That chance has passed: it stood only until the next change.")

    def __getitem__(self, combatant_id: int) -> Combatant:
        who = self.get(combatant_id)
        if who is None:
            raise KeyError(combatant_id)
        return who

    @property
    def uses_iv(self) -> bool:
        return "inventory" in (self.method, self.encounter and self.encounter.method)

    @property
    def rules(self) -> "Rules":
        return rules_of(self.game)


def new_table() -> Table:
    return Table(format=FORMAT)


def counted_on(table: Table, bearer: Combatant, condition: Condition) -> Combatant:
    """Whose turns count. A caster who takes no more turns would make it endless."""
    caster = table.get(condition.whose) if condition.whose else None
    return caster if caster and caster.fights else bearer


def erase_user(table: Table, user: int) -> None:
    table.gms = [gm for gm in table.gms if gm != user]
    table.guests = [gm for gm in table.guests if gm != user]
    for who in table.combatants:
        if who.owner == user:
            who.owner = None
        if who.deputy == user:
            who.deputy = None
    if table.encounter and table.encounter.drawn_by == user:
        table.encounter.drawn_by = None
