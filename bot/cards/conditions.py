"""Conditions beginning and ending."""

from bot.buttons import madness
from bot.cards.render import Backdrop, shows
from bot.layout import text
from bot.layout.card import Card, line
from bot.layout.text import aside, bold, dotted, escape
from engine.events.conditions import Afflicted, Recovered


@shows(Afflicted)
def _afflicted(event: Afflicted, at: Backdrop) -> Card:
    condition = event.condition
    unsaid = condition.skill or not condition.rule or condition.effects.prone
    effects = text.mechanics(condition) if unsaid else []
    working = aside(
        text.rolled(event.roll), "the longer duration stands" if event.already else None
    )
    lasts = dotted(text.time_left(condition) + working, *effects)
    name, who = bold(condition.name), escape(event.who.name)
    if condition.effects.turn_test == "again":  # it holds even those who have just resisted it
        card = line(f"{who} must resist {name} again each turn: {lasts}.")
    else:
        card = line(f"{name} on {who}: {lasts}.")
    if condition.source == "madness" and condition.until == "permanent":
        card.notes.append(
            f"Only the GM can end {condition.name}. A Width Doctor or an Oneiromancer might help."
        )
    card.menus = madness.flights(event.who, [condition])
    card.pings = list(at.gms) if card.menus else []
    return card


@shows(Recovered)
def _recovered(event: Recovered, at: Backdrop) -> Card:
    return line(f"{bold(event.condition)} ends for {escape(event.name)}.")
