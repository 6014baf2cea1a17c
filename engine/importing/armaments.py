"""What a Troika! creature strikes with, from the many ways to write its `damage`."""

import re
from collections.abc import Iterator
from typing import cast

from engine import limits
from engine.content import recognition
from engine.content.builtin import WEAPONS
from engine.content.entries import Weapon
from engine.content.items import Item
from engine.errors import RuleError
from engine.importing import budget
from engine.importing.documents import Tree
from engine.importing.fields import Fields, plain, tidied
from engine.importing.harvest import Harvest, validated
from engine.parsing import names
from engine.parsing.names import shortened

_NUMBERS = re.compile(r"[\d\s,/|\[\]]+")
_OR = re.compile(r",? or |; ", re.IGNORECASE)
_AS = re.compile(r"^(?:damage )?(?:as )?(?:an? )?", re.IGNORECASE)
# `Claws (as Modest Beast)`, `Claws, damage as Modest Beast` or `Claws: 2/2/4/4/6/8/10`.
_CALLED = re.compile(r"(.+?)(?: ?\(|: |,?(?= (?:damage )?as )) ?([^()]+)\)?", re.IGNORECASE)


def damage_row(written: Tree) -> list[Tree]:
    row = re.split(r"[\s,/|]+", written.strip(" []")) if isinstance(written, str) else written
    if not isinstance(row, list) or len(row) != 7:
        raise RuleError("`damage` needs seven numbers, for rolls of 1 to 7 or more")
    return [*map(tidied, row)]


def read(fields: Fields, harvest: Harvest) -> tuple[str | None, list[Tree]]:
    """Reads `damage` into a built-in weapon's name and a list of natural weapons.

    A weapon that is not built in is copied into the list, so the entry depends on no other.
    """
    weapon, damage = fields.take("weapon"), fields.take("damage", "damage_as")
    listed = [*_alternatives(fields, damage or weapon)]
    if damage and weapon and weapon != damage:
        if isinstance(weapon, str) and len(listed) == 1:
            listed = [(plain(weapon), listed[0][1])]
        else:
            listed = [*_alternatives(fields, weapon), *listed]
    found = [_armed(fields, harvest, called, like) for called, like in listed]
    if not (arms := [each for each in found if each]):
        fields.notes += ["it has no weapon, so it is Unarmed"] if found else []
        return None, []
    first, *spare = arms
    if first.weapon is WEAPONS.get(first.name):
        return first.name, [*spare]
    first.equipped = True
    return None, [*arms]


def _alternatives(fields: Fields, written: Tree) -> Iterator[tuple[str, Tree]]:
    """What each is called, if it says, and the weapon or the row that it strikes as."""
    if not written:
        return
    if _is_row(written):
        yield "", written
    elif isinstance(written, list):
        for each in written:
            yield from _alternatives(fields, each)
    elif isinstance(written, dict):
        yield from ((plain(called), like) for called, like in written.items())
    else:
        said = fields.cleaned("damage", written, limits.TEXT) or ""
        for each in _OR.split(said.removesuffix(".")):
            named = _CALLED.fullmatch(each := _AS.sub("", each))
            yield (named[1], named[2]) if named else ("", each)


def _is_row(written: Tree) -> bool:
    cells = written if isinstance(written, list) else [written]
    return all(isinstance(cell, str) and _NUMBERS.fullmatch(cell) for cell in cells)


def _armed(fields: Fields, harvest: Harvest, called: str, like: Tree) -> Item | None:
    called = shortened(called, limits.NAME)
    if _is_row(like):
        row = damage_row(like[0] if isinstance(like, list) and len(like) == 1 else like)
        own = validated("weapons", {"name": called or "Attack", "damage": row, "beast": True})
        return Item(name=own.name, weapon=cast(Weapon, own))
    written = fields.cleaned("damage", like, limits.TEXT) or ""
    said, vague = re.subn(r"\bweapons?\b", "sword", _AS.sub("", names.fold(written)))
    if vague:
        fields.notes.append("damage as “Weapon” taken as a Sword")
    budget.spend(0 if harvest.content.weapons.named(said) else harvest.search_work)
    try:
        weapon = recognition.weapon_called(said, harvest.content)
    except RuleError:
        fields.notes.append(f"damage “{shortened(written, 40)}” is no weapon")
        return _armed(fields, harvest, "", called) if called else None
    return Item(name=called or weapon.name, weapon=weapon)
