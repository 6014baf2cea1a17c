"""What follows from passing and from failing a Luck test."""

from dataclasses import dataclass, replace
from typing import Literal

from engine.content.effects import Consequence, Effects
from engine.fields import Amount, Modifier, Name, Text

LuckReason = Literal[
    "panic", "shake_off", "spasm", "fire", "unseen", "head", "gas",
    "called", "resist", "again", "struggle", "hazard", "burst", "death",
]  # fmt: skip
BLINDING_DAMAGE = "3d6"


@dataclass(frozen=True)
class Verdict:
    says: Name | None = None  # the beat of a brief event
    # The condition that asked for the test ends, strikes afresh, or does its hazard's damage.
    grip: Literal["ends", "strikes", "harms", "holds"] | None = None
    action: Literal["allowed", "lost"] | None = None
    revives: bool = False
    endures: Consequence | None = None  # it lasts, but is spared its onset
    suffers: Consequence | None = None
    wounds: Amount | None = None
    skill: Modifier = 0  # for good
    finds: Text | None = None
    death: Literal["reprievable", "final"] | None = None
    spreads: tuple[Text, Consequence] | None = None  # a question for the GM, and what they catch


@dataclass(frozen=True)
class Stakes:
    passed: Verdict = Verdict()
    failed: Verdict = Verdict()

    @property
    def matter(self) -> bool:
        """Whether the result changes anything that the bot keeps."""
        return any(replace(each, says=None) != Verdict() for each in (self.passed, self.failed))

    @property
    def mortal(self) -> bool:
        return self.failed.death is not None


_BLIND = Consequence("Blind", lasts="permanent", entry="blind")
_BURST = "Who is near the head?", Consequence("The bursting head", effects=Effects(wounds="2d6"))
_SPARED = Consequence(
    "Out of the scene",
    "Left for dead: turns are lost, and nothing more can harm them.",
    "scene",
    Effects(loses_turns=True, invulnerable=True),
    entry="spared",
)

USUAL: dict[LuckReason, Stakes] = {
    "called": Stakes(),
    "resist": Stakes(Verdict("Resisted")),
    "panic": Stakes(Verdict("holds_firm", action="allowed"), Verdict("flees", action="lost")),
    "shake_off": Stakes(Verdict(grip="ends"), Verdict("still_afflicted", grip="holds")),
    "spasm": Stakes(Verdict("no_spasm"), Verdict("spasm")),
    "fire": Stakes(Verdict("resists_fire"), Verdict("sets_fire")),
    "unseen": Stakes(Verdict("keeps_sight"), Verdict(suffers=_BLIND, wounds=BLINDING_DAMAGE)),
    "head": Stakes(
        Verdict("ruby", finds="nose-sized ruby"), Verdict("fright", death="reprievable")
    ),
    "gas": Stakes(Verdict("dodges_gas"), Verdict("gassed", skill=-1)),
    "again": Stakes(Verdict("Resisted"), Verdict(grip="strikes")),
    "struggle": Stakes(Verdict(grip="ends")),
    "hazard": Stakes(Verdict(grip="ends"), Verdict(grip="harms")),
    "burst": Stakes(Verdict("HeadHeld"), Verdict("HeadBurst", death="reprievable", spreads=_BURST)),
    "death": Stakes(Verdict("Spared", revives=True, suffers=_SPARED), Verdict(death="final")),
}


def of_resisting(what: Consequence) -> Stakes:
    """Whoever resists something that strikes every turn is still in it."""
    lingers = what.lasts and what.effects.turn_test == "again"
    return Stakes(Verdict("Resisted", endures=what if lingers else None), Verdict(suffers=what))
