"""A Foundry description as plain text, with its enrichers, such as `[[/attack]]`, written out."""

import re
from collections.abc import Callable

from engine.content.effects import DAMAGE_TYPES
from engine.importing.fields import plain
from engine.importing.foundry_data import ABILITY, SKILL_KEYS, Data, damage_part, system
from engine.importing.monsters import foundry_activities
from engine.importing.monsters.filling import ABILITY_NAMES
from engine.importing.monsters.foundry_activities import Activity
from engine.importing.node import Node

_ENRICHER = re.compile(
    r"(?:\[\[(?P<command>/?[a-zA-Z]{1,20}(?= |\]))? ?(?P<rest>(?:[^\[\]]|\[\w{1,20}\]){0,300})\]\]"
    r"|(?P<link>[&@]\w{1,20})\[(?P<to>[^\[\]]{0,300})\])(?:\{(?P<label>[^{}]{0,300})\})?"
)
_OPTION = re.compile(r"""(\w+)=("[^"]*"|\S+)""")
_SECRET = re.compile(r"\s*<section[^<>]*\bsecret\b[^<>]*>(.*?)</section>", re.DOTALL)
_MOST_ENRICHERS = 100
_KINDS = (*DAMAGE_TYPES, "healing", "temphp", "temp")
_LAYOUT = ("average", "extended", "long", "short", "dc", "passive")


def written_out(item: Node, activities: list[Activity], data: Data, notes: list[str]) -> str:
    html = system(item)["description.value"].prose
    # The system's own monsters have their rules in a secret, and then a line for players.
    if (secret := _SECRET.match(html)) and 2 * secret.end() > len(html):
        html = secret[1]

    def shown(found: re.Match[str]) -> str:
        if found["link"]:
            return found["label"] or _linked(found["to"], data)
        worked_out = _Enricher(found, activities, data).text()
        label = found["label"] or ""
        if not (worked_out or label):
            notes.append(f"{item['name'].name} has text that only Foundry can fill in")
        return worked_out or label or "…"

    return _ENRICHER.sub(shown, plain(html), _MOST_ENRICHERS)


def _linked(to: str, data: Data) -> str:
    """A link with no label: to a rule, by its name, or to a document, by its id."""
    first = to.partition(" ")[0].rpartition("=")[2]
    return _item_name(first, data) or (first.rpartition(".")[2] if to else "…")


def _item_name(address: str, data: Data) -> str:
    wanted = address.partition(".Activity.")[0].rpartition(".")[2]
    return data.names.get(wanted, "")


class _Enricher:
    def __init__(self, found: re.Match[str], activities: list[Activity], data: Data) -> None:
        self.command, self.rest = (found["command"] or "/r").lower().lstrip("/"), found["rest"]
        self.following = found.string[found.end() : found.end() + 20].lower().lstrip()
        self.label = found["label"]
        self.options = {key: value.strip('"') for key, value in _OPTION.findall(self.rest)}
        self.words = _OPTION.sub("", self.rest).split()
        # The long form begins with words, such as `Hit:`, that an author may have typed too.
        typed = found.string[max(found.start() - 2, 0) : found.start()] == ": "
        self.extended = "extended" in (*self.words, self.options.get("format"))
        self.opens = self.extended and not typed
        chosen = [a for a in activities if a.fields["_id"].text == self.options.get("activity", 0)]
        self.activities, self.data = chosen or activities, data

    def text(self) -> str:
        match self.command:
            case "attack":
                return self._attack()
            case "damage" | "heal" | "healing":
                return self._damage()
            case "save" | "concentration":
                return self._save()
            case "check" | "skill" | "tool":
                return self.label or self._check()
            case "item":
                called = " ".join(self.words)
                return self.label or _item_name(called, self.data) or called.lstrip(".")
            case "lookup":
                return self._lookup(next(iter(self.words), "").removeprefix("@"))
            case "r" | "roll" | "gmr" | "gmroll" | "br" | "blindroll" | "sr" | "pr":
                formula = re.sub(r"\[\w+\]|#.*", "", self.rest)
                return self.label or foundry_activities.amount(formula, self.data)
        return ""

    def _first(self, fits: Callable[[Activity], object]) -> Activity | None:
        return next(filter(fits, self.activities), None)

    def _attack(self) -> str:
        own = self._first(lambda each: each.attacks)
        given = self.options.get("formula") or "".join(w for w in self.words if not w.isalpha())
        if not (given or own):
            return ""
        bonus = own.to_hit if own and not given else self.data.sum(given)
        roll = f"{bonus:+}" if self.following.startswith("to hit") else f"{bonus:+} to hit"
        return f"{own.style} Attack: {roll}" if own and self.opens else roll

    def _damage(self) -> str:
        written = [word for word in self.words if not word.isalpha() or word.lower() in _KINDS]
        if "formula" in self.options:
            written.insert(0, self.options["formula"])
        if "twoHanded" in (*self.words, self.options.get("attackMode")) and not written:
            formula, kind = damage_part(system(self.activities[0].item)["damage.versatile"])
            return self._part([f"{formula}+@mod", kind]) if formula else ""
        if not all(word.isalpha() for word in written):
            parts = [self._part(each.split()) for each in " ".join(written).split("&")]
        else:
            healing = self.command != "damage"
            own = self._first(lambda each: each.amounts and each.heals == healing)
            parts = own.amounts if own else []
        if self.command != "damage":
            return parts[0].partition(" ")[0] if parts else ""
        damage = " damage plus ".join(parts)
        if not (damage and self.extended):
            return damage
        return f"Hit: {damage} damage" if self.opens else f"{damage} damage"

    def _part(self, words: list[str]) -> str:
        kinds = [w for w in words if re.split(r"[|/]", w.lower())[0] in _KINDS]
        formula = "".join(word for word in words if word not in kinds)
        rolled = foundry_activities.amount(formula, self.data, self.activities[0].modifier)
        kind = " or ".join(re.findall(r"\w+", " ".join(kinds) or self.options.get("type", "")))
        return f"{rolled} {kind}".strip()

    def _dc(self) -> int:
        numbers = (word for word in self.words if word.isdecimal() or word.startswith("@"))
        return self.data.sum(self.options.get("dc") or next(numbers, ""))

    def _save(self) -> str:
        said = re.findall(r"\w+", " ".join([self.options.get("ability", ""), *self.words]))
        asked, dc = [ABILITY[w[:3].lower()] for w in said if w[:3].lower() in ABILITY], self._dc()
        if self.command == "concentration":
            asked = ["con"]
        elif not asked and (own := self._first(lambda each: each.save)) and own.save:
            asked, dc = [own.save], dc or own.dc
        if not asked:
            return ""
        abilities = " or ".join(name.title() for name in ABILITY_NAMES if name[:3] in asked)
        save = abilities if self.following.startswith("sav") else f"{abilities} saving throw"
        return f"DC {dc} {save}" if dc else save

    def _check(self) -> str:
        said = [*(self.options.get(key, "") for key in ("ability", "skill", "tool")), *self.words]
        named = [word for word in said if word.isalpha() and word not in _LAYOUT]
        tested = [SKILL_KEYS[word][0] if word in SKILL_KEYS else word.title() for word in named]
        dc = self._dc()
        return " ".join([f"DC {dc}", *tested] if dc else tested)

    def _lookup(self, path: str) -> str:
        data, first = self.data, self.activities[0]
        if path == "name":
            name = data.actor["name"].name
            return name.lower() if "lowercase" in self.words else name
        if path in ("save.dc.value", "save.dc"):
            return str((self._first(lambda each: each.save) or first).dc or "")
        if "labels" in path and "template" in path:
            return first.area
        if "labels" in path and "affects" in path:
            return "each creature" if first.area else "one creature"
        if "labels" in path and "range" in path and first.fields["range.value"]:
            return f"{first.fields['range.value'].text} feet"
        if path in data.references:
            return str(data.references[path])
        item = system(first.item)
        own = first.fields[path] or item[path.removeprefix("item.")] or data.own[path]
        return data.written_out(own.text) if "@" in own.text else own.text
