"""The controls that play a whole turn, after which play goes on by itself."""

from collections.abc import Sequence

from bot.buttons.action import Stamp, Tap, moves, opens
from bot.buttons.acts import code, decoded, whole_panel
from bot.layout.card import Button, Card, Menu, Option
from engine.events.turns import Choice
from engine.parsing import names
from engine.rules import playing, tables


def button(stamp: int, choice: Choice, *, named: bool) -> Button:
    return Button(_label(choice, named=named), one_tap.id(stamp, code(choice.act)), "primary")


def menu(stamp: int, choices: Sequence[Choice], *, named: bool) -> Menu:
    options = [Option(_label(c, named=named), code(c.act), c.about) for c in choices]
    return Menu("Other targets and actions…", one_choice.id(stamp), options)


def _label(choice: Choice, *, named: bool) -> str:
    at = names.listed(choice.targets, most=3)
    said = f"{choice.name} {at}" if choice.usual else f"{choice.name} → {at}" if at else choice.name
    return f"{choice.who}: {said}" if named else said


@moves("turn", bare=True, of_play=True)
def one_tap(tap: Tap, stamp: Stamp, coded: str) -> None:
    playing.take_turn(tap.table, tap.ctx, decoded(coded))


@moves("turn_of", bare=True, of_play=True)
def one_choice(tap: Tap, stamp: Stamp) -> None:
    playing.take_turn(tap.table, tap.ctx, decoded(tap.choice))


@moves("play_it", bare=True, of_play=True)
def play_it(tap: Tap, stamp: Stamp) -> None:
    playing.play_it(tap.table, tap.ctx)


@moves("legend", bare=True, of_play=True)
def interlope(tap: Tap, stamp: Stamp) -> None:
    playing.interlope(tap.table, tap.ctx)


@moves("play_on", bare=True, of_play=True)
def play_on(tap: Tap, stamp: Stamp) -> None:
    playing.play_on(tap.table, tap.ctx)


@moves("auto", bare=True, of_play=True)
def always(tap: Tap, stamp: Stamp) -> None:
    tables.settings(tap.table, tap.ctx, enemy_turns="auto")
    playing.play_it(tap.table, tap.ctx)


@opens("choose")
def choose(tap: Tap, stamp: Stamp) -> Card:
    return whole_panel(tap, stamp, "turn", playing.enemies_up(tap.table, tap.ctx)[0].id)
