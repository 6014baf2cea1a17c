"""Sanity, madness, conditions, time, rest and the box."""

from bot.cards import controls, text
from bot.cards.card import Card, Menu, Option, custom_id, line
from bot.cards.render import Setting, shows
from bot.cards.text import aside, bold, dotted, escape, gauge, listed
from engine.data.box import BOX
from engine.data.madness import ROWS
from engine.events.box import BoxOpened, BoxSecret
from engine.events.conditions import Afflicted, Recovered
from engine.events.downtime import Rested, RestPlace, RestTaken, TimePassed
from engine.events.madness import SanityChanged, WentMad
from engine.events.sanity import Call, Drained, HorrorCalled, StillToRoll
from engine.parsing import names
from engine.parsing.drains import SOURCES

CLOSED = "This call is closed. `/status` shows any test that is still waiting."
_NAMES_THAT_FIT = 12  # in a message's content, however long they are
_RESTS: dict[RestPlace, tuple[str, str]] = {
    "safe": ("🛏️ A safe night", "8 hours pass in comfort. Sanity returns."),
    "rough": ("🏕️ A rough night", "8 hours pass. Nobody regains Sanity in a place like this."),
    "breather": ("A breather", "It eases Strain, and nothing else."),
}


def source_menu(who: int, name: str, *, secret: bool) -> Card:
    options = [
        Option(source, index, drain) for index, (source, drain) in enumerate(SOURCES.items())
    ]
    return Card(
        f"What has {escape(name)} seen?",
        notes=["Pick a source, or type any drain: `/sanity source:1/d6`."],
        colour=text.PURPLE,
        menus=[Menu("The source of the horror", custom_id("source", who, secret), options)],
    )


def roll_call(call: Call) -> str:
    waiting = [escape(w.name) + (f" (<@{w.owner}>)" if w.owner else "") for w in call.waiting]
    return f"Still to roll: {names.listed(waiting, most=_NAMES_THAT_FIT)}"


@shows(HorrorCalled)
def _horror(event: HorrorCalled, at: Setting) -> Card:
    call = event.call
    automatic, _, failure = call.drain.partition("/")
    card = Card(
        f"😱 {escape(call.name or 'A horror')}",
        [
            f"Test your Sanity. The drain is {call.drain}: {automatic} on a pass, {failure} on a "
            "failure."
        ],
        colour=text.PURPLE,
        pings=at.players_of(*call.waiting),
        buttons=controls.for_call(call, named=not event.by_gm),
    )
    if event.by_gm:
        card.content = roll_call(call)
    else:
        card.lines.append(f"To roll: {listed([who.name for who in call.waiting])}.")
    return card


@shows(StillToRoll)
def _still_to_roll(event: StillToRoll, at: Setting) -> Card:
    waiting = listed([who.name for who in event.call.waiting])
    return Card(notes=[f"Still to roll: {waiting}."], buttons=controls.for_call(event.call))


@shows(Drained)
def _drained(event: Drained, at: Setting) -> Card:
    loss = f"Loses **{event.loss}** Sanity" if event.loss else "No loss"
    working = aside(*map(text.rolled, event.rolls))
    return line(f"{loss}{working}. Now {gauge('Sanity', event.sanity)}.")


@shows(WentMad)
def _went_mad(event: WentMad, at: Setting) -> Card:
    row = ROWS[event.row]
    title = (
        f"🌀 {escape(event.who.name)}: {row.name} ({'d66' if event.rolled else 'row'} {event.row})"
    )
    return Card(title, [f"*{row.story}*", row.rule], colour=text.PURPLE)


@shows(SanityChanged)
def _sanity_changed(event: SanityChanged, at: Setting) -> Card:
    return line(f"Now {gauge('Sanity', event.sanity)}.")


@shows(Afflicted)
def _afflicted(event: Afflicted, at: Setting) -> Card:
    condition = event.condition
    effects = text.mechanics(condition) if condition.skill or not condition.row else []
    working = aside(
        text.rolled(event.roll), "the longer duration stands" if event.already else None
    )
    lasts = dotted(text.time_left(condition) + working, *effects)
    card = line(f"{bold(condition.name)} on {escape(event.who.name)}: {lasts}.")
    if condition.row and condition.until == "permanent":
        card.notes.append(
            f"Only the GM can end {condition.name}. A Width Doctor or an Oneiromancer might help."
        )
    card.menus = controls.flights(event.who, [condition])
    card.pings = list(at.gms) if card.menus else []
    return card


@shows(Recovered)
def _recovered(event: Recovered, at: Setting) -> Card:
    return line(f"{bold(event.condition)} ends for {escape(event.name)}.")


@shows(TimePassed)
def _time_passed(event: TimePassed, at: Setting) -> Card:
    if event.until in ("scene", "session"):
        return Card("⏳ A new scene" if event.until == "scene" else "⏳ A new game session")
    card = Card(
        f"⏳ {text.length(event.until, event.amount)} later{aside(text.rolled(event.roll))}"
    )
    if event.cut_short:
        card.notes.append(
            "A jump ends whatever is counted in turns or rounds. `/time 1 round` steps them "
            "instead."
        )
    return card


@shows(RestTaken)
def _rest_taken(event: RestTaken, at: Setting) -> Card:
    title, said = _RESTS[event.place]
    return Card(title, [said], colour=text.GREEN)


@shows(Rested)
def _rested(event: Rested, at: Setting) -> Card:
    rolls = aside(*(f"{stat} {text.faces(roll)}" for stat, roll in event.rolls))
    return line(f"{bold(event.sheet.who.name)}: {text.vitals(event.sheet, at.game)}{rolls}")


@shows(BoxOpened)
def _box_opened(event: BoxOpened, at: Setting) -> Card:
    title = f"📦 {escape(event.opener)} opens the box" if event.opener else "📦 What's in the box?"
    return Card(title, [BOX[event.row].seen], colour=text.GOLD)


@shows(BoxSecret)
def _box_secret(event: BoxSecret, at: Setting) -> Card:
    card = Card(f"For the GM: box {event.row}", [BOX[event.row].secret.format(event.rolled)])
    if event.waiting:
        controls.offer_to_spring(card, event.waiting)
    return card
