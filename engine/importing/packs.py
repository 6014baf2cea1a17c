"""Reads Tokenbag's pack format, and other Troika! compendiums that are laid out like it."""

import dataclasses
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine import limits
from engine.content import recognition
from engine.content.builtin import BUILT_IN
from engine.content.entries import Spell, Weapon
from engine.content.items import Item
from engine.content.pack import KINDS, PACK_FORMAT, Section, entry_class
from engine.content.templates import Template
from engine.errors import RuleError
from engine.fields import Ones
from engine.importing import armaments, budget
from engine.importing.documents import Tree
from engine.importing.fields import Fields, plain, tidied
from engine.importing.harvest import Harvest, Reader
from engine.importing.tables import packed
from engine.parsing import attacks, item_lines, items, lists, musters, names
from engine.parsing.names import shortened

KEYS = {key for section, kind in KINDS.items() for key in (section, *kind.aliases)}
_ABOUT = ("title", "name", "author", "url", "key", "description", "desc", "version", "license")
_STORY = ("story", "desc", "description", "notes")
_TALLIED = "no Stamina, so damage will only be tallied"
# For each game, the stats that a monster should have, and what to say if it lacks one.
_NOTES_IF_MISSING = {
    "troika": {"stamina": _TALLIED, "skill": "no Skill, so it has 5"},
    "5e": {"stamina": _TALLIED},
}
_ITEM_WORK = 100
Values = dict[str, Tree]


def read(pack: Fields, harvest: Harvest) -> None:
    if (pack.number("format") or 0) > PACK_FORMAT:
        raise RuleError(
            "That pack is from a newer Tokenbag. Whoever hosts the bot needs to upgrade."
        )
    common = pack.each("base_items")
    # These accept other tools' spellings too. Weapons and spells go first: the rest name them.
    readers: dict[Section, Callable[[Fields, Harvest], Values]] = {
        "weapons": _weapon,
        "spells": _spell,
        "creatures": creature,
        "backgrounds": lambda fields, harvest: _background(fields, harvest, common),
        "characters": _template,
        "horrors": _horror,
        "encounters": _encounter,
        "tables": lambda fields, harvest: _entry(fields) | packed.values(fields),
    }
    readers |= {
        section: partial(by_its_fields, section) for section in KINDS if section not in readers
    }
    for section, reader in readers.items():
        kind = KINDS[section]
        listed = _listed(pack.each(section, *kind.aliases))
        for number, raw in enumerate(listed, 1):
            harvest.gather(raw, whole(section, reader), f"{kind.singular} {number}")
        if listed and section in ("weapons", "spells"):
            harvest.learn()
    unknown = [key for key in pack.left if key not in _ABOUT]
    harvest.left_out += [(key, "a library has no such section") for key in unknown]


def whole(section: Section, reader: Callable[[Fields, Harvest], Values]) -> Reader:
    """Wraps `reader` so that every key it leaves unread is reported as ignored."""

    def read_all(fields: Fields, harvest: Harvest) -> tuple[Section, Values]:
        values = reader(fields, harvest)
        fields.notes += [f"unknown key `{key}` ignored" for key in fields.left]
        return section, values

    return read_all


def creature(fields: Fields, harvest: Harvest) -> Values:
    fifth = any(key in fields for key in ("ac", "armour_class", "attacks", "hp", "hit_points"))
    values = _template(fields, harvest)
    values["game"] = values["game"] or ("5e" if fifth and values["skill"] is None else None)
    expected = _NOTES_IF_MISSING.get(values["game"] or Template.game, {})
    fields.notes += [note for stat, note in expected.items() if values[stat] is None]
    return values


def _listed(members: list[Tree]) -> list[Tree]:
    """A section is a list of entries, or a mapping from each name to its fields."""
    by_name = members[0] if len(members) == 1 and isinstance(members[0], dict) else {}
    if by_name and all(isinstance(value, dict) for value in by_name.values()):
        return [{"name": name} | value for name, value in by_name.items()]
    return members


def _entry(fields: Fields) -> Values:
    """The fields that every kind has. An id that is a d66 is also its random-table roll."""
    name, called = fields.name(), fields.text("id", limit=limits.NAME) or ""
    called = called.removesuffix(".0")
    roll = fields.number("roll") or (int(called) if re.fullmatch("[1-6]{2}", called) else None)
    return {"name": name, "id": called, "roll": roll}


def by_its_fields(section: Section, fields: Fields, harvest: Harvest) -> Values:
    """Reads a kind that has no reader of its own, by the fields of its class."""
    values = _entry(fields)
    if KINDS[section].per_game:
        values["game"] = _game(fields)
    return _with_the_rest(fields, entry_class(section), values)


def _with_the_rest(fields: Fields, model: type[Any], values: Values) -> Values:
    """Adds each field of `model` that is not yet in `values`, as written. Pydantic checks them."""
    rest = (field.name for field in dataclasses.fields(model) if field.name not in values)
    return values | {key: tidied(fields.take(key), key) for key in rest}


def _game(fields: Fields) -> str | None:
    return names.fold(fields.text("game") or "").removesuffix("!") or None


def _weapon(fields: Fields, harvest: Harvest) -> Values:
    values, style = _entry(fields), names.fold(fields.text("style") or "melee")
    if style not in ("melee", "ranged", "beast", "beastly"):
        fields.notes.append(f"unknown style “{style[: limits.NAME]}” taken as melee")
    values |= {"damage": armaments.damage_row(fields.take("damage"))}
    flags = {
        "pierces": fields.flag("pierces", "ignore_armour", "ignores_armour"),
        "ranged": fields.flag("ranged") or style == "ranged",
        "beast": fields.flag("beast") or style.startswith("beast"),
        "two_handed": fields.flag("two_handed"),
    }
    values |= {key: flag or None for key, flag in flags.items()}
    known = BUILT_IN.weapons.named(values["name"])
    return _inheriting(known, _with_the_rest(fields, Weapon, values))


def _spell(fields: Fields, harvest: Harvest) -> Values:
    values = _entry(fields)
    values["rule"] = fields.text("rule", *_STORY[1:], limit=limits.TEXT)
    known, cost = BUILT_IN.spells.named(values["name"]), fields.left.get("cost")
    if isinstance(cost, str) and not cost.strip().isdecimal():
        fields.notes.append(f"cost “{plain(fields.take('cost'))[: limits.NAME]}” not read")
    values |= {"cost": fields.number("cost")}
    values = _with_the_rest(fields, Spell, values)
    if not known and values["reach"] is None:
        values["reach"] = "many" if values["effects"] or values["resist"] else "friend"
    return _inheriting(known, values)


def _inheriting(known: Spell | Weapon | None, values: Values) -> Values:
    """Fills gaps from the built-in entry of that name, so an imported Sleep keeps its effects."""
    given = {key: value for key, value in values.items() if value not in (None, "")}
    return vars(known) | given if known else given


def _horror(fields: Fields, harvest: Harvest) -> Values:
    return _entry(fields) | {"drain": fields.text("drain", "sanity", "san", limit=limits.TEXT)}


def _encounter(fields: Fields, harvest: Harvest) -> Values:
    typed = [
        fields.cleaned("monsters", each, limits.LIST_TEXT) or "" for each in fields.each("monsters")
    ]
    return _entry(fields) | {"monsters": [str(each) for each in musters.several("\n".join(typed))]}


def _background(fields: Fields, harvest: Harvest, common: list[Tree]) -> Values:
    bare = fields.flag("bare")
    return _template(fields, harvest, [] if bare else common) | {"bare": bare or bool(common)}


def _template(fields: Fields, harvest: Harvest, common: Sequence[Tree] = ()) -> Values:
    values = _entry(fields)
    choices = tidied(fields.each("choices"))
    values |= {
        "game": _game(fields),
        "story": fields.text(*_STORY),
        "special": fields.text("special", "specials"),
        "background": fields.text("background", limit=limits.NAME),
        "stamina": fields.number("stamina", "hp", "hit_points", least=1),
        "initiative": fields.number("initiative", "init", most=limits.INITIATIVE),
        "armour": fields.armour("armour"),
        "ac": fields.number("ac", "armour_class"),
        "shield": fields.flag("shield"),
        "mien": _mien(fields),
        "attacks": [
            str(attack)
            for each in fields.each("attacks")
            for attack in attacks.several(_line(fields, "attacks", each))
        ],
        "choices": choices,
    }
    values |= {stat: fields.number(stat) for stat in ("skill", "luck", "sanity", "load")}
    for key, listed in (("items", [*_items(fields), *common]), ("natural", fields.each("natural"))):
        values[key] = kit(fields, harvest, listed, choices)
    for key in ("skills", "spells"):
        values[key] = _ranks(fields, fields.each(key), choices)
    values["weapon"], natural = armaments.read(fields, harvest)
    values["natural"] += natural
    return _with_the_rest(fields, Template, values)


def _line(fields: Fields, what: str, written: Tree) -> str:
    """One line of text. YAML reads an unquoted `Bite +4: d6` as a mapping, so rejoin that."""
    if isinstance(written, dict) and all(isinstance(value, str) for value in written.values()):
        written = "; ".join(f"{key}: {value}" for key, value in written.items())
    return fields.cleaned(what, written, limits.LIST_TEXT) or ""


def _mien(fields: Fields) -> list[str | None]:
    found = fields.take("mien", "mein", "miens")
    if isinstance(found, str):
        found = moods(plain(found))
    each = found.values() if isinstance(found, dict) else found or ()
    return [*filter(None, (fields.cleaned("mien", mood, limits.TEXT) for mood in each))]


def moods(text: str) -> list[str]:
    """Splits a Mien table written as `1. Sly 2. Sad` or as `Sly, Sad`."""
    numbered = re.split(r"(?:^|[\s,;|]+)[1-6][.):\s|–-]+(?=\D)", text.strip())
    return [mood.strip(" .|") for mood in (numbered[1:] if numbered[2:] else lists.entries(text))]


def _items(fields: Fields) -> list[Tree]:
    found = fields.take("items", "possessions", "equipment")
    if isinstance(found, str):
        return item_lines.split(found)
    if found is None:
        return []
    return found if isinstance(found, list) else [found]


def kit(
    fields: Fields, harvest: Harvest, listed: Sequence[Tree], choices: list[Tree]
) -> list[Tree]:
    """Reads items. A nested list means "pick one of these", and is added to `choices`."""
    budget.spend(_ITEM_WORK * len(listed))
    found: list[Tree] = []
    for each in listed:
        if isinstance(each, list):
            options = kit(fields, harvest, [_line(fields, "items", one) for one in each], [])
            choices.append({"options": [{"items": getattr(o, "name", o)} for o in options]})
        elif isinstance(each, dict) and "name" in each:
            found.append(tidied(each))
        elif said := fields.cleaned("an item", _line(fields, "items", each), limits.TEXT):
            found.append(_item(fields, harvest, said.removesuffix(".")))
    return found


def _item(fields: Fields, harvest: Harvest, said: str) -> str | Item:
    try:
        entry = items.item(said, Ones())
        budget.spend(_ITEM_WORK * (entry.copies - 1) + (harvest.search_work if entry.like else 0))
        recognition.make(entry, harvest.content)
    except RuleError:
        fields.notes.append(f"“{shortened(said, 40)}” kept as a plain item")
        return Item(name=shortened(said.partition(" (")[0], limits.NAME), note=said)
    return said


def _ranks(fields: Fields, listed: list[Tree], choices: list[Tree]) -> list[str]:
    found = []
    for each in listed:
        if isinstance(each, list):
            options = _ranks(fields, [_line(fields, "skills", one) for one in each], [])
            choices.append({"options": [{"skills": option} for option in options]})
            continue
        said = _line(fields, "skills", each)
        try:
            found += [f"{rank} {name}" for name, rank in lists.ranks(said)]
        except RuleError:
            fields.notes.append(f"“{shortened(said, 40)}” left out, as it has no rank")
    return found
