"""5e's spells, breaths and class features, and what comes of them."""

from bot.buttons.downtime import hit_die
from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Button, Card
from bot.layout.text import dotted, escape, listed
from engine.events.fifth_edition import (
    ActionUsed,
    Immune,
    Parried,
    Recharged,
    Reminded,
    ShortRested,
    Slain,
    Stabilised,
    StoodUp,
    Unaffected,
)

_NAMED = 3
_OUT_OF_TURN = {"legendary": "a legendary action", "reaction": "a reaction", None: ""}


@shows(ActionUsed)
def _action_used(event: ActionUsed, at: Backdrop) -> Card:
    name, (mark, *verbs) = event.who.name, ("✨", "casts", "cast")
    if not event.spell:
        mark, *verbs = "⚡", "uses", "use"
    on = f" on {listed(list(event.targets), most=_NAMED)}" if event.targets else ""
    title = f"{mark} {escape(name)} {at.agree(name, *verbs)} {escape(event.name)}{on}"
    roll, save = event.roll, ""
    if event.save:
        save = f"{event.save[0].capitalize()} save{f' DC {event.save[1]}' if event.save[1] else ''}"
    working = dotted(
        _OUT_OF_TURN[event.out_of_turn],
        event.slot and f"level {event.slot} slot",
        save,
        roll and f"{text.rolled(roll) or ''} = **{roll.total}**".removeprefix(" = "),
    )
    lines = [said for said in (working, escape(event.note or "")) if said]
    return Card(title, lines, colour=text.colour_of(event.who))


@shows(ShortRested)
def _short_rested(event: ShortRested, at: Backdrop) -> Card:
    return Card(
        buttons=[
            Button(f"Hit Die: {who.name} ({left})", hit_die.id(who.id), "primary")
            for who, left in event.dice
        ]
    )


says(Immune, "{name} cannot be {detail}.")
says(Unaffected, "{name} is too strong for it.", "{name} are too strong for it.")
says(Reminded, "{name}: {detail}")
says(Recharged, "{name} has {detail} again.", "{name} have {detail} again.")
says(Stabilised, "🩹 {name} is stable.")
says(Parried, "The blow misses after all, and {name} is back at {detail}.")
says(StoodUp, "{name} stands up.", "{name} stand up.")
says(Slain, "{name} is slain outright.", "{name} are slain outright.")
