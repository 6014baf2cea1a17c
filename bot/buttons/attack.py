"""The Attack button, and what an exchange leaves to choose."""

from bot.buttons import acts
from bot.buttons.action import Stamp, Tap, moves, opens
from bot.buttons.spells import cast_button
from bot.layout.card import Button, Card
from engine.acts.kinds import Aim, Attack, Cast
from engine.rules import acting, attack, turns
from engine.views.offers import Offers

_OPENINGS = {
    "tie": "Luck: win the tie",
    "harder": "Luck: +2 damage roll",
    "slam": "Slam, and fall too",
}


@opens("targets")
def choose_target(tap: Tap, stamp: Stamp) -> Card:
    offers = Offers(tap.table, tap.ctx, acting.on_turn(tap.table, tap.ctx).id)
    usual = offers.some(Attack, "{} has no attack on record. `/combatant edit attacks:` keeps one.")
    card = acts.aiming_panel(tap, stamp, usual[0].act)
    if offers.who.is_foe:  # these are secret, so the turn's card does not offer them
        card.buttons += [cast_button(offers.who.id, stamp)] if offers.of_kind(Cast) else []
        card.buttons += [Button("Aim", take_aim.id(stamp))] if offers.of_kind(Aim) else []
    return card


def seize_button(opening: int, name: str, kind: str, about: str = "") -> Button:
    return Button(f"{about or _OPENINGS[kind]} ({name})", seize.id(opening))


@moves("seize", of_play=True)
def seize(tap: Tap, opening: int) -> None:
    attack.seize(tap.table, tap.ctx, opening)


@moves("aim", of_play=True)
def take_aim(tap: Tap, stamp: Stamp) -> None:
    turns.aim(tap.table, tap.ctx, stamp)
