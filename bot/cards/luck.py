"""Luck tests that are asked for, and what comes of them."""

from bot.cards.render import Backdrop, says, shows
from bot.layout.card import Card
from bot.layout.text import aside, bold, escape, listed
from engine.content.stakes import LuckReason
from engine.events.luck import (
    FireResisted,
    FireSet,
    Fled,
    HeadBurst,
    HeadHeld,
    HeldFirm,
    Hopeless,
    LuckAsked,
    LuckCalled,
    LuckDeclined,
    PanicComesFirst,
    Prompt,
    Resisted,
    SightKept,
    Spared,
    Spasmed,
    SpasmResisted,
    StillAfflicted,
)

_STAKES: dict[LuckReason, str] = {
    "panic": "test your Luck or flee",
    "shake_off": "test your Luck to shake it off",
    "spasm": "test your Luck against a spasm",
    "fire": "test your Luck or burn something that matters",
    "unseen": "test your Luck to keep your sight",
    "head": "test your Luck. Declining counts as failing",
    "gas": "nerve gas! Test your Luck or lose 1 Skill for good",
    "called": "test your Luck",
    "resist": "test your Luck to resist",
    "again": "test your Luck or suffer it again",
    "struggle": "test your Luck to end it",
    "hazard": "test your Luck to end it, or take d6",
    "burst": "test your Luck or it bursts",
    "death": "you are at death's door. Test your Luck to live",
}
HOPELESS = "Passing has become impossible. The GM can stop this with `/condition end`."


def asked(prompt: Prompt) -> str:
    hopeless = f" {HOPELESS}" if prompt.hopeless and prompt.reason == "shake_off" else ""
    return f"🍀 {bold(prompt.who.name)}: {_stakes(prompt)}.{hopeless}"


def _stakes(prompt: Prompt) -> str:
    return _STAKES[prompt.reason] + aside(prompt.about and escape(prompt.about))


@shows(LuckCalled)
def _luck_called(event: LuckCalled, at: Backdrop) -> Card:
    people = [prompt.who for prompt in event.prompts]
    called, card = listed([who.name for who in people]), Card(prompts=list(event.prompts))
    if event.fresh:
        card.lines, card.pings = (
            [f"🍀 **{called}**: {_stakes(event.prompts[0])}."],
            at.players_of(*people),
        )
    else:
        card.notes = [f"Still to test: {called}."]
    return card


@shows(LuckAsked)
def _luck_asked(event: LuckAsked, at: Backdrop) -> Card:
    prompt = event.prompt
    return Card(lines=[asked(prompt)], pings=at.players_of(prompt.who), prompts=[prompt])


says(Resisted, "{name} resists {detail}.")
says(HeadHeld, "{name}'s head holds.")
says(HeadBurst, "{name}'s head bursts.")
says(Spared, "{name} is not quite dead after all.")
says(HeldFirm, "{name} masters the panic, and may act.")
says(Fled, "{name} flees!")
says(StillAfflicted, "The madness keeps its grip on {name}.")
says(SpasmResisted, "{name} keeps every limb in order.")
says(Spasmed, "A spasm seizes {name} at the worst moment.")
says(FireResisted, "{name} puts the matches away.")
says(FireSet, "{name} sets light to something that matters.")
says(SightKept, "{name} learns to live with the sight.")
says(LuckDeclined, "{name} does not test Luck, and so fails at no cost in Luck.")
says(Hopeless, HOPELESS)
says(PanicComesFirst, "Panic comes first. If {name} masters it, give the command again.")
