"""Any act by tapping. A control carries the act, and one panel aims it."""

import dataclasses
from dataclasses import replace
from typing import Annotated

from pydantic import ValidationError

from bot.buttons.action import Tap, UnknownButton, moves, opens
from bot.buttons.menus import by_id, paged
from bot.layout import text
from bot.layout.card import OPTIONS, Button, Card, Menu, Option, Reply
from bot.layout.text import dotted, escape
from engine.acts.kinds import ACTS, Attack, Deed, Wield
from engine.content.builtin import BUILT_IN
from engine.rules import acting, handling, staleness
from engine.views.offers import Offer, Offers

OFF_TURN = 0  # in place of a stamp, from a sheet
NOBODY = 0  # in place of a target
AnyStamp = Annotated[int, staleness.current_if_any]

# Posted controls hold these letters for ever.
_LETTERS = {
    "who": "w", "targets": "t", "using": "u", "style": "s", "edge": "e", "luck": "l", "core": "c",
}  # fmt: skip
_FIELDS = {letter: field for field, letter in _LETTERS.items()}


def code(act: Deed) -> str:
    """Such as `attack.w3.t7`, for a custom_id or a menu's value."""
    words = [getattr(act, "kind")]  # noqa: B009
    for field in dataclasses.fields(act):
        if field.name != "kind" and (value := getattr(act, field.name)) != field.default:
            spelt = "_".join(map(str, value)) if isinstance(value, tuple) else value
            words.append(f"{_LETTERS[field.name]}{1 if spelt is True else spelt}")
    return ".".join(words)


def decoded(coded: str) -> Deed:
    kind, *words = coded.split(".")
    try:
        fields: dict[str, object] = {_FIELDS[word[:1]]: _value(word[1:]) for word in words}
        if "targets" in fields:
            fields["targets"] = str(fields["targets"]).split("_")
        return ACTS.validate_python({"kind": kind, **fields})
    except (KeyError, ValidationError):
        raise UnknownButton from None


def _value(spelt: str) -> int | str:
    return int(spelt) if spelt.isdecimal() else spelt


def aiming_panel(tap: Tap, stamp: int, act: Deed) -> Card:
    """Whom to aim it at, and the other ways to do it."""
    offers = Offers(tap.table, tap.ctx, act.who)
    offer = offers.one(act)
    card = _attack_card(offers, offer, stamp) if isinstance(act, Attack) else _card(offer)
    if offer.aiming.most:
        card.menus.insert(0, _targets(tap, offers, offer, stamp, _placeholder(offer)))
    else:
        card.buttons.append(Button(_verb(offer), take.id(stamp, code(act)), "primary"))
    for label, other in offers.manners(offer):
        if isinstance(other.act, Attack) and other.act.luck:  # common enough to save the tap
            card.menus.insert(1, _targets(tap, offers, other, stamp, f"{label}…"))
        else:
            card.buttons.append(Button(label, aim.id(stamp, code(other.act))))
    return card


def in_place(card: Card) -> Reply:
    return Reply(private=card, in_place=True)


def listed(offer: Offer) -> Option:
    blurb = offer.blurb
    label = blurb.name if blurb.rank is None else f"{blurb.name} {blurb.rank}"
    return Option(label, code(offer.act), dotted(blurb.cost, blurb.about))


def _verb(offer: Offer) -> str:
    return type(offer.act).__name__


def _placeholder(offer: Offer) -> str:
    if not isinstance(offer.act, Attack):
        return "At whom?"
    return f"{offer.blurb.name}…" if offer.act.style else "Attack…"


def _card(offer: Offer) -> Card:
    blurb = offer.blurb
    works = blurb.chance is not None and f"works {blurb.chance:.0%} of the time"
    notes = [said for said in [dotted(blurb.cost, works)] if said]
    return Card(f"✨ {escape(blurb.name)}", [escape(blurb.about)], notes, colour=text.PURPLE)


def _attack_card(offers: Offers, offer: Offer, stamp: int) -> Card:
    who = offers.who
    card = Card(f"Whom does {escape(who.name)} attack?")
    card.lines += [escape(offer.blurb.about)] if offer.blurb.about else []
    card.notes += [f"**Special:** {escape(who.special)}"] if who.is_foe and who.special else []
    placeholder = f"Change weapon from {offer.blurb.name}…"
    if isinstance(offer.act, Attack) and offer.act.style:
        return card
    if offers.may_name_any_weapon:
        every = [Option(weapon.name, weapon.id) for weapon in BUILT_IN.weapons]
        card.menus.append(Menu(placeholder, name_weapon.id(who.id), every))
    elif others := offers.of_kind(Wield):
        card.menus.append(Menu(placeholder, take_chosen.id(stamp), [*map(listed, others)]))
    else:
        others = [each for each in offers.of_kind(Attack) if each.blurb.name != offer.blurb.name]
        card.menus.append(Menu("Another attack…", aim_chosen.id(stamp), [*map(listed, others)]))
    return card


def _targets(tap: Tap, offers: Offers, offer: Offer, stamp: int, placeholder: str) -> Menu:
    options = [
        Option(each.name, each.id, text.health(each.health, tap.table.game))
        for each in offers.targets(offer)
    ]
    if not offer.aiming.needed:
        options.append(Option("Something else", NOBODY))
    most = min(offer.aiming.most, OPTIONS)
    return Menu(placeholder, take.id(stamp, code(offer.act)), paged(options, tap.start), most)


def aimed(tap: Tap, act: Deed) -> Deed:
    """At whoever was chosen from the menu."""
    chosen = tuple(each for each in tap.numbers if each != NOBODY)
    return replace(act, targets=chosen) if chosen else act


def afterwards(tap: Tap, stamp: int, act: Deed) -> Card | None:
    """The attack panel stays while there is an attack to make."""
    table = tap.table
    same_turn = table.encounter is not None and table.encounter.stamp == stamp
    if not (same_turn and isinstance(act, Attack | Wield) and table.get(act.who)):
        return None
    attacks = Offers(table, tap.ctx, act.who).of_kind(Attack)
    if not attacks:
        return Card(lines=["That took the action."]) if isinstance(act, Wield) else None
    same = (each for each in attacks if getattr(each.act, "using", None) == act.using)
    return aiming_panel(replace(tap, start=0), stamp, next(same, attacks[0]).act)


def _page(tap: Tap, stamp: int, coded: str) -> Reply:
    return in_place(aiming_panel(tap, stamp, decoded(coded)))


@opens("aim_act")
def aim(tap: Tap, stamp: AnyStamp, coded: str) -> Reply:
    return _page(tap, stamp, coded)


@opens("aim_chosen")
def aim_chosen(tap: Tap, stamp: AnyStamp) -> Reply:
    return _page(tap, stamp, tap.choice)


@moves("act", more=_page, refresh=lambda tap, stamp, coded: afterwards(tap, stamp, decoded(coded)))
def take(tap: Tap, stamp: AnyStamp, coded: str) -> None:
    acting.tap(tap.table, tap.ctx, aimed(tap, decoded(coded)))


@moves("act_chosen", refresh=lambda tap, stamp: afterwards(tap, stamp, decoded(tap.choice)))
def take_chosen(tap: Tap, stamp: AnyStamp) -> None:
    acting.tap(tap.table, tap.ctx, decoded(tap.choice))


_FIRST_WEAPON_MENU = (
    "sword axe knife staff hammer spear longsword mace polearm maul greatsword club unarmed shield "
    "fusil bow crossbow pistolet small-beast modest-beast large-beast gigantic-beast"
)


@moves("weapon")
def name_weapon(tap: Tap, who: int) -> None:
    weapon = BUILT_IN.weapons.with_id(by_id(tap, _FIRST_WEAPON_MENU))
    if weapon is None:
        raise UnknownButton
    handling.change_weapon(tap.table, tap.ctx, weapon.name, who)
