"""Library entries in words, for `/library show`."""

import re

from engine import limits
from engine.content import blocks, specials
from engine.content.entries import Prepared, RandomTable, SavedHorror, Spell, Weapon
from engine.content.items import Item
from engine.content.kinds import BuiltInWeapons, Lines
from engine.content.rulesets import rules_of
from engine.content.templates import Template
from engine.parsing import attacks
from engine.parsing.names import shortened


def template(entry: Template, built_in: BuiltInWeapons) -> Lines:
    rules = rules_of(entry.game)
    stats = {
        "Skill": entry.skill,
        rules.stamina: entry.stamina,
        "Luck": entry.luck,
        "Sanity": entry.sanity,
        "Initiative": entry.initiative,
        "Armour": entry.armour,
        "AC": entry.ac,
    }
    on_sheet = {each.name for each in entry.sheet.actions} if entry.sheet else set()
    listed_parts = {
        "Skills": entry.skills,
        "Spells": entry.spells,
        "Kit": [_item(each, built_in) for each in (*entry.natural, *entry.items)],
        "Choose": [
            " or ".join(kit.label for kit in c.options) or c.question for c in entry.choices
        ],
        "Mien": entry.mien,
    }
    return [
        dotted(rules.title, *(f"{stat} {n}" for stat, n in stats.items() if n is not None)),
        entry.weapon and f"Damage as {entry.weapon}",
        *(f"⚔️ {attack}" for attack in entry.attacks if attacks.one(attack).name not in on_sheet),
        *(blocks.described(entry.sheet) if entry.sheet else ()),
        *(
            f"{label}: {shortened('; '.join(some), limits.PROSE)}"
            for label, some in listed_parts.items()
            if some
        ),
        *(f"⚙️ {said}" for said in specials.described(entry.traits, entry.powers)),
        *(f"⚙️ {said}" for said in blocks.traits(entry.traits)),
        entry.special and f"Special: {entry.special}",
        entry.story,
    ]


def horror(entry: SavedHorror, built_in: BuiltInWeapons) -> Lines:
    return [f"Drain {entry.drain}"]


def encounter(entry: Prepared, built_in: BuiltInWeapons) -> Lines:
    return entry.monsters


def random_table(entry: RandomTable, built_in: BuiltInWeapons) -> Lines:
    rows = (f"{span(row.low, row.high)}: {row.text}" for row in entry.rows)
    return [f"Roll {entry.die}", *rows]


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def spell(entry: Spell, built_in: BuiltInWeapons) -> Lines:
    resisted = "can be resisted" if entry.resist else None
    row = entry.effects.row and f"damage {'/'.join(map(str, entry.effects.row))}"
    return [dotted(f"Cost {entry.cost}", row, resisted, entry.lasts), entry.rule]


def weapon(entry: Weapon, built_in: BuiltInWeapons) -> Lines:
    ranged = "ranged" if entry.ranged else None
    piercing = "ignores 1 armour" if entry.pierces else None
    return [dotted(_damage_row(entry), ranged, piercing)]


def _item(item: str | Item, built_in: BuiltInWeapons) -> str:
    if isinstance(item, str):
        return re.sub(r" x(?=\d)", " ×", item)
    label = item.name
    if item.count:
        label += f" ×{item.count}"
    if item.weapon and item.weapon != built_in.get(item.weapon.name):
        label += f" ({_damage_row(item.weapon)})"
    elif item.weapon and item.weapon.name.casefold() not in label.casefold():
        label += f" (as {item.weapon.name})"
    return label


def _damage_row(entry: Weapon) -> str:
    return "/".join(map(str, entry.damage))


def dotted(*parts: str | None) -> str:
    return " · ".join(part for part in parts if part)
