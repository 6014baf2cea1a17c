"""Turning each released format into the next. A step sees raw JSON, which may be malformed."""

import contextlib
from collections import Counter
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from engine import limits
from engine.content import recognition
from engine.content.builtin import BUILT_IN, ROWS
from engine.content.effects import Effects
from engine.content.helplessness import means_helpless
from engine.content.items import Item
from engine.content.templates import Template
from engine.errors import RuleError
from engine.parsing import items, lists, names
from engine.state import arms
from engine.state.combatant import Combatant

Json = dict[str, Any]
_MOST_RECOGNISED = 2000  # of the ground, which format 1 did not bound

# Format 2's text for each special that is now applied. It shows what a renamed monster is.
_OLD_SPECIALS = {
    "A wound from it brings a second attack at once.": "ekodat",
    "Silver does double damage to it.": "living-dead",
    "A second hit on one victim in a round: "
    "they test Luck or are paralysed for 2d6 minutes.": "manticore",
    "Its victim tests Luck or starts to drown.": "notule",
    "It knows five random spells and can change its looks. "
    "Silver does double damage to it.": "parchment-witch",
    "The unwary test Luck or are paralysed.": "sympathy-serpent",
    "It regains 1 Stamina on each of its turns. Only fire or beheading kills it.": "troll",
}


def to_format_2(table: Json) -> Json:
    for who in _objects(table, "combatants"):
        for condition in _objects(who, "conditions"):
            _give_source(condition)
        for item in _objects(who, "items"):
            _recognise(item)
        _arm(who)
        _drop_spell_prefixes(who)
    if len(ground := _objects(table, "ground")) > limits.OLD_GROUND:
        table["ground"] = _heaps(ground[:-_MOST_RECOGNISED]) + ground[-_MOST_RECOGNISED:]
    for item in ground[-_MOST_RECOGNISED:]:
        _recognise(item)
    return table


def to_format_3(table: Json) -> Json:
    for who in _objects(table, "combatants"):
        _apply_specials(who)
        for condition in _objects(who, "conditions"):
            _leave_helpless(condition)
    return table


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    """Slow to build, and needed only for an old table."""
    return TypeAdapter(shape)


def _heaps(ground: list[Json]) -> list[Json]:
    """Items whose notes list these, as they would be typed. So many would stall every table."""
    kinds = Counter((str(item.get("name")), str(item.get("slots", 1))) for item in ground)
    notes = [""]
    for (name, slots), count in kinds.items():
        label = name if slots == "1" else f"{name} ({slots})"
        label = label if count == 1 else f"{label} x{count}"
        if len(notes[-1]) + len(label) + 2 > limits.TEXT:
            notes.append("")
        notes[-1] += f", {label}" if notes[-1] else label
    return [{"name": f"heap {number}", "note": note} for number, note in enumerate(notes, 1)]


def _give_source(condition: Json) -> None:
    number = condition.get("row")
    if isinstance(number, int) and (row := ROWS.get(number)):
        effects = _adapter(Effects).dump_python(row.effects, exclude_defaults=True)
        condition.update(source="madness", entry=row.id, rule=row.rule, effects=effects)
    elif condition.get("loses_turns"):
        condition["effects"] = {"defenceless": True}


def _recognise(item: Json) -> None:
    """Its name may say what it does. Its slots stay as they are."""
    with contextlib.suppress(RuleError, ValidationError):
        stored = Item.model_validate(item)
        entry = replace(items.item(stored.name), copies=1, slots=None, note=None)
        (known,) = recognition.make(entry, BUILT_IN)
        known.name = stored.name if known.count is None else known.name
        known.slots, known.fast, known.sized = stored.slots, stored.fast, stored.slots != 1
        item.update(known.model_dump(mode="json", exclude_defaults=True))


def _arm(who: Json) -> None:
    with contextlib.suppress(ValidationError):
        bearer = Combatant.model_validate(who)
        with arms.rearming(bearer):
            pass
        if bearer.items:
            who["items"] = bearer.model_dump(mode="json", exclude_defaults=True)["items"]


def _objects(parent: Json, name: str) -> list[Json]:
    found = parent.get(name)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def _drop_spell_prefixes(who: Json) -> None:
    """`Spell – Sleep` was a skill of its own. One that would clash with another stays as it is."""
    ranks = who.get("skills")
    if not isinstance(ranks, dict):
        return
    for typed in list(ranks):
        with contextlib.suppress(RuleError):
            name = lists.skill_name(typed)
            if name != "Random" and names.key(name) not in map(names.key, ranks):
                ranks[name] = ranks.pop(typed)


def _apply_specials(who: Json) -> None:
    """Its `special` text stays as it was stored."""
    source, traits = _source_of(who), who.get("traits", {})
    if source and isinstance(traits, dict):
        now = _adapter(Template).dump_python(source, mode="json", exclude_defaults=True)
        who.update(traits=now.get("traits", {}) | traits, powers=now.get("powers", []))


def _source_of(who: Json) -> Template | None:
    """The built-in entry that they were made from, where that is beyond doubt."""
    special = who.get("special")
    if isinstance(special, str):
        background = BUILT_IN.backgrounds.named(str(who.get("background")))
        if background and background.special == special:
            return background
        return BUILT_IN.creatures.with_id(_OLD_SPECIALS.get(special, ""))
    if who.get("kind") not in ("enemy", "mob"):
        return None
    called = names.key(str(who.get("group") or who.get("name")))
    stats = who.get("skill", 5), who.get("armour", 0), who.get("weapon")
    for each in BUILT_IN.creatures:
        alike = stats == (each.skill, each.armour, each.weapon)
        if alike and (called == names.key(each.name) or who.get("mien") in each.mien):
            return each
    return None


def _leave_helpless(condition: Json) -> None:
    effects, source = condition.get("effects", {}), condition.get("source", "gm")
    if not isinstance(effects, dict):
        return
    if source == "spell" and condition.get("entry") in ("torpor", "web") and not effects:
        condition.update(loses_turns=True, effects={"defenceless": True})
    elif source == "gm" and means_helpless(str(condition.get("name"))):
        condition["effects"] = effects | {"defenceless": True}
