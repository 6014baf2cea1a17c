"""A Foundry dnd5e actor's numbers, which are formulas that its active effects change."""

import operator
import re
from collections.abc import Callable, Iterator

from engine.errors import RuleError
from engine.importing.characters.draft import Draft
from engine.importing.node import Node
from engine.parsing import dice, names

_REFERENCE = re.compile(r"@([\w.-]*\w)")
_LEAST = re.compile(r"max\(\s*1\s*,([^(),]*)\)|max\(([^(),]*),\s*1\s*\)")
_MODES: dict[int, Callable[[int, int], int]] = {
    1: operator.mul,
    2: operator.add,
    3: min,
    4: max,
    5: lambda old, new: new,
}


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


class Data:
    def __init__(self, actor: Node, draft: Draft) -> None:
        self.own, self._draft = system(actor), draft
        self.references: dict[str, object] = {}
        self._changes: dict[str, list[Node]] = {}
        for effect in _lasting_effects(actor):
            for change in effect["changes"] or effect["system.changes"]:
                path = change["key"].text.partition(".")[2]
                self._changes.setdefault(path, []).append(change)

    def number(self, path: str, base: int | None = None) -> int:
        value = self.sum(self.own[path].text) if base is None else base
        for change in sorted(self._changes.get(path, ()), key=lambda each: each["mode"].number):
            mode = _MODES.get(change["mode"].number, operator.add)
            value = max(min(mode(value, self.sum(change["value"].text)), 10**6), -(10**6))
        return value

    def text(self, path: str) -> str:
        return [self.own[path], *(each["value"] for each in self._changes.get(path, ()))][-1].text

    def words(self, path: str) -> set[str]:
        return self.own[path].words | {each["value"].text for each in self._changes.get(path, ())}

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
        self._draft.skip("counted as 0", formula[:40])
        return 0

    def learn_scales(self, item: Node, level: int) -> None:
        for scale in advancements(item, "ScaleValue"):
            steps = scale["configuration.scale"]
            reached = [at for at in steps.keys() if Node(at).number <= level]  # noqa: SIM118
            step = steps[max(reached, key=lambda at: Node(at).number, default="")]
            name = scale["configuration.identifier"].text or names.slug(scale["title"].text)
            faces, count = step["faces"] or step["die"], step["number"] or step["n"]
            value = f"{count.text}d{faces.text}" if faces else step["value"].text
            self.references[f"scale.{identifier(item)}.{name}"] = value or 0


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
        timed = any(effect["duration"][unit].number for unit in ("seconds", "rounds", "turns"))
        if not (effect["disabled"] or timed):
            yield effect
