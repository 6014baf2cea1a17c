"""Where a move happens: the stage that records it, and who is asking for it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine import limits
from engine.content.builtin import BUILT_IN
from engine.content.pack import NO_PACK, Content, Pack
from engine.errors import AskFirst, RuleError
from engine.events.base import Audience, Event
from engine.parsing.dice import Rng
from engine.state.combatant import Combatant
from engine.state.encounter import Encounter
from engine.state.notes import Note
from engine.state.table import Table

_WORK_OF_AN_EVENT = 40  # with its card
NOBODY = 0  # the user behind a move that a timer makes
_NEW: list[Any] = []  # stands for a new list, as a default


class Before(NamedTuple):
    """As much of a table as it takes to tell what has changed since."""

    fight: Encounter | None
    fighting: set[int]
    awaited: Combatant | None
    ground: int


class Stage:
    """The dice, the content, and what has been told so far. It knows no users."""

    audience = Audience.TABLE  # of an event that names none

    def __init__(self, rng: Rng, content: Content = BUILT_IN) -> None:
        self.rng = rng
        self.content = content
        self.events: list[Event] = []
        self.touched: list[Combatant] = []
        self.unveiled = False  # what is being told is a secret test's, so it may hold anything
        self.confided_to = Audience.GMS  # who is told of it meanwhile
        self.drew = False  # play has moved on to another turn
        self.playing = False  # the turn was played whole, so play goes on by itself
        self.resumed = False  # and it had been stopped for an answer
        self.stand_ins: list[int] = []  # their tactic is to play the turn now open
        self.needs_gm = False  # the act has left something for the GM to decide
        self.show_turn = False
        self.turn_began: int | None = None  # how many events came before the turn now open
        self.before: Before | None = None  # as the table was last settled
        self.work = 0

    def confidants(self, who: Combatant) -> Audience:
        """Who is told this character's secrets."""
        return Audience.GMS

    def plays_blind(self, table: Table, who: Combatant) -> bool:
        """Whether the caller acts for someone whose secrets they are not told."""
        return False

    def sees_hidden(self, table: Table) -> bool:
        """Whether a refusal may speak of someone hidden."""
        return False

    def spend(self, work: int) -> None:
        """Every table shares one thread, so no move may take long."""
        self.work += work
        if self.work > limits.MOST_WORK:
            raise RuleError(
                "That is too much for one command, so nothing changed. Do it in smaller steps, or "
                "thin the table with `/condition end` or `/combatant remove`."
            )

    def guards(self, who: Combatant) -> bool:
        """Whether their totals must be left out of what is being told."""
        return who.is_foe or (who.veil is not None and not self.unveiled)

    def touch(self, who: Combatant) -> Combatant:
        """Note whom the move has named, acted for or made."""
        self.touched.append(who)
        return who

    def tell(self, event: Event, *about: Combatant, to: Audience | None = None) -> None:
        """Record an event. Anything about a hidden combatant is for the GMs alone.

        One that says neither whom it is about nor whom it is for is about everyone touched.
        """
        self.spend(_WORK_OF_AN_EVENT)
        concerned = about or (() if to else self.touched)
        audience = Audience.GMS if any(who.hidden for who in concerned) else to or self.audience
        if self.unveiled and audience is Audience.TABLE and not event.is_outward():
            audience = self.confided_to
        self.events.append(event.heard_by(audience))


class Context(Stage):
    """A stage, with who is asking and how they are to be answered."""

    def __init__(
        self,
        user: int,
        rng: Rng,
        now: float = 0.0,
        manages_server: bool = False,
        events: list[Event] = _NEW,
        audience: Audience = Audience.TABLE,
        discreet: bool = False,
        show_turn: bool = False,
        content: Content = BUILT_IN,
        plain: bool = False,
        touched: list[Combatant] = _NEW,
        confirmed: bool = False,
        aside: bool = False,
        library: Pack = NO_PACK,
        unveiled: bool = False,
        turn_began: int | None = None,
        work: int = 0,
        quiet: bool = False,
    ) -> None:
        super().__init__(rng, content)
        self.user = user
        self.now = now  # wall-clock seconds, never game time
        self.manages_server = manages_server
        self.library = library  # the caller's own
        self.plain = plain  # every option given is one that a public card would repeat
        self.confirmed = confirmed  # the caller has been asked first, and said yes
        self.aside = aside  # it is no step in the game, so it takes no offer away
        self.discreet = discreet  # answer in private, and announce separately
        self.quiet = quiet  # post nothing, unless someone is asked for something
        self.tapped = False  # it came by a button, so a doubt costs one more tap and no typing
        self.meant: int | None = None  # whom the caller picked, on being asked which
        self.new_notes: Sequence[Note] | None = None  # they replace the table's, with the move
        # The released signature can start the stage too.
        self.events = self.events if events is _NEW else events
        self.touched = self.touched if touched is _NEW else touched
        self.audience, self.show_turn, self.unveiled = audience, show_turn, unveiled
        self.turn_began, self.work = turn_began, work

    def confidants(self, who: Combatant) -> Audience:
        return Audience.SECRET if who.confides_in(self.user) else Audience.GMS

    def plays_blind(self, table: Table, who: Combatant) -> bool:
        told = who.confides_in(self.user) or self.user in table.gms
        return self.user in (who.owner, who.deputy) and not told

    def sees_hidden(self, table: Table) -> bool:
        return self.user in table.gms

    def ask_first(self, yes: str, template: str, *values: object) -> None:
        if not self.confirmed:
            raise AskFirst(yes, template, *values)
