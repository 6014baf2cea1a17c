"""The onset of a madness."""

from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Card, line
from bot.layout.text import escape, gauge
from engine.content.builtin import ROWS
from engine.events.madness import (
    Huddled,
    KnowsEverySpell,
    LaughedLast,
    LeftByWindow,
    RanAtWall,
    SanityChanged,
    SpellLearnt,
    TeethLost,
    WentMad,
)


@shows(WentMad)
def _went_mad(event: WentMad, at: Backdrop) -> Card:
    row = ROWS[event.row]
    title = (
        f"🌀 {escape(event.who.name)}: {row.name} ({'d66' if event.rolled else 'row'} {event.row})"
    )
    return Card(title, [f"*{row.story}*", row.rule], colour=text.PURPLE)


@shows(SanityChanged)
def _sanity_changed(event: SanityChanged, at: Backdrop) -> Card:
    return line(f"Now {gauge('Sanity', event.sanity)}.")


says(SpellLearnt, "{name} learns **{detail}** at rank 1.")
says(KnowsEverySpell, "{name} knows every spell already.")
says(TeethLost, "Teeth lost by {name}: {detail}.")
says(LaughedLast, "The duration die is a 6. {name} laughs last.")
says(LeftByWindow, "{name} leaves by a window, {detail} metres up.")
says(RanAtWall, "{name} runs at the wall, and will again each turn.")
says(Huddled, "{name} has nothing left to shed, and huddles.")
