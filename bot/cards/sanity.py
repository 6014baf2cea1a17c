"""Horrors and Sanity tests."""

from bot.buttons import sanity
from bot.buttons.screen import new_screen
from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Button, Card, line
from bot.layout.text import aside, bold, escape, gauge, listed
from engine.events.sanity import (
    Call,
    Drained,
    HorrorCalled,
    HorrorWithdrawn,
    StillToRoll,
    TestedUnseen,
    Unveiled,
)
from engine.parsing import drains, names

CLOSED = "This call is closed. `/status` shows any test that is still waiting."
_NAMES_THAT_FIT = 12  # in a message's content, however long they are
HORROR = "horror:"


def roll_call(call: Call) -> str:
    waiting = [escape(w.name) + (f" (<@{w.owner}>)" if w.owner else "") for w in call.waiting]
    return f"Still to roll: {names.listed(waiting, most=_NAMES_THAT_FIT)}"


@shows(HorrorCalled)
def _horror(event: HorrorCalled, at: Backdrop) -> Card:
    call = event.call

    card = Card(
        f"😱 {escape(call.name or 'A horror')}",
        [f"Test your Sanity. The drain is {escape(call.drain)}: {_costs(call.drain, at)}."],
        colour=text.PURPLE,
        pings=at.players_of(*call.waiting),
        buttons=sanity.for_call(call, named=not event.by_gm),
    )
    if event.by_gm:
        card.content, card.live = roll_call(call), f"{HORROR}{call.id}"
    else:
        card.lines.append(f"To roll: {listed([who.name for who in call.waiting])}.")
    return card


@shows(StillToRoll)
def _still_to_roll(event: StillToRoll, at: Backdrop) -> Card:
    waiting = listed([who.name for who in event.call.waiting])
    about = escape(event.call.name or event.call.drain)
    return Card(
        notes=[f"Still to roll for {about}: {waiting}."], buttons=sanity.for_call(event.call)
    )


@shows(Drained)
def _drained(event: Drained, at: Backdrop) -> Card:
    loss = f"Loses **{event.loss}** Sanity" if event.loss else "No loss"
    working = aside(*map(text.rolled, event.rolls))
    return line(f"{loss}{working}. Now {gauge('Sanity', event.sanity)}.")


says(HorrorWithdrawn, "The call for Sanity tests is withdrawn.")


def roll_call_card(call: Call | None) -> Card:
    """The parts of a horror's card that are edited. Mentions stay lit, but edits ping nobody."""
    if call is None:
        return Card(content=CLOSED)
    waiting = [who.owner for who in call.waiting if who.owner]
    return Card(content=roll_call(call), pings=waiting, buttons=sanity.for_call(call))


def _costs(typed: str, at: Backdrop) -> str:
    drain = drains.parse(typed)
    both = at.settings.failed_drain == "adds" and str(drain.automatic) != "0"
    failure = f"{drain.automatic} + {drain.failure}" if both else drain.failure
    return escape(f"{drain.automatic} on a pass, {failure} on a failure")


@shows(TestedUnseen)
def _tested_unseen(event: TestedUnseen, at: Backdrop) -> Card:
    who = event.who
    if event.secret:
        card = line(f"🤫 {bold(who.name)} tests Sanity in secret.")
    else:
        card = line(f"{bold(who.name)} tests Sanity.")
    if event.secret and event.unknown_to_the_gm:
        card.pings, card.buttons = list(at.gms), [Button("GM: see the result", new_screen.id())]
    if event.kept_for_the_owner:
        card.buttons.append(Button(f"{who.name}: see the result", sanity.see_results.id(who.id)))
    return card


@shows(Unveiled)
def _unveiled(event: Unveiled, at: Backdrop) -> Card:
    sheet = event.sheet
    lines = [text.vitals(sheet, at.game), *map(text.described, sheet.conditions)]
    return Card(f"🌀 {escape(sheet.who.name)}, as they really are", lines, colour=text.PURPLE)
