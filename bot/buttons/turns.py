"""The turn card's controls."""

from bot.buttons.action import Stamp, Tap, moves, opens
from bot.buttons.attack import choose_target, take_aim
from bot.buttons.declare import ask_declare
from bot.buttons.menus import people
from bot.buttons.sheet import show_sheet
from bot.buttons.spells import cast_button
from bot.cards.card import Button, Card, Menu
from bot.cards.text import bold, escape
from engine.context import Context
from engine.events.turns import Moment
from engine.mechanics import access
from engine.rules import turns
from engine.state.table import Table
from engine.views.turns import moment


def draw(stamp: int) -> Button:
    return Button("Draw", next_turn.id(stamp), "primary")


def for_moment(moment: Moment) -> list[Button]:
    stamp = moment.stamp
    if moment.phase == "declare":
        awaited, key = moment.actors[0], (moment.encounter, moment.round)
        buttons = [
            Button("Declare", ask_declare.id(*key, False, False), "primary"),
            Button("Declare magic", ask_declare.id(*key, True, False)),
        ]
        if awaited.group:
            buttons.append(Button("Declare for the group", ask_declare.id(*key, False, True)))
        return [*buttons, Button("Pass", next_turn.id(stamp)), *_gear(moment)]
    offered = [
        (moment.can_attack, Button("Attack", choose_target.id(stamp))),
        (moment.can_attack and moment.can_cast, cast_button(0, stamp)),
        (moment.can_rise, Button("Get up", get_up.id(stamp))),
        (moment.can_delay, Button("Delay", delay.id(stamp))),
        (moment.can_attack and moment.can_aim, Button("Aim", take_aim.id(stamp))),
        (moment.has_special, Button("GM: special", show_special.id(stamp))),
    ]
    return [draw(stamp), *(button for legal, button in offered if legal), *_gear(moment)]


def _gear(moment: Moment) -> list[Button]:
    bearers = [sheet.who for sheet in moment.actors if sheet.stats and sheet.stats.items]
    return [
        Button(f"Gear: {who.name}" if len(moment.actors) > 1 else "Gear", show_sheet.id(who.id))
        for who in bearers[:3]
    ]


def who_acts(moment: Moment, start: int = 0) -> Menu:
    return people("GM: who acts?", pick.id(moment.stamp), moment.candidates, start)


def more_enemies(table: Table, ctx: Context, stamp: int, start: int) -> Card:
    access.require_gm(table, ctx, "pick who acts")
    return Card("More enemies", menus=[who_acts(moment(table), start)])


@moves("draw", bare=True)
def next_turn(tap: Tap, stamp: Stamp) -> None:
    turns.draw(tap.table, tap.ctx, stamp)


@moves("anyway")
def draw_anyway(tap: Tap, stamp: Stamp) -> None:
    turns.draw(tap.table, tap.ctx, stamp, anyway=True)


@moves("rise")
def get_up(tap: Tap, stamp: Stamp) -> None:
    turns.get_up(tap.table, tap.ctx, stamp)


@moves("delay")
def delay(tap: Tap, stamp: Stamp) -> None:
    turns.delay(tap.table, tap.ctx, stamp)


@moves("pick", more=lambda tap, stamp: more_enemies(tap.table, tap.ctx, stamp, tap.start))
def pick(tap: Tap, stamp: Stamp) -> None:
    turns.pick(tap.table, tap.ctx, stamp, tap.number)


@opens("special")
def show_special(tap: Tap, stamp: Stamp) -> Card:
    access.require_gm(tap.table, tap.ctx, "see that")
    special = [who for who in tap.table.actors if who.is_foe]
    return Card(lines=[f"{bold(who.name)}: {escape(who.special or 'none')}" for who in special])
