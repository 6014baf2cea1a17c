"""The traits that the bot applies. Any other is a reminder."""

from dataclasses import replace
from typing import Any

from engine.content.actions import Action
from engine.content.effects import Effects
from engine.content.fifth import Extra, FifthEffects
from engine.importing.rules_text import amounts, headings, wording
from engine.importing.rules_text.amounts import AMOUNT, PART
from engine.importing.rules_text.source import Account
from engine.importing.rules_text.wording import pattern
from engine.parsing import names

_BY_NAME: dict[str, dict[str, Any]] = {
    "pack tactics": {"pack_tactics": True},
    "magic resistance": {"advantage": ("magic_save",)},
    "undead fortitude": {"undead_fortitude": True},
    "magic weapons": {"magic_weapons": True},
    "evasion": {"evasion": True},
}
_USUAL_RESISTANCES = 3
_INCLUDED = "included in the"  # attacks, which apply its figures
_MAGIC_WEAPONS = pattern(r"weapon attacks are magical")
_EXTRA = pattern(rf"\bextra ({PART})")
_REGAINS = pattern(rf"regains ({AMOUNT}) (?:hit points|hp) at (?:the )?start")
_STOPPED = pattern(r"\btakes ([\w ,]{1,100}), this trait doesn't")
_RISES = pattern(r"dies only if it starts its turn with 0")
_PROVISO = pattern(
    r"\b(?:isn't|while|unless|from|if (?!it has at least 1|it starts|the \w+ takes))"
)


def read(traits: Effects, named: Action, text: str, account: Account) -> Effects:
    """Returns `traits` with this one added."""
    key, unread = names.fold(named.name).partition(" (")[0], ""
    changes = _BY_NAME.get(key, {})
    if key == "legendary resistance":
        changes = {"legendary_resistance": named.uses or _USUAL_RESISTANCES}
        if named.uses and "(" in named.name:  # such as more in its lair
            unread = f"{named.uses} a day are applied."
        if not named.uses:
            account.notes.append(f"{named.name} taken as {_USUAL_RESISTANCES} a day")
    elif key == "sneak attack" and (extra := _EXTRA.search(text)):
        if damage := amounts.damage(extra[1], account.notes):
            changes = {"extras": (Extra(named.name, damage, "opening", once_a_turn=True),)}
    elif key == "regeneration" and (regains := _REGAINS.search(text)):
        stopped = _STOPPED.search(text)
        banes = tuple(wording.types_in(stopped[1] if stopped else ""))
        if (amount := regains[1].partition("(")[0].strip()).isdecimal():
            changes = {"regains": int(amount), "regains_unless": banes}
            traits = replace(traits, rises_unless=banes if _RISES.search(text) else ())
            unread = " ".join(filter(_PROVISO.search, wording.sentences(text)))
    elif not changes and _MAGIC_WEAPONS.search(text):
        changes, unread = {"magic_weapons": True}, "" if _INCLUDED in text else text
    if not changes:
        unread = headings.limit(named) + text
    elif "(" in named.name:  # such as a form that it needs, which the bot cannot judge
        unread = unread or "Always applied."
    account.trait(named.name, applied=bool(changes), unread=unread)
    if changes and _INCLUDED not in text:
        account.audit(named.name, text, unread, *(e.damage for e in changes.get("extras", ())))
    return with_fifth(traits, **changes) if changes else traits


def with_fifth(traits: Effects, **changes: Any) -> Effects:
    return replace(traits, fifth=replace(traits.fifth or FifthEffects(), **changes))
