"""5etools' entries, which nest and are full of tags such as `{@hit 5}`, as plain text."""

import re

from engine.importing.fields import plain
from engine.importing.monsters.filling import ABILITY_NAMES
from engine.importing.node import Node
from engine.importing.rules_text import wording

_TAG = re.compile(r"\{@(\w{1,30}) ?([^{}]{0,2000})\}")
_DEEPEST_TAG = 5
_STYLES = {"m": "Melee", "r": "Ranged"}
_MEANS = {"w": "Weapon", "s": "Spell"}
_FIXED = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
    "hitYourSpellAttack": "your spell attack modifier",
    "dcYourSpellSave": "your spell save DC",
}
_FAILURES = {"1": "First Failure:", "2": "Second Failure:", "3": "Third Failure:"}
# Which of a tag's parts is the text to show, if it has that many. Most are `name|source|text`.
_SHOWN = {
    **dict.fromkeys(("damage", "dice", "autodice", "filter", "book", "adventure", "link"), 0),
    **dict.fromkeys(("footnote", "color", "highlight", "help", "5etools", "area"), 0),
    "deity": 3,
    "quickref": 4,
}


def text(entries: Node) -> str:
    return untagged(_flat(entries))


def untagged(written: str) -> str:
    written = written[: 3 * wording.LONGEST]
    for _ in range(_DEEPEST_TAG):
        written = _TAG.sub(lambda tag: _shown(tag[1], tag[2].split("|")), written)
    return plain(written)


def _flat(entry: Node) -> str:
    if isinstance(entry.raw, list):
        return " ".join(filter(None, map(_flat, entry)))
    if not isinstance(entry.raw, dict):
        return entry.prose
    if entry["type"].text == "attack":
        roll = f"{{@atk {entry['attackType'].text}}} {_flat(entry['attackEntries'])}"
        return f"{roll} {{@h}}{_flat(entry['hitEntries'])}"
    name = (entry["name"] or entry["caption"]).text
    inner = [entry[key].raw for key in ("entry", "entries", "items", "rows", "row")]
    opening = name if name.endswith((".", ":")) or not name else f"{name}."
    return f"{opening} {_flat(Node(inner))}".strip()


def _shown(tag: str, parts: list[str]) -> str:
    first = parts[0].strip()
    match tag:
        case "atk" | "atkr":
            return _attack(first.lower(), roll=tag == "atkr")
        case "hit" | "d20":
            return f"+{first}" if first[:1].isdecimal() else first
        case "dc":
            return f"DC {first}"
        case "recharge":
            return f"(Recharge {first or 6})"
        case "actSave":
            ability = next((a for a in ABILITY_NAMES if a[:3] == first.lower()), first)
            return f"{ability.capitalize()} Saving Throw:"
        case "actSaveFail":
            return _FAILURES.get(first, "Failure:")
        case "actSaveFailBy":
            return f"Failure by {first} or More:"
        case "chance":
            return parts[1] if parts[1:] and parts[1] else f"{first} percent"
        case "skillCheck" | "savingThrow":
            return _shown("hit", [first.rpartition(" ")[2]])
    at = _SHOWN.get(tag, 2)
    return _FIXED.get(tag) or (parts[at] if parts[at:] and parts[at] else first)


def _attack(kinds: str, *, roll: bool) -> str:
    styles = " or ".join(word for letter, word in _STYLES.items() if letter in kinds)
    means = next((word for letter, word in _MEANS.items() if letter in kinds), "")
    return " ".join(filter(None, (styles, means, "Attack Roll:" if roll else "Attack:")))
