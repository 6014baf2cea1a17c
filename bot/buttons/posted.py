"""Controls that no card posts any more. Each turns its arguments into the act that it meant."""

from bot.buttons.action import Stamp, Tap, moves, opens
from bot.buttons.acts import AnyStamp, afterwards, aimed, aiming_panel, in_place
from bot.layout.card import Card, Reply
from engine.acts.kinds import Advantage, Attack, Cast, Deed, Style, Wield
from engine.context import Context
from engine.rules import acting
from engine.state.table import Table

_STYLES: tuple[Style, ...] = ("unawares", "grapple", "into_melee")
_EDGES: tuple[Advantage | None, ...] = (None, "advantage", "disadvantage")


def targets(
    table: Table,
    ctx: Context,
    stamp: int,
    attacker: int | None = None,
    start: int = 0,
    style: Style | None = None,
) -> Card:
    act = Attack(attacker or acting.on_turn(table, ctx).id, style=style)
    return aiming_panel(Tap(table, ctx, start=start), stamp, act)


def attack_panel(tap: Tap, stamp: int, who_id: int, tag: int = 0, edge: int = 0) -> Card:
    return aiming_panel(
        tap, stamp, _d20(who_id or acting.on_turn(tap.table, tap.ctx).id, tag, edge)
    )


def _take(tap: Tap, act: Deed) -> None:
    acting.tap(tap.table, tap.ctx, aimed(tap, act))


def _styled(who: int, word: str) -> Attack:
    return Attack(who, style=next((style for style in _STYLES if style == word), None))


def _d20(who: int, tag: int, edge: int) -> Attack:
    return Attack(who, using=tag, edge=_EDGES[edge % len(_EDGES)])


def _style_panel(tap: Tap, stamp: int, who: int, style: str) -> Reply:
    return in_place(aiming_panel(tap, stamp, _styled(who, style)))


def _spell_panel(tap: Tap, stamp: int, who: int, tag: int, core: bool) -> Reply:
    return in_place(aiming_panel(tap, stamp, Cast(who, using=tag, core=core)))


@moves("attack", more=lambda tap, stamp, who, _: aiming_panel(tap, stamp, Attack(who)))
def strike(tap: Tap, stamp: Stamp, who: int, lucky: bool) -> None:
    _take(tap, Attack(who, luck=lucky))


@opens("style")
def choose_style(tap: Tap, stamp: Stamp, who: int, style: str) -> Reply:
    return _style_panel(tap, stamp, who, style)


@moves("styled", more=_style_panel)
def strike_in_style(tap: Tap, stamp: Stamp, who: int, style: str) -> None:
    _take(tap, _styled(who, style))


@moves("wield", refresh=lambda tap, stamp, who: afterwards(tap, stamp, Wield(who)))
def draw_weapon(tap: Tap, stamp: Stamp, who: int) -> None:
    acting.tap(tap.table, tap.ctx, Wield(who, using=tap.number))


@moves("d20", more=attack_panel, refresh=lambda tap, at, *act: afterwards(tap, at, _d20(*act)))
def roll_d20(tap: Tap, stamp: Stamp, who: int, tag: int, edge: int) -> None:
    _take(tap, _d20(who, tag, edge))


@opens("d20_with")
def change_attack(tap: Tap, stamp: Stamp, who: int, edge: int) -> Reply:
    return in_place(attack_panel(tap, stamp, who, tap.number, edge))


@opens("d20_edge")
def change_edge(tap: Tap, stamp: Stamp, who: int, tag: int, edge: int) -> Reply:
    return in_place(attack_panel(tap, stamp, who, tag, edge))


@opens("core")
def with_a_core(tap: Tap, stamp: AnyStamp, who: int, tag: int) -> Reply:
    return _spell_panel(tap, stamp, who, tag, core=True)


@moves("cast", more=_spell_panel)
def cast_spell(tap: Tap, stamp: AnyStamp, who: int, tag: int, core: bool) -> None:
    _take(tap, Cast(who, using=tag, core=core))
