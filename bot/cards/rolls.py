"""Plain rolls, and tests under a score."""

from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Card, line
from bot.layout.text import aside, dotted, escape, number, signed
from engine import limits
from engine.events.rolls import Commented, Rolled, Tested


@shows(Rolled)
def _rolled(event: Rolled, at: Backdrop) -> Card:
    roll = event.roll
    thrown = f": {text.faces(roll)}" if sum(map(len, roll.faces)) <= 2 * limits.DICE else ""
    working = f"🎲 {escape(str(roll.dice))}{thrown} = **{number(roll.total)}**"
    return line(dotted(working, escape(event.comment)))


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
