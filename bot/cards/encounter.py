"""Encounters beginning, changing method and ending."""

from bot.buttons.downtime import rest_briefly, take_rest
from bot.buttons.spoils import search_button
from bot.cards.render import Backdrop, shows
from bot.cards.turns import METHODS
from bot.layout import text
from bot.layout.card import Button, Card, line
from bot.layout.text import dotted, listed, plural
from engine.content.rulesets import rules_of
from engine.events.encounter import EncounterEnded, EncounterStarted, MethodChanged
from engine.parsing import names


@shows(EncounterStarted)
def _started(event: EncounterStarted, at: Backdrop) -> Card:
    allies = names.listed([text.named(who) for who in event.allies], most=12)
    foes = f"🔴 {listed(event.foes, most=12)}" if event.foes else ""
    rules = dotted(METHODS[event.method], rules_of(event.game).title)
    lines = [part for part in (rules, allies, foes) if part]
    return Card("⚔️ The encounter begins", lines, colour=text.GOLD, rank=2)


@shows(EncounterEnded)
def _ended(event: EncounterEnded, at: Backdrop) -> Card:
    card = Card("The encounter is over", colour=text.GOLD)
    if event.rounds:
        card.lines.append(f"It lasted {plural(event.rounds, 'round')}.")
    card.buttons += [
        *([search_button()] if event.spoils else []),
        Button("GM: a safe night", take_rest.id(True)),
    ]
    if at.settings.sanity != "off":  # the two nights differ in nothing else
        card.buttons.append(Button("GM: a rough night", take_rest.id(False)))
    if at.rules.has_short_rests:
        card.buttons.append(Button("GM: a short rest", rest_briefly.id()))
    if event.removed:
        card.lines.append(f"Gone from the table: {listed(event.removed)}.")
    return card


@shows(MethodChanged)
def _method(event: MethodChanged, at: Backdrop) -> Card:
    if event.begins:
        return line(f"Round {event.from_round} uses the new method: **{METHODS[event.method]}**.")
    if event.at_once:
        return line(f"From this round (round {event.from_round}): **{METHODS[event.method]}**.")
    return line(f"From the next round (round {event.from_round}): **{METHODS[event.method]}**.")
