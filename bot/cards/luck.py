"""Luck tests that are asked for, and what comes of them."""

from bot.cards.render import Backdrop, says, shows
from bot.layout.card import Card
from bot.layout.luck import HOPELESS, asked, asked_of
from bot.layout.text import escape, listed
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
    LuckComesFirst,
    LuckDeclined,
    MayAct,
    MayNotAct,
    PanicComesFirst,
    Resisted,
    ResultKept,
    SightKept,
    Spared,
    Spasmed,
    SpasmResisted,
    StillAfflicted,
)


@shows(LuckCalled)
def _luck_called(event: LuckCalled, at: Backdrop) -> Card:
    people = [prompt.who for prompt in event.prompts]
    called, card = listed([who.name for who in people]), Card(prompts=list(event.prompts))
    if event.fresh:
        card.lines = [asked_of(f"**{called}**", event.prompts[0])]
        card.pings = at.players_of(*people)
    else:
        about = escape(event.prompts[0].about or "the GM's call")
        card.notes = [f"Luck ({about}). Still to test: {called}."]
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
says(LuckComesFirst, "{name} must test Luck first. Use `/luck`, and then try again.")
says(MayAct, "{name} may act.")
says(MayNotAct, "{name} may not act.")
says(ResultKept, "The Luck test of {name} is settled, and the GM has the result.")
