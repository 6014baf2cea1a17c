"""Any act by tapping. A control carries the act, and one panel aims it."""

import dataclasses
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from pydantic import ValidationError

from bot.buttons.action import Tap, UnknownButton, moves, opens
from bot.buttons.menus import by_id, paged
from bot.layout import text
from bot.layout.card import OPTIONS, Button, Card, Menu, Option, Reply, line
from bot.layout.text import dotted, escape
from engine.acts.kinds import ACTS, Attack, Cast, Deed, Wield
from engine.content.builtin import BUILT_IN
from engine.rules import acting, handling, orders, playing, staleness
from engine.views.offers import Offer, Offers

OFF_TURN = 0  # in place of a stamp, from a sheet
NOBODY = 0  # in place of a target
AnyStamp = Annotated[int, staleness.current_if_any]

# Posted controls hold these letters for ever.
_LETTERS = {
    "who": "w", "targets": "t", "using": "u", "style": "s", "edge": "e", "luck": "l", "core": "c",
    "times": "x", "level": "v",
}  # fmt: skip
_PLANNED = "If that is no longer possible by then, the turn waits for you as usual."
_FIELDS = {letter: field for field, letter in _LETTERS.items()}


@lru_cache(maxsize=2048)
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


def aiming_panel(tap: Tap, stamp: int, act: Deed, mode: str = "act") -> Card:
    """Whom to aim it at, and the other ways to do it."""
    offers = _offers(tap, act.who, mode)
    offer, control = offers.one(act), _CONTROLS[mode]
    card = _attack_card(offers, offer) if isinstance(act, Attack) else _card(offer)
    if offer.aiming.most:
        card.menus.append(_targets(tap, offers, offer, control.id(stamp, code(act))))
    else:
        label = "Plan it" if mode == "plan" else "Cast" if isinstance(act, Cast) else "Do it"
        card.buttons.append(Button(label, control.id(stamp, code(act)), "primary"))
    for label, other in offers.manners(offer):
        if mode == "act" and isinstance(other.act, Attack) and other.act.luck:  # saves a tap
            lucky = _targets(tap, offers, other, control.id(stamp, code(other.act)))
            card.menus.append(replace(lucky, placeholder=f"{label}…"))
        else:
            card.buttons.append(Button(label, aim.id(stamp, mode, code(other.act))))
    if mode != "act":
        card.menus += _what_and_who(tap, offers, stamp, mode)
    elif isinstance(act, Attack) and not act.style:
        card.menus.append(_weapons(offers, offer, stamp))
    return card


def whole_panel(tap: Tap, stamp: int, mode: str, who: int) -> Card:
    """For choosing a whole turn. It opens on what their tactic would do."""
    offers = _offers(tap, who, mode)
    if first := offers.best() or next(iter(offers.every()), None):
        return aiming_panel(tap, stamp, first.act, mode)
    said = f"There is nothing on the sheet of {escape(offers.who.name)} that they can do now."
    return Card(lines=[said], menus=_what_and_who(tap, offers, stamp, mode))


def _offers(tap: Tap, who: int, mode: str) -> Offers:
    if mode not in _CONTROLS:
        raise UnknownButton
    declaring = mode == "turn" and tap.table.turn is None
    return Offers(tap.table, tap.ctx, who, ahead=mode == "plan" or declaring)


def _what_and_who(tap: Tap, offers: Offers, stamp: int, mode: str) -> list[Menu]:
    every = [listed(offer) for offer in offers.every()]
    menus = [Menu("Something else…", aim_chosen.id(stamp, mode, offers.who.id), paged(every, 0))]
    if mode == "turn" and offers.who.is_foe:
        menus.append(_other_enemies(tap, stamp, offers.who.id))
    return menus


def _other_enemies(tap: Tap, stamp: int, who: int, start: int = 0) -> Menu:
    others = [each for each in playing.enemies_up(tap.table, tap.ctx) if each.id != who]
    options = paged([Option(each.name, each.id) for each in others], start)
    return Menu("Someone else…", aim_another.id(stamp, who), options)


def in_place(card: Card) -> Reply:
    return Reply(private=card, in_place=True)


def listed(offer: Offer) -> Option:
    blurb = offer.blurb
    label = blurb.name if blurb.rank is None else f"{blurb.name} {blurb.rank}"
    return Option(label, code(offer.act), dotted(blurb.cost, blurb.about))


def _card(offer: Offer) -> Card:
    blurb = offer.blurb
    works = blurb.chance is not None and f"works {blurb.chance:.0%} of the time"
    notes = [said for said in [dotted(blurb.cost, works)] if said]
    return Card(f"✨ {escape(blurb.name)}", [escape(blurb.about)], notes, colour=text.PURPLE)


def _attack_card(offers: Offers, offer: Offer) -> Card:
    who = offers.who
    card = Card(f"Whom does {escape(who.name)} attack?")
    card.lines += [escape(offer.blurb.about or offer.blurb.name)]
    card.notes += [f"**Special:** {escape(who.special)}"] if who.is_foe and who.special else []
    return card


def _weapons(offers: Offers, offer: Offer, stamp: int) -> Menu:
    placeholder, who = f"Change weapon from {offer.blurb.name}…", offers.who.id
    if offers.may_name_any_weapon:
        every = [Option(weapon.name, weapon.id) for weapon in BUILT_IN.weapons]
        return Menu(placeholder, name_weapon.id(who), every)
    if others := offers.of_kind(Wield):
        return Menu(placeholder, take_chosen.id(stamp), [*map(listed, others)])
    others = [each for each in offers.of_kind(Attack) if each.blurb.name != offer.blurb.name]
    return Menu("Another attack…", aim_chosen.id(stamp, "act", who), [*map(listed, others)])


def _targets(tap: Tap, offers: Offers, offer: Offer, menu_id: str) -> Menu:
    options = [
        Option(each.name, each.id, text.health(each.health, tap.table.game))
        for each in offers.targets(offer)
    ]
    if not offer.aiming.needed:
        options.append(Option("Something else", NOBODY))
    most = min(offer.aiming.most, OPTIONS)
    placeholder = "At whom?"
    if isinstance(offer.act, Attack):
        placeholder = f"{offer.blurb.name}…" if offer.act.style else "Attack…"
    return Menu(placeholder, menu_id, paged(options, tap.start), most)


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


def _pages(mode: str) -> Callable[[Tap, int, str], Reply]:
    return lambda tap, stamp, coded: in_place(aiming_panel(tap, stamp, decoded(coded), mode))


def _more_acts(tap: Tap, stamp: int, mode: str, who: int) -> Reply:
    every = paged([listed(offer) for offer in _offers(tap, who, mode).every()], tap.start)
    return in_place(Card("More", menus=[Menu("Which?", aim_chosen.id(stamp, mode, who), every)]))


def _more_enemies(tap: Tap, stamp: int, who: int) -> Reply:
    return in_place(Card("More enemies", menus=[_other_enemies(tap, stamp, who, tap.start)]))


@opens("aim_act")
def aim(tap: Tap, stamp: AnyStamp, mode: str, coded: str) -> Reply:
    return in_place(aiming_panel(tap, stamp, decoded(coded), mode))


@opens("aim_chosen", more=_more_acts)
def aim_chosen(tap: Tap, stamp: AnyStamp, mode: str, who: int) -> Reply:
    return in_place(aiming_panel(tap, stamp, decoded(tap.choice), mode))


@opens("aim_another", more=_more_enemies)
def aim_another(tap: Tap, stamp: AnyStamp, who: int) -> Reply:
    return in_place(whole_panel(tap, stamp, "turn", tap.number))


@moves("whole", more=_pages("turn"), refresh=lambda *_: line("Played."))
def take_whole_turn(tap: Tap, stamp: AnyStamp, coded: str) -> None:
    playing.take_turn(tap.table, tap.ctx, aimed(tap, decoded(coded)))


@moves("plan", more=_pages("plan"), refresh=lambda *_: Card(notes=[_PLANNED]))
def plan(tap: Tap, stamp: AnyStamp, coded: str) -> None:
    orders.plan(tap.table, tap.ctx, aimed(tap, decoded(coded)))


@moves(
    "act",
    more=_pages("act"),
    refresh=lambda tap, stamp, coded: afterwards(tap, stamp, decoded(coded)),
)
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


# A panel ends in one act, in a whole turn after which play goes on, or in a plan for the next.
_CONTROLS = {"act": take, "turn": take_whole_turn, "plan": plan}
