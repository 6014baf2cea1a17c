"""Casting, and what comes of it."""

from bot.buttons.spells import near_menu
from bot.cards import health
from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Card
from bot.layout.text import aside, dotted, escape, listed, number, signed
from engine.events.health import Damaged, Struck
from engine.events.spells import (
    Cast,
    CastMute,
    Caught,
    CoreBackfired,
    CoreCracked,
    CorpseBurst,
    CorpseWalks,
    CorpseWalksForGood,
    FalloutLeft,
    Mishapped,
    NobodyCaught,
    SpellStrayed,
    SpiritEvicted,
)
from engine.parsing import names


@shows(Cast)
def _cast(event: Cast, at: Backdrop) -> Card:
    return cast_card(event, None, None, at)


def cast_card(event: Cast, struck: Struck | None, wound: Damaged | None, at: Backdrop) -> Card:
    first, second = event.dice
    thrown = f"{first} + {second} = {first + second}"
    if event.total is not None and event.adds:
        thrown = f"{first} + {second} + {number(event.total)} = {first + second + event.total}"
    elif event.total is not None:
        thrown += f" against {number(event.total)}"
    thrown += aside(f"after {signed(event.modifier)}" if event.modifier else None)
    double = "double 6!" if event.dice == (6, 6) else None
    double = "double 1 always works" if event.dice == (1, 1) and event.passed else double
    lines = [dotted(thrown, double, health.damage_dice(struck, wound))]
    lines += [f"*{escape(event.rule)}*"] if event.passed and event.rule and not wound else []
    spell = f"✨ {names.possessive(escape(event.who.name))} {escape(event.spell)}"
    if wound:
        title = f"{spell} hits {escape(wound.name)} for {wound.amount}{health.result(wound, at)}"
    elif not event.passed:
        title = f"{spell} fails"
    elif event.targets:
        title = f"{spell} works on {listed(event.targets, most=3)}"
    else:
        title = f"{spell} works"
    return Card(title, lines, colour=text.PURPLE, rank=1)


@shows(Mishapped)
def _mishapped(event: Mishapped, at: Backdrop) -> Card:
    return Card(f"🙀 Oops! {escape(event.name)} (d66 {event.row})", [escape(event.rule or "")])


@shows(FalloutLeft)
def _fallout(event: FalloutLeft, at: Backdrop) -> Card:
    return Card(menus=[near_menu(event.near)], pings=list(at.gms))


says(Caught, "{detail} takes hold of {name}.")
says(NobodyCaught, "{name} touches nobody else.")
says(CastMute, "⚠️ {name} cannot speak. The GM decides whether this stands, and can `/undo` it.")
says(CoreCracked, "{name} cracks a plasmic core.")
says(CoreBackfired, "The cracked core goes off in {name}'s hand.")
says(SpellStrayed, "It is {name}: *{detail}*")
says(SpiritEvicted, "{name} is beaten, and the spirit is cast out.")
says(CorpseBurst, "The corpse bursts.")
says(CorpseWalks, "The corpse walks, for a day.")
says(CorpseWalksForGood, "The corpse walks, for good.")
