"""Attacking by tapping."""

from bot.buttons import menus
from bot.buttons.action import Stamp, Tap, UnknownButton, moves, opens
from bot.buttons.menus import paged
from bot.cards import text
from bot.cards.card import Card, Menu, Option
from bot.cards.text import escape
from engine.context import Context
from engine.events.health import health_of
from engine.rules import edit, turns
from engine.state.table import Table

_FIRST_WEAPON_MENU = (
    "sword axe knife staff hammer spear longsword mace polearm maul greatsword club unarmed shield "
    "fusil bow crossbow pistolet small-beast modest-beast large-beast gigantic-beast"
)


def targets(
    table: Table, ctx: Context, stamp: int, attacker: int | None = None, start: int = 0
) -> Card:
    who = turns.actor(table, ctx, stamp, attacker)
    everyone = [
        Option(each.name, each.id, text.health(health_of(table, each), table.game))
        for each in turns.targets(table, who)
    ]
    options = paged(everyone, start)
    menus = [Menu("Attack…", strike.id(stamp, who.id, False), options)]
    if who.luck:
        lucky = strike.id(stamp, who.id, True)
        menus.append(Menu("Attack, testing Luck if it helps…", lucky, options))
    arms = [Option(weapon.name, weapon.id) for weapon in ctx.content.weapons]
    menus.append(Menu(f"Change weapon from {who.weapon}…", change_weapon.id(who.id), arms))
    return Card(f"Whom does {escape(who.name)} attack?", menus=menus)


@opens("targets")
def choose_target(tap: Tap, stamp: Stamp) -> Card:
    return targets(tap.table, tap.ctx, stamp)


@moves("attack", more=lambda tap, stamp, who, _: targets(tap.table, tap.ctx, stamp, who, tap.start))
def strike(tap: Tap, stamp: Stamp, who: int, lucky: bool) -> None:
    turns.attack_on_turn(tap.table, tap.ctx, stamp, who, tap.number, lucky)


@moves("aim")
def take_aim(tap: Tap, stamp: Stamp) -> None:
    turns.aim(tap.table, tap.ctx, stamp)


@moves("weapon")
def change_weapon(tap: Tap, who: int) -> None:
    weapon = tap.ctx.content.weapons.with_id(menus.by_id(tap, _FIRST_WEAPON_MENU))
    if weapon is None:
        raise UnknownButton
    edit.edit(tap.table, tap.ctx, who, edit.Edits(weapon=weapon.name))
