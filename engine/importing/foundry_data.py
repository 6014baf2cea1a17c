"""A Foundry dnd5e actor's numbers, which are formulas that its active effects change."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

from engine.content.abilities import SKILLS, modifier_of
from engine.content.classes import Suit
from engine.content.fifth import ABILITIES, Ability
from engine.errors import RuleError
from engine.importing import budget
from engine.importing.node import Node
from engine.parsing import dice, names

ABILITY: dict[str, Ability] = {ability: ability for ability in ABILITIES}
_SKILL_KEYS = "acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur"
SKILL_KEYS = dict(zip(_SKILL_KEYS.split(), SKILLS.items(), strict=True))
_MOST_DEX = {"light": None, "medium": 2, "heavy": 0}
# Each way to work out AC without armour: its base, and what it adds besides Dexterity.
_UNARMOURED: dict[str, tuple[int, Ability | None]] = {
    "mage": (13, None),
    "draconic": (13, None),
    "unarmoredMonk": (10, "wis"),
    "unarmoredBarb": (10, "con"),
    "unarmoredBard": (10, "cha"),
}
_USUAL = ("", "default", "armored", "unarmored")
_NO_SUIT = Suit(10)
_LENGTHS = ("seconds", "rounds", "turns", "value")
_CHANGE_WORK = 20
_REFERENCE = re.compile(r"@([\w.-]*\w)")
_LEAST = re.compile(r"max\(\s*1\s*,([^(),]*)\)|max\(([^(),]*),\s*1\s*\)")
# In the order that they apply. Before Foundry 14 each had a number.
_MODES: dict[str, Callable[[int, int], int]] = {
    "multiply": operator.mul,
    "add": operator.add,
    "subtract": operator.sub,
    "downgrade": min,
    "upgrade": max,
    "override": lambda old, new: new,
}
_NUMBERED_MODES = {1: "multiply", 3: "downgrade", 4: "upgrade", 5: "override"}
# Where dnd5e 6 keeps each bonus. Its files may still have effects on the old place.
_MOVED = [
    (re.compile(old), new)
    for old, new in (
        (r"bonuses\.(\w\wak)\.(attack|damage)", r"rolls.\2.\1.bonus"),
        (r"bonuses\.abilities\.(\w+)", r"rolls.ability.\1.bonus"),
        (r"(abilities\.\w+)\.bonuses\.(\w+)", r"\1.\2.roll.bonus"),
        (r"(skills\.\w+)\.bonuses\.check", r"\1.roll.bonus"),
    )
]


def system(document: Node) -> Node:
    """Before Foundry 10 it was called `data`."""
    return document["system"] or document["data"]


def in_use(item: Node) -> bool:
    data = system(item)
    if item["type"].text not in ("weapon", "equipment", "consumable", "tool", "loot", "container"):
        return True
    wants_attuning = data["attunement"].text in ("required", "1")
    return bool(data["equipped"]) and (bool(data["attuned"]) or not wants_attuning)


def advancements(item: Node, kind: str) -> list[Node]:
    return [each for each in system(item)["advancement"] if each["type"].text == kind]


def identifier(item: Node) -> str:
    return system(item)["identifier"].text or names.slug(item["name"].text)


def kind_of(item: Node) -> str:
    data = system(item)
    return (data["type.value"] or data["weaponType"] or data["armor.type"]).text


def spell_mode(item: Node) -> str:
    """How a spell is come by, such as `prepared`, `innate` or `pact`."""
    data = system(item)
    return (data["method"] or data["preparation.mode"]).text


def damage_part(part: Node) -> tuple[str, str]:
    """Its formula and its type."""
    if isinstance(part.raw, list):
        formula, kind, *_ = (*(each.text for each in part), "", "")
    else:
        kind, formula = min(part["types"].words, default=""), part["custom.formula"].text
        if not part["custom.enabled"]:
            sides = part["denomination"].number
            rolled = f"{part['number'].number or 1}d{sides}" if sides else ""
            formula = "+".join(filter(None, (rolled, part["bonus"].text)))
    return re.sub(r"\[[^\]]*\]", "", formula), kind


class Data:
    def __init__(self, actor: Node, skip: Callable[[str, str], None]) -> None:
        """`skip` is told why something is left out, and what."""
        self.actor, self.own, self._skip = actor, system(actor), skip
        self.scores: dict[Ability, int] = {}
        self.proficiency = 0
        self.references: dict[str, object] = {}
        self._changes: dict[str, list[Node]] = {}
        for effect in _lasting_effects(actor):
            for change in effect["changes"] or effect["system.changes"]:
                path = change["key"].text.partition(".")[2]
                self._changes.setdefault(_moved(path), []).append(change)

    def _written(self, path: str) -> Node:
        return self.own[path] or self.own[_moved(path)]

    def _changes_to(self, path: str) -> list[Node]:
        changes = self._changes.get(_moved(path), [])
        budget.spend(_CHANGE_WORK * len(changes))
        return changes

    def number(self, path: str, base: int | None = None) -> int:
        value = self.sum(self._written(path).text) if base is None else base
        for change in sorted(self._changes_to(path), key=lambda each: [*_MODES].index(_mode(each))):
            changed = _MODES[_mode(change)](value, self.sum(change["value"].text))
            value = max(min(changed, 10**6), -(10**6))
        return value

    def text(self, path: str) -> str:
        return [self._written(path), *(each["value"] for each in self._changes_to(path))][-1].text

    def words(self, path: str) -> set[str]:
        return self.own[path].words | {each["value"].text for each in self._changes_to(path)}

    def attack_bonus(self, kind: str) -> int:
        """To every attack of a kind such as `mwak`."""
        return self.number(f"bonuses.{kind}.attack") + self.number("rolls.attack.bonus")

    def written_out(self, formula: str) -> str:
        """With its references filled in. One that is unknown is left for the dice to refuse."""
        filled = _REFERENCE.sub(lambda at: str(self.references.get(at[1], at[0])), formula)
        filled = re.sub(r"\s+", "", filled).replace("+-", "-").replace("--", "+")
        return filled.replace("++", "+").removeprefix("+")

    def sum(self, formula: str) -> int:
        """0, with a note, for dice or anything else that is no plain sum."""
        text = self.written_out(formula)
        least = _LEAST.fullmatch(text)
        text = (least[1] or least[2] or "") if least else text
        try:
            read = dice.parse(f"0{text}" if text[:1] in ("", "-") else text)
            if read.is_fixed:
                return max(read.value(), 1) if least else read.value()
        except RuleError:
            pass
        self._skip("counted as 0", formula[:40])
        return 0

    def items(self, *kinds: str) -> list[Node]:
        return [item for item in self.actor["items"] if item["type"].text in kinds]

    @cached_property
    def names(self) -> dict[str, str]:
        """Each item's, by its id and by that of the compendium's item that it came from."""
        return {
            address.text.rpartition(".")[2]: item["name"].name
            for item in self.actor["items"]
            for address in (item["_stats.compendiumSource"], item["_id"])
            if address
        }

    def learn_scores(self, proficiency: int) -> dict[Ability, int]:
        """Nearly every other number needs these first."""
        self.proficiency = proficiency
        self.references["prof"] = self.references["attributes.prof"] = proficiency
        for ability in ABILITIES:
            self.scores[ability] = self.number(f"abilities.{ability}.value") or 10
            self.references[f"abilities.{ability}.mod"] = self.modifier(ability)
        return self.scores

    def modifier(self, ability: Ability) -> int:
        return modifier_of(self.scores[ability])

    def armour_class(self) -> int:
        how, written = self.text("attributes.ac.calc"), self.own["attributes.ac"]
        if how == "flat" or (not how and written["value"].number):
            return self.number("attributes.ac.flat") or written["value"].number
        if fixed := self.number("attributes.ac.override"):
            return fixed
        suit, shield = self._worn()
        usual = suit.ac(self.modifier("dex"))
        self.references["attributes.ac.armor"] = suit.base
        self.references["attributes.ac.dex"] = usual - suit.base
        if written["calcs"].raw is None:
            ac = self._base_ac(how, usual)
        else:
            ac = self._best_ac(how, usual, armoured=suit != _NO_SUIT, shielded=bool(shield))
        ac += shield + self.number("attributes.ac.bonus")
        return max(ac, self.number("attributes.ac.min"))

    def _base_ac(self, how: str, usual: int) -> int:
        if how in _UNARMOURED:
            base, ability = _UNARMOURED[how]
            return base + self.modifier("dex") + (self.modifier(ability) if ability else 0)
        if how == "natural":
            return self.number("attributes.ac.flat")
        if how == "custom":
            return self.sum(self.text("attributes.ac.formula")) or usual
        if how not in _USUAL:
            self._skip("not applied", f"the AC formula “{how[:40]}”")
        return usual

    def _best_ac(self, how: str, usual: int, *, armoured: bool, shielded: bool) -> int:
        """Since dnd5e 6 an actor has several ways to work it out, of which some may not apply."""
        ways = self.words("attributes.ac.calcs") | {how}
        barred = {"", *(_UNARMOURED if armoured else ()), "unarmoredMonk" if shielded else ""}
        found = [self._base_ac(way, usual) for way in sorted(ways - barred)]
        added = (each["value"] for each in self._changes_to("attributes.ac.formulas"))
        for each in (*self.own["attributes.ac.formulas"], *added):
            needs = (each["armored"], armoured), (each["shielded"], shielded)
            if all(need.raw is None or bool(need) == met for need, met in needs):
                found.append(self.sum((each["formula"] or each).text))
        return max(found, default=0) or self.number("attributes.ac.flat") or usual

    def _worn(self) -> tuple[Suit, int]:
        """Its armour, and what its shield adds."""
        suit, shield = _NO_SUIT, 0
        for item in self.items("equipment"):
            armour, kind = system(item)["armor"], kind_of(item)
            if system(item)["equipped"]:
                worth = armour["value"].number
                worth += self.sum(armour["magicalBonus"].text) if in_use(item) else 0
                if kind == "shield":
                    shield = max(shield, worth)
                elif kind in _MOST_DEX:
                    most = armour["dex"].number if kind != "heavy" else 0
                    suit = Suit(worth, most or _MOST_DEX[kind])
        return suit, shield

    def saves(self) -> dict[Ability, int]:
        found = {}
        for ability in ABILITIES:
            at = f"abilities.{ability}"
            more = self.number(f"{at}.bonuses.save") + self.number("bonuses.abilities.save")
            trained = self.proficiency if self.number(f"{at}.proficient") else 0
            found[ability] = self.modifier(ability) + trained + more
        return found

    def skills(self) -> dict[str, int]:
        """Those that are more than their usual ability's modifier."""
        found = {}
        dabbles = self.actor["flags.dnd5e.jackOfAllTrades"] or self.text("dnd5e.jackOfAllTrades")
        everywhere = self.number("bonuses.abilities.check") + self.number("bonuses.abilities.skill")
        for key, (skill, usual) in SKILL_KEYS.items():
            written = self.own["skills"][key]
            times = self.number(f"skills.{key}.value", written["value"].number)
            half = dabbles or written["value"].text == "0.5"
            more = times * self.proficiency or (self.proficiency // 2 if half else 0)
            more += everywhere + self.number(f"skills.{key}.bonuses.check")
            ability = ABILITY.get(written["ability"].text, usual)
            if more or ability != usual:
                found[skill] = self.modifier(ability) + more
        return found

    def learn_scales(self, item: Node, level: int) -> None:
        for scale in advancements(item, "ScaleValue"):
            steps = scale["configuration.scale"]
            reached = [at for at in steps.keys() if Node(at).number <= level]  # noqa: SIM118
            step = steps[max(reached, key=lambda at: Node(at).number, default="")]
            name = scale["configuration.identifier"].text or names.slug(scale["title"].text)
            faces, count = step["faces"] or step["die"], step["number"] or step["n"]
            value = f"{count.text}d{faces.text}" if faces else step["value"].text
            self.references[f"scale.{identifier(item)}.{name}"] = value or 0


@lru_cache(maxsize=256)
def _moved(path: str) -> str:
    return next((found.expand(new) for old, new in _MOVED if (found := old.fullmatch(path))), path)


def _mode(change: Node) -> str:
    named = change["type"].text
    return named if named in _MODES else _NUMBERED_MODES.get(change["mode"].number, "add")


def _lasting_effects(actor: Node) -> Iterator[Node]:
    """Older versions copy an item's effect to the actor, and it must count once."""
    items = {item["_id"].text: item for item in actor["items"] if item["_id"]}
    copied, effects = set(), []
    for effect in actor["effects"]:
        origin = effect["origin"].text.rpartition(".")[2]
        copied.add(origin)
        if origin not in items or in_use(items[origin]):
            effects.append(effect)
    for item in actor["items"]:
        if in_use(item) and not (item["_id"] and item["_id"].text in copied):
            effects += [effect for effect in item["effects"] if effect["transfer"]]
    for effect in effects:
        timed = any(effect["duration"][unit].number for unit in _LENGTHS)
        if not (effect["disabled"] or timed):
            yield effect
