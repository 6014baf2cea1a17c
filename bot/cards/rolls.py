"""Plain rolls, and tests under a score."""

from bot.buttons import random_tables
from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Button, Card, line
from bot.layout.text import aside, dotted, escape, number, signed
from engine import limits
from engine.events.base import Audience
from engine.events.rolls import Commented, Rolled, TableRolled, Tested
from engine.parsing import names


@shows(Rolled)
def _rolled(event: Rolled, at: Backdrop) -> Card:
    roll = event.roll
    thrown = f": {text.faces(roll)}" if sum(map(len, roll.faces)) <= 2 * limits.DICE else ""
    working = f"🎲 {escape(str(roll.dice))}{thrown} = **{number(roll.total)}**"
    return line(dotted(working, escape(event.comment)))


@shows(TableRolled)
def _table_rolled(event: TableRolled, at: Backdrop) -> Card:
    result = escape(event.text) or f"Nothing: the table has no row for {number(event.roll.total)}."
    card = Card(f"🎲 {escape(event.name)}", [result], colour=text.GOLD)
    rolls = (event.roll, *event.within)
    card.notes.append(dotted(*(f"{escape(str(r.dice))} = {number(r.total)}" for r in rolls)))
    if event.missing:
        card.notes.append(f"Not in the library: {text.listed(event.missing)}.")
    if event.cut_short:
        card.notes.append(
            f"I stop at {limits.RANDOM_DEPTH} tables deep, {limits.RANDOM_TABLES} in all, "
            f"or {limits.RANDOM_DICE} rolls."
        )
    if event.monsters:
        card.buttons.append(random_tables.start_button(event.monsters))
    secret = event.audience is Audience.SECRET
    again = random_tables.roll_in_secret if secret else random_tables.roll
    card.buttons.append(Button("Roll again", again.id(names.tag(event.name))))
    return card


def under(event: Tested) -> str:
    first, second = event.dice
    against = "" if event.target is None else f" against {number(event.target)}"
    modified = aside(f"after {signed(event.modifier)}" if event.modifier and against else None)
    double = " Double 6 always fails." if event.dice == (6, 6) else ""
    return f"{first} + {second} = {first + second}{against}{modified}.{double}"


@shows(Tested)
def _tested(event: Tested, at: Backdrop) -> Card:
    about = f": {escape(event.about)}" if event.about else ""
    result = "✅ **Passes**" if event.passed else "❌ **Fails**"
    lines = [f"{result}: {under(event)}"]
    if event.luck_left:
        lines.append(f"Now {text.gauge('Luck', event.luck_left)}.")
    title = f"{text.named(event.who)} tests {event.stat}{about}"
    return Card(title, lines, colour=text.colour_of(event.who))


says(Commented, "💬 {detail}")
