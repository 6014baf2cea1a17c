"""Answering a horror, and picking a source."""

from bot.buttons import menus
from bot.buttons.action import Tap, moves, opens
from bot.layout import text
from bot.layout.card import Button, Card, Menu, Option
from bot.layout.luck import secret_test
from bot.layout.text import escape
from engine.events.base import gauge
from engine.events.sanity import Call
from engine.parsing import names
from engine.parsing.drains import SOURCES
from engine.rules import roster, sanity


def for_call(call: Call, *, named: bool = False, withdrawable: bool = False) -> list[Button]:
    which = f": {call.name or call.drain}" if named else ""
    buttons = [
        Button(f"Test Sanity{which}", face.id(call.id), "primary"),
        Button(f"Roll for the rest{which}", roll_for_the_rest.id(call.id)),
        Button(f"Withdraw{which}", withdraw.id(call.id)),
    ]
    return buttons if withdrawable else buttons[:2]


def source_menu(who: int, name: str, *, secret: bool) -> Card:
    options = [Option(source, names.slug(source), drain) for source, drain in SOURCES.items()]
    return Card(
        f"What has {escape(name)} seen?",
        notes=["Pick a source, or type any drain: `/sanity source:1/d6`."],
        colour=text.PURPLE,
        menus=[Menu("The source of the horror", pick_source.id(who, secret), options)],
    )


@moves("source")
def pick_source(tap: Tap, who: int, secret: bool) -> None:
    source = menus.by_id(tap, "dead-body butchered-body ghost body-horror cutroika")
    sanity.sanity(tap.table, tap.ctx, source.replace("-", " "), who, secret)


@moves("face")
def face(tap: Tap, horror: int) -> None:
    sanity.face(tap.table, tap.ctx, horror)


@moves("rest_roll")
def roll_for_the_rest(tap: Tap, horror: int) -> None:
    sanity.roll_for_the_rest(tap.table, tap.ctx, horror)


@moves("withdraw")
def withdraw(tap: Tap, horror: int) -> None:
    sanity.withdraw(tap.table, tap.ctx, horror)


@moves("unveil")
def unveil(tap: Tap, who: int) -> None:
    roster.reveal(tap.table, tap.ctx, who)


@opens("sanity_results")
def see_results(tap: Tap, who: int) -> Card:
    tested = sanity.results(tap.table, tap.ctx, who)
    return Card(
        f"Sanity tests rolled for {escape(tested.name)}",
        [*map(secret_test, tested.sanity_tests)] or ["There are none."],
        [f"Now {text.gauge('Sanity', gauge(tested.sanity))}."],
        colour=text.PURPLE,
    )
