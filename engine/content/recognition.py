"""Making items from what was typed. Plain names such as `sword` or `plate armour` need no more."""

import re
from dataclasses import replace
from typing import cast

from engine.content.effects import DamageRow
from engine.content.entries import Weapon
from engine.content.items import Item
from engine.content.pack import Content
from engine.errors import RuleError
from engine.parsing import names
from engine.parsing.items import ItemEntry

_GRADES = {"light": 1, "modest": 2, "heavy": 3, "plat": 3, "mail": 2, "leather": 1}
# On stems. A dinner plate and a heavy rope are no armour.
_ARMOUR = re.compile(
    r"(?:.* )?(?:\w*armou?r|\w*mail|breastplat|(?:full|half)[ -]plat|studded leather)"
    r"|(?:.* )?(?:leather|\w*mail) (?:jerkin|jacket|coat|shirt|hauberk)"
    rf"|{'|'.join(_GRADES)}"
)


def make(entry: ItemEntry, content: Content) -> list[Item]:
    head = _head(entry.noun)
    shield = entry.shield or entry.like == "shield" or head.rpartition(" ")[2] == "shield"
    weapon = content.weapons.named("Shield") if shield else _weapon(entry, head, content)
    item = Item(
        name=entry.noun,
        slots=1 if entry.slots is None else entry.slots,
        sized=entry.slots is not None,
        weapon=weapon and replace(weapon, aliases=()),
        armour=_armour(entry, head),
        shield=shield,
        two_handed=entry.two_handed or bool(weapon and weapon.two_handed),
        bonuses=dict(entry.bonuses),
        room=entry.room,
        count=(entry.count or (1 if entry.small else None)) if entry.stacks else None,
        supply=entry.supply,
        note=entry.note,
    )
    if item.metal not in (None, "plain") and item.count and not item.sized:
        item.slots = 0
    return [item.model_copy(deep=True) for _ in range(entry.copies)]


def is_armour(name: str) -> bool:
    return bool(_ARMOUR.fullmatch(_head(name)))


def weapon_called(typed: str, content: Content) -> Weapon:
    wanted = re.sub(r"^(?:damage )?as ", "", names.fold(names.clean(typed)))
    wanted = wanted.replace("medium beast", "modest beast")  # the book's own slip
    found = content.weapons.match(wanted) or _by_name(names.stem(wanted), content)
    if found is None:
        known = names.listed([weapon.name for weapon in content.weapons], "or", most=25)
        raise RuleError("“{}” is not a weapon. Choose {}.", names.tidy(typed), known)
    return found


def _head(name: str) -> str:
    """What it is, without a container before it or a remark after it."""
    bare = re.sub(r"^(?:an? )?(?:suit|set|coat|shirt|pair) of ", "", names.key(name))
    return names.stem(re.split(r" (?:of|with) | ?[(,] ?(?=.*\)$)| [+-]\d", bare)[0])


def _weapon(entry: ItemEntry, head: str, content: Content) -> Weapon | None:
    if entry.like and not is_armour(entry.like):
        weapon: Weapon | None = weapon_called(entry.like, content)
    else:
        words = head.split()
        ends = (" ".join(words[start:]) for start in range(len(words)))
        weapon = next(filter(None, (_by_name(end, content) for end in ends)), None)
    if entry.damage:
        row = cast(DamageRow, entry.damage)
        return replace(weapon or Weapon(entry.noun, row), name=entry.noun, damage=row, id="")
    return weapon


def _by_name(stem: str, content: Content) -> Weapon | None:
    return content.weapons_by_stem.get(stem.replace(" ", ""))


def _armour(entry: ItemEntry, head: str) -> int:
    if entry.armour is not None:
        return entry.armour
    said = _head(entry.like) if entry.like else head
    graded = (value for word, value in _GRADES.items() if word in said)
    return next(graded, 0) if _ARMOUR.fullmatch(said) else 0
