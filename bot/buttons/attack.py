"""Attacking by tapping."""

from bot.buttons import menus
from bot.buttons.action import Stamp, Tap, UnknownButton, moves, opens
from bot.buttons.fifth_edition import attack_panel
from bot.buttons.menus import paged
from bot.buttons.spells import cast_button
from bot.layout import text
from bot.layout.card import Button, Card, Menu, Option, Reply, line
from bot.layout.text import escape
from engine.content.builtin import BUILT_IN
from engine.context import Context
from engine.events.attack import Style
from engine.events.health import health_of
from engine.gear import weapons
from engine.initiative import cycle
from engine.mechanics import skills
from engine.rules import attack, handling, turns
from engine.state import arms
from engine.state.combatant import Combatant
from engine.state.table import Table

_STYLES: dict[Style, str] = {
    "unawares": "Unawares",
    "grapple": "Grapple",
    "into_melee": "Into melee",
}
_FIRST_WEAPON_MENU = (
    "sword axe knife staff hammer spear longsword mace polearm maul greatsword club unarmed shield "
    "fusil bow crossbow pistolet small-beast modest-beast large-beast gigantic-beast"
)


def targets(
    table: Table,
    ctx: Context,
    stamp: int,
    attacker: int | None = None,
    start: int = 0,
    style: Style | None = None,
) -> Card:
    who = turns.actor(table, ctx, stamp, attacker)
    everyone = [
        Option(each.name, each.id, text.health(health_of(table, each), table.game))
        for each in turns.targets(table, who)
    ]
    options = paged(everyone, start)
    if style:
        menu = Menu(f"{_STYLES[style]}…", strike_in_style.id(stamp, who.id, style), options)
        back = Button("A plain attack", choose_style.id(stamp, who.id, "plain"))
        return Card(f"Whom does {escape(who.name)} attack?", menus=[menu], buttons=[back])
    menus = [Menu("Attack…", strike.id(stamp, who.id, False), options)]
    if who.luck:
        lucky = strike.id(stamp, who.id, True)
        menus.append(Menu("Attack, testing Luck if it helps…", lucky, options))
    menus.append(_weapon_menu(table, ctx, who, stamp))
    card = Card(f"Whom does {escape(who.name)} attack?", menus=menus)
    card.notes += [f"**Special:** {escape(who.special)}"] if who.is_foe and who.special else []
    ranged = weapons.row_of(arms.in_hand(who)).ranged
    card.buttons += [
        Button(label, choose_style.id(stamp, who.id, each))
        for each, label in _STYLES.items()
        if ranged or each != "into_melee"
    ]
    if who.is_foe and skills.spells(who):
        card.buttons.append(cast_button(who.id, stamp))
    if who.is_foe and weapons.may_shoot(who):
        card.buttons.append(Button("Aim", take_aim.id(stamp)))
    return card


def _weapon_menu(table: Table, ctx: Context, who: Combatant, stamp: int) -> Menu:
    held, *others = weapons.options(who)
    placeholder = f"Change weapon from {held.name}…"
    if not (who.gear or who.parted):  # nothing is on record, so they may have anything
        every = [Option(weapon.name, weapon.id) for weapon in BUILT_IN.weapons]
        return Menu(placeholder, change_weapon.id(who.id), every)
    packed = handling.out_of_reach(table, who, others)
    cost = "may take the action" if who.ordered else "takes the action"
    options = [
        Option(item.name, item.tag, text.dotted(*item.traits, item in packed and cost))
        for item in others
    ]
    return Menu(placeholder, draw_weapon.id(stamp, who.id), options)


def _after_drawing(tap: Tap, stamp: int, who: int) -> Card:
    if tap.table[who] in cycle.yet_to_act(tap.table):
        return targets(tap.table, tap.ctx, stamp, who)
    return line("That took the action.")


@moves("wield", refresh=_after_drawing)
def draw_weapon(tap: Tap, stamp: Stamp, who: int) -> None:
    handling.change_weapon(tap.table, tap.ctx, tap.number, who)


@opens("targets")
def choose_target(tap: Tap, stamp: Stamp) -> Card:
    if "arms" not in tap.table.rules.sheet_parts:
        return attack_panel(tap, stamp, 0)
    return targets(tap.table, tap.ctx, stamp)


@moves("attack", more=lambda tap, stamp, who, _: targets(tap.table, tap.ctx, stamp, who, tap.start))
def strike(tap: Tap, stamp: Stamp, who: int, lucky: bool) -> None:
    turns.attack_on_turn(tap.table, tap.ctx, stamp, who, tap.number, lucky)


def _style(word: str) -> Style | None:
    return next((style for style in _STYLES if style == word), None)


def _styled(tap: Tap, stamp: int, who: int, style: str) -> Reply:
    card = targets(tap.table, tap.ctx, stamp, who, tap.start, _style(style))
    return Reply(private=card, in_place=True)


@opens("style")
def choose_style(tap: Tap, stamp: Stamp, who: int, style: str) -> Reply:
    return _styled(tap, stamp, who, style)


@moves("styled", more=_styled)
def strike_in_style(tap: Tap, stamp: Stamp, who: int, style: str) -> None:
    turns.attack_on_turn(tap.table, tap.ctx, stamp, who, tap.number, False, _style(style))


@moves("seize")
def seize(tap: Tap, opening: int) -> None:
    attack.seize(tap.table, tap.ctx, opening)


@moves("aim")
def take_aim(tap: Tap, stamp: Stamp) -> None:
    turns.aim(tap.table, tap.ctx, stamp)


@moves("weapon")
def change_weapon(tap: Tap, who: int) -> None:
    weapon = BUILT_IN.weapons.with_id(menus.by_id(tap, _FIRST_WEAPON_MENU))
    if weapon is None:
        raise UnknownButton
    handling.change_weapon(tap.table, tap.ctx, weapon.name, who)
