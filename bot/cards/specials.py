"""Monsters' specials, and acts that bend the rules."""

from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Card
from bot.layout.text import escape, listed
from engine.content.specials import source
from engine.events.health import Damaged
from engine.events.specials import AttacksAgain, NothingComes, OutOfTurn, PowerUsed, Rose, WillRise

_DEFENCES = {
    "immune": "immune to {}",
    "resists": "halved: resists {}",
    "vulnerable": "doubled: vulnerable to {}",
}


def defences(event: Damaged) -> list[str]:
    return [_DEFENCES[how].format(source(against)) for how, against in event.defences]


@shows(PowerUsed)
def _power_used(event: PowerUsed, at: Backdrop) -> Card:
    source, targets = escape(event.who.name), listed(event.targets, most=3)
    title = f"💥 {escape(event.power)} from {source}, at {targets}"
    return Card(title, [f"*{escape(event.rule)}*"] if event.rule else [], colour=text.RED, rank=1)


says(AttacksAgain, "{name} attacks again at once.")


says(WillRise, "{name} will rise again, unless {detail} or another attack finishes it first.")
says(Rose, "{name} rises again.")


@shows(OutOfTurn)
def _out_of_turn(event: OutOfTurn, at: Backdrop) -> Card:
    return Card(notes=[f"That was out of turn for {escape(event.name)}."])


says(NothingComes, "Nothing comes: I know no Troika! monster called {name}.")
