"""Who is making a move, and what the move has had to say."""

from dataclasses import dataclass, field

from engine import limits
from engine.content.builtin import BUILT_IN
from engine.content.pack import NO_PACK, Content, Pack
from engine.errors import AskFirst, RuleError
from engine.events.base import Audience, Event
from engine.parsing.dice import Rng
from engine.state.combatant import Combatant

_WORK_OF_AN_EVENT = 40  # with its card
NOBODY = 0  # the user behind a move that a timer makes


@dataclass
class Context:
    user: int
    rng: Rng
    now: float = 0.0  # wall-clock seconds, never game time
    manages_server: bool = False

    events: list[Event] = field(default_factory=list)
    audience: Audience = Audience.TABLE
    discreet: bool = False  # answer in private, and announce separately
    show_turn: bool = False
    content: Content = BUILT_IN
    plain: bool = False  # every option given is one that a public card would repeat
    touched: list[Combatant] = field(default_factory=list)
    confirmed: bool = False  # the caller has been asked first, and said yes
    aside: bool = False  # not a step in the game, so what stands until the next change stays

    library: Pack = field(default_factory=lambda: NO_PACK)  # the caller's own
    unveiled: bool = False  # what is being told is for those behind a veil, so it may hold anything
    turn_began: int | None = None  # how many events came before the turn that is now open
    work: int = 0
    quiet: bool = False  # post nothing, unless someone is asked for something

    def ask_first(self, yes: str, template: str, *values: object) -> None:
        if not self.confirmed:
            raise AskFirst(yes, template, *values)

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
        self.events.append(event.heard_by(audience))
