"""Who is making a move, and what the move has had to say."""

from dataclasses import dataclass, field

from engine.content.builtin import BUILT_IN
from engine.content.pack import Content
from engine.events.base import Audience, Event
from engine.parsing.dice import Rng
from engine.state.combatant import Combatant


@dataclass
class Context:
    user: int
    rng: Rng
    now: float = 0.0  # wall-clock seconds, used only to spot two people drawing at once
    manages_server: bool = False

    events: list[Event] = field(default_factory=list)
    audience: Audience = Audience.TABLE
    discreet: bool = False  # the command's own options hold a secret
    show_turn: bool = False
    content: Content = BUILT_IN

    def tell(self, event: Event, *about: Combatant, to: Audience | None = None) -> None:
        """Record an event. Anything about a hidden combatant is for the GMs alone."""
        audience = Audience.GMS if any(who.hidden for who in about) else to or self.audience
        self.events.append(event.heard_by(audience))
