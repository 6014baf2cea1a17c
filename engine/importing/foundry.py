"""Actors from Foundry's Troika! system: a monster, a background or a character."""

import re
from dataclasses import replace
from typing import cast

from engine import limits
from engine.content import recognition
from engine.content.builtin import BUILT_IN
from engine.content.effects import DamageRow, Effects
from engine.content.entries import Spell, Weapon
from engine.content.items import Item
from engine.content.pack import Section
from engine.errors import RuleError
from engine.fields import Ones
from engine.importing.documents import Tree
from engine.importing.fields import Fields
from engine.importing.harvest import Harvest
from engine.importing.packs import Values
from engine.parsing import items, lists, names
from engine.parsing.items import ItemEntry
from engine.parsing.names import shortened

_KINDS: dict[str, Section] = {
    "npc": "creatures",
    "npc-complex": "creatures",
    "henchmen": "creatures",
    "background": "backgrounds",
    "character": "characters",
    "pc": "characters",
}


def is_one(raw: Tree) -> bool:
    actor = Fields(raw)
    return "type" in actor and ("system" in actor or "data" in actor)


def read(actor: Fields, harvest: Harvest) -> tuple[Section, Values]:
    kind = names.fold(actor.text("type") or "")
    if kind not in _KINDS:
        raise RuleError("it is a Foundry “{}”, and not a monster, background or character", kind)
    section, system = _KINDS[kind], actor.inner("system", "data")
    values: Values = {key: [] for key in ("items", "natural", "skills", "spells", "grimoire")}
    values |= {
        "name": actor.name(),
        "story": system.text("notes"),
        "special": system.text("special"),
    }
    for raw in actor.each("items"):
        try:
            _take(Fields(raw, actor.notes), harvest, values, carries=section != "creatures")
        except RuleError as error:
            actor.notes.append(f"an item left out: {error}")
    if section == "creatures":
        return section, values | _numbers(system, required=True) | {"mien": _mien(system)}
    values["items"] += _supplies(system)
    if section == "characters":
        stats = {
            "luck": system.number("luck"),
            "background": system.text("background", limit=limits.NAME),
        }
        return section, values | _numbers(system, required=False) | stats
    if found := re.fullmatch(r"([1-6]{2})[ .:-]+(.+)", values["name"]):
        values |= {"roll": found[1], "name": found[2]}
    return section, values | {"bare": True}


def _numbers(system: Fields, *, required: bool) -> Values:
    values = {
        "skill": system.number("skill"),
        "stamina": system.number("stamina") or None,
        "initiative": system.number("initiative_tokens", most=limits.INITIATIVE),
        "armour": system.armour("armour"),
    }
    missing = [stat for stat in ("skill", "stamina") if values[stat] is None]
    if required and len(missing) == 2:
        raise RuleError("it has neither Skill nor Stamina")
    system.notes += [f"no {stat.capitalize()}" for stat in missing]
    return values


def _mien(system: Fields) -> list[str]:
    rows = system.take("mien_options") or []
    each = rows.values() if isinstance(rows, dict) else rows
    moods = (Fields(row, system.notes).text("description", limit=limits.TEXT) for row in each)
    only = system.text("mien", limit=limits.TEXT)  # the complex sheet has one, and no table
    return list(filter(None, moods)) or list(filter(None, [only]))


def _supplies(system: Fields) -> list[str]:
    meals = sum(ticked == "true" for ticked in system.inner("provisions").left.values())
    money = system.text("monies", limit=limits.NAME) or "0"
    if not re.fullmatch(r"\d{1,9}|\d?d\d{1,2}", money):
        system.notes.append(f"monies “{money}” left out")
        money = "0"
    supplies = []
    if money != "0":
        supplies.append(f"{money} silver pence (0)")
    if meals:
        supplies.append(f"{meals} provisions")
    return supplies


def _take(thing: Fields, harvest: Harvest, values: Values, *, carries: bool) -> None:
    kind, name = thing.text("type"), thing.text("name", limit=limits.TEXT)
    system = thing.inner("system", "data")
    if name is None:
        raise RuleError("it has no name")
    row = _row(system)
    if kind in ("skill", "spell"):
        rank, name = system.number("rank") or 1, lists.skill_name(name)
        name = _spell(system, harvest, name, row, values) if kind == "spell" else name
        values[f"{kind}s"].append(f"{rank} {name}")
    elif carries:
        values["items"] += _gear(system, harvest, name, row)
    elif row:
        (weapon, *_) = _gear(system, harvest, name, row)
        weapon.equipped = not values["natural"]
        values["natural"].append(weapon)
    else:
        thing.notes.append("gear that is no weapon left out, since an enemy carries only a load")


def _row(system: Fields) -> DamageRow | None:
    if not system.flag("can_attack"):
        return None
    attack = system.inner("attack")
    row = [attack.number(f"dr{face}") for face in range(1, 8)]
    if None in row:
        raise RuleError("its damage row has a gap")
    return cast(DamageRow, tuple(row))


def _spell(
    system: Fields, harvest: Harvest, name: str, row: DamageRow | None, values: Values
) -> str:
    squeezed = names.key(name).replace(" ", "")
    for known in BUILT_IN.spells:
        if names.key(known.name).replace(" ", "") == squeezed:
            return known.name
    if name != "Random":
        cost = re.match(r"\d{1,3}", system.text("casting_cost") or "")
        if not cost:
            system.notes.append(f"{name} has no cost, so it costs 1")
        rule = system.text("description", limit=limits.TEXT)
        values["grimoire"].append(
            Spell(
                name,
                int(cost[0]) if cost else 1,
                "one" if row else "friend",
                rule=rule,
                effects=Effects(row=row),
            )
        )
    return name


def _gear(system: Fields, harvest: Harvest, name: str, row: DamageRow | None) -> list[Item]:
    try:
        entry = replace(items.item(name, Ones()), like=None)
    except RuleError:
        entry = ItemEntry(shortened(name, limits.NAME), None, 1, name)
    count = system.number("quantity", most=limits.STACK) or 1
    count = count if count > 1 else entry.count or 1
    (item,) = recognition.make(replace(entry, copies=1), harvest.content)
    slots, pierces = system.number("inventory_slots"), bool(system.number("armour_ignored"))
    item.slots, item.sized = 1 if slots is None else slots, slots is not None
    item.armour = 0 if item.shield else system.armour("armour_provided") or 0
    item.two_handed = system.flag("requires_two_hands")
    item.note = system.text("description", limit=limits.TEXT) or item.note
    item.equipped = bool(item.armour or item.shield) and system.flag("equipped")
    if row and not (item.weapon and item.weapon.damage == row):
        like = item.weapon or Weapon(item.name, row)
        item.weapon = replace(like, name=item.name, damage=row, pierces=pierces, id="")
    if item.equippable and not item.supply:
        return [item] * min(count, limits.ITEMS)
    item.count = count if count > 1 or item.supply else None
    return [item]
