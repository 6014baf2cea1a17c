"""Conditions beginning and ending."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from bot.buttons import madness
from bot.cards.render import Backdrop, shows
from bot.layout import text
from bot.layout.card import Card, line
from bot.layout.text import aside, bold, dotted, escape
from engine.events.base import Event
from engine.events.conditions import Afflicted, Recovered
from engine.events.fifth_edition import CONCENTRATING
from engine.parsing import names


@shows(Afflicted)
def _afflicted(event: Afflicted, at: Backdrop) -> Card:
    condition = event.condition
    unsaid = condition.skill or not condition.rule or condition.effects.prone
    effects = text.mechanics(condition) if unsaid else []
    working = aside(
        text.rolled(event.roll), "the longer duration stands" if event.already else None
    )
    lasts = dotted(text.time_left(condition) + working, *effects)
    if condition.effects.fifth and condition.rule:
        lasts += f". {escape(condition.rule).removesuffix('.')}"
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


def together(events: Sequence[Event]) -> list[Event]:
    """What begins or ends in the same way for several, one after another, is told once."""
    told = []
    for _, group in itertools.groupby(_without_the_implied(events), _likeness):
        first, *rest = group
        if isinstance(first, Afflicted) and rest:
            called = [each.who.name for each in (first, *rest) if isinstance(each, Afflicted)]
            first = replace(first, who=replace(first.who, name=names.listed(called)))
        elif isinstance(first, Recovered) and rest:
            called = [each.name for each in (first, *rest) if isinstance(each, Recovered)]
            first = replace(first, name=names.listed(called))
        told.append(first)
    return told


def _without_the_implied(events: Sequence[Event]) -> list[Event]:
    """That a spell ends says that its caster's concentration has."""
    ended = [each for each in events if isinstance(each, Recovered)]
    implied = {(each.audience, CONCENTRATING + each.condition) for each in ended}
    return [
        each
        for each in events
        if not (isinstance(each, Recovered) and (each.audience, each.condition) in implied)
    ]


def _likeness(event: Event) -> object:
    if isinstance(event, Recovered):
        return event.audience, event.condition
    if isinstance(event, Afflicted) and event.condition.effects.fifth and not event.roll:
        return event.audience, event.already, replace(event.condition, id=0)
    return object()
