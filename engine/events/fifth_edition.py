"""5e attacks and death saves."""

from typing import Literal

from engine.acts.kinds import Advantage
from engine.events.base import Event, event

Blow = Literal["critical", "hit", "miss", "fumble", "unknown"]


@event
class AttackRolled(Event):
    attacker: str
    defender: str
    attack: str | None  # an enemy's is secret
    faces: tuple[int, ...]
    face: int  # the one that counts
    edge: Advantage | None
    parts: tuple[tuple[str, int], ...] | None  # of the bonus; an enemy's is secret
    ac: int | None  # and so is this
    blow: Blow
    would_deal: int | None = None  # where no AC is on record


@event
class DeathSaved(Event):
    name: str
    face: int
    passed: int
    failed: int
    owner: int | None


TO_PASS = 10
