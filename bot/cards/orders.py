"""Tactics and plans."""

from bot.cards.render import Backdrop, says, shows
from bot.layout.card import Card, line
from bot.layout.orders import tactic_in_words
from bot.layout.text import listed
from engine.events.orders import (
    Held,
    LuckKept,
    PlanDropped,
    PlanFailed,
    Planned,
    TacticSet,
    TacticStuck,
)


@shows(TacticSet)
def _tactic_set(event: TacticSet, at: Backdrop) -> Card:
    said = tactic_in_words(event.tactic, event.target, event.when, event.spend)
    card = line(f"📜 **{listed(event.names, most=4)}**: {said}")
    if event.when == "deadline" and event.tactic != "manual" and not at.settings.deadline:
        card.notes.append("This table has no deadline. `when:always` plays it on every turn.")
    return card


says(Planned, "📝 On {name}'s next turn: {detail}.")
says(PlanDropped, "📝 {name} has no plan now.")
says(PlanFailed, "📝 {name}'s plan cannot be followed: {detail}.")
says(TacticStuck, "📜 {name}'s turn cannot play itself: {detail}.")
says(Held, "{name} holds.", "{name} hold.")
says(LuckKept, "{name} does not test Luck.")
