"""Casting by tapping: the button, the spell, the target."""

from bot.buttons.action import Tap, moves, opens
from bot.buttons.acts import NOBODY, OFF_TURN, AnyStamp, aiming_panel, decoded, in_place, listed
from bot.buttons.menus import paged
from bot.layout import text
from bot.layout.card import OPTIONS, Button, Card, Menu, Option, Reply
from bot.layout.text import escape
from engine.acts.kinds import Cast
from engine.events.spells import Near, near
from engine.rules import acting, permits, spells
from engine.views.offers import Offers


def cast_button(who: int, stamp: int = OFF_TURN) -> Button:
    return Button("Cast", choose_spell.id(stamp, who))


def near_menu(near: Near, start: int = 0) -> Menu:
    options = [Option("Nobody", NOBODY), *(Option(who.name, who.id) for who in near.among)]
    return Menu(f"GM: {near.question}", catch.id(near.id), paged(options, start), most=OPTIONS)


def spellbook(tap: Tap, stamp: int, who: int) -> Card:
    offers = Offers(tap.table, tap.ctx, who or acting.on_turn(tap.table, tap.ctx).id)
    options = [listed(each) for each in offers.some(Cast, "{} knows no spells.")]
    menu = Menu("Which spell?", pick_spell.id(stamp, offers.who.id), paged(options, tap.start))
    return Card(f"What does {escape(offers.who.name)} cast?", menus=[menu], colour=text.PURPLE)


def _more_near(tap: Tap, fallout: int) -> Card:
    permits.say_who_is_near(tap.table, tap.ctx)
    waiting = [near(tap.table, each) for each in tap.table.fallout if each.id == fallout]
    return Card("More who may be near", menus=[near_menu(each, tap.start) for each in waiting])


@opens("spells")
def choose_spell(tap: Tap, stamp: AnyStamp, who: int) -> Card:
    return spellbook(tap, stamp, who)


@opens("spell", more=spellbook)
def pick_spell(tap: Tap, stamp: AnyStamp, who: int) -> Reply:
    """A menu from before acts gives only the spell's tag."""
    act = Cast(who, using=tap.number) if tap.choice.isdecimal() else decoded(tap.choice)
    return in_place(aiming_panel(tap, stamp, act))


@moves("near", more=_more_near)
def catch(tap: Tap, fallout: int) -> None:
    spells.catch(tap.table, tap.ctx, fallout, [each for each in tap.numbers if each != NOBODY])
