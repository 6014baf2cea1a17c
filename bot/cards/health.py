"""Wounds, healing and death."""

from bot.buttons.bestiary import fell
from bot.buttons.characters import ask_join
from bot.buttons.skill import tend
from bot.cards.render import Backdrop, says, shows
from bot.cards.specials import defences
from bot.layout import text
from bot.layout.card import Button, Card, line, merge
from bot.layout.text import aside, bold, escape, in_words
from engine.events.health import (
    Bolstered,
    Damaged,
    DecoyHit,
    Died,
    Healed,
    MoraleDue,
    Paid,
    StillDying,
    Struck,
    Unharmed,
)

# By whether it is a mob that is hurt, and whether the cause is known.
_DAMAGE = {
    (False, False): "💥 {name} takes **{amount}**{working}: {state}.",
    (False, True): "💥 {name} takes **{amount}** from {cause}{working}: {state}.",
    (True, False): "💥 **{amount}** damage to {name}{working}: {state}.",
    (True, True): "💥 **{amount}** damage to {name} from {cause}{working}: {state}.",
}
_FALLS = {"dying": ", leaving them dying", "down": ", and they fall", "dead": ", a mortal blow"}


@shows(Damaged)
def _damaged(event: Damaged, at: Backdrop) -> Card:
    health = event.health
    said = _DAMAGE[bool(health.heads), bool(event.cause)].format(
        name=bold(event.name),
        amount=event.amount,
        cause=escape(event.cause or ""),
        working=aside(*workings(event)),
        state=_state(event, at),
    )
    card = line(said)
    card.colour = text.RED
    if health.stamina is None and health.tally and event.who and event.of_a_foe:
        card.buttons.append(Button(f"GM: fell {event.name}", fell.id(event.who)))
    return _warned(card, event)


def workings(event: Damaged) -> list[str]:
    area = f"area ×{event.area}" if event.area > 1 else ""
    parts = text.rolled(event.roll), "half" if event.halved else "", area, *defences(event)
    return [said for said in parts if said]


def result(event: Damaged, at: Backdrop) -> str:
    """What follows `…for 6` in a headline."""
    if event.health.heads or event.health.shape not in _FALLS:
        return f": {_state(event, at)}"
    return ", and it falls" if event.of_a_foe else _FALLS[event.health.shape]


def _state(event: Damaged, at: Backdrop) -> str:
    health = event.health
    state = text.health(health, at.game)
    if health.heads:
        left = health.heads[0]
        fallen = _heads(event.felled, "{count} falls", "{count} fall")
        if health.shape == "routed":
            state = f"{fallen}, {_heads(left, '{count} routs', '{count} rout')}"
        else:
            state = f"{fallen}, {_heads(left, '{count} stands', '{count} stand')}"
    return state


def _heads(count: int, one: str, many: str) -> str:
    return (one if count == 1 else many).format(count=in_words(count))


@shows(Paid)
def _paid(event: Paid, at: Backdrop) -> Card:
    state = text.health(event.health, at.game)
    return _warned(line(f"{bold(event.name)} pays **{event.amount}**: {state}."), event)


def _warned(card: Card, event: Damaged | Paid) -> Card:
    if event.health.shape != "dying" or event.who is None:
        return card
    return merge([card, _dying(event.name, event.who)])


@shows(StillDying)
def _still_dying(event: StillDying, at: Backdrop) -> Card:
    if at.rules.at_zero == "dying":
        return _dying(event.name, event.who)
    return Card(
        notes=[f"Unless healed or stabilised, {escape(event.name)} has death saves to make."],
        buttons=[Button(f"Stabilise {event.name}", tend.id(event.who))],
    )


def _dying(name: str, who: int) -> Card:
    return Card(
        notes=[
            f"Unless healed, {escape(name)} dies at the next End of Round, or when time passes."
        ],
        buttons=[Button(f"Test Healing on {name}", tend.id(who))],
    )


@shows(Healed)
def _healed(event: Healed, at: Backdrop) -> Card:
    working, state = aside(text.rolled(event.roll)), text.health(event.health, at.game)
    said = f"heals **{event.amount}**{working}: {state}"
    if not event.amount:
        unhurt = event.health.shape == "unhurt"
        said = "needs no healing" if unhurt else f"regains nothing{working}: {state}"
    return Card(lines=[f"🩹 {bold(event.name)} {said}."], colour=text.GREEN)


@shows(Died)
def _died(event: Died, at: Backdrop) -> Card:
    name = bold(event.who.name)
    card = line(f"💀 {name} is gone for ever." if event.vanished else f"💀 {name} is dead.")
    if event.is_character:
        card.buttons.append(Button("New character", ask_join.id()))
    return card


@shows(Struck)
def _struck(event: Struck, at: Backdrop) -> Card:
    read = "" if event.amount is None else f" The damage table gives {event.amount}."
    return line(f"Damage roll {damage_roll(event)}.{read}")


def damage_roll(event: Struck) -> str:
    bonus = f" {text.term(event.bonus)}" if event.bonus else ""
    armour = f" against armour {event.armour}" if event.armour else ""
    return f"[{event.die}]{bonus}{armour}{', doubled' if event.doubled else ''}"


says(Unharmed, "{name} takes no damage: {detail}.")
says(DecoyHit, "It was only a copy of {name} ({detail}).")
says(MoraleDue, "GM: check morale for {name}.")


@shows(Bolstered)
def _bolstered(event: Bolstered, at: Backdrop) -> Card:
    name, amount = bold(event.name), max(event.roll.total, 0)
    working, state = aside(text.rolled(event.roll)), text.health(event.health, at.game)
    said = f"🛡️ {name} gets **{amount}** temporary {at.rules.stamina}{working}: {state}."
    return Card(lines=[said], colour=text.GREEN)


def damage_dice(struck: Struck | None, wound: Damaged | None) -> str:
    """For the line under a headline."""
    parts = [damage_roll(struck)] if struck else []
    parts += workings(wound) if wound else []
    return f"damage {', '.join(parts)}" if parts else ""
