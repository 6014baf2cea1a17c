"""Improved Initiative's creatures, alone or in an export of all its data."""

import re

from engine.content.fifth import ABILITIES
from engine.errors import RuleError
from engine.importing import documents, embedded
from engine.importing.documents import Tree
from engine.importing.monsters import filling
from engine.importing.monsters.filling import Passages, Place
from engine.importing.node import Node, Unread
from engine.importing.rules_text.source import Passage, StatBlock

_PLACES: dict[str, Place] = {
    "Traits": "traits",
    "Actions": "actions",
    "BonusActions": "bonus_actions",
    "Reactions": "reactions",
    "LegendaryActions": "legendary_actions",
}
_STORED = re.compile(
    r"(?:ImprovedInitiative\.)?(Creatures|(?:Persistent|Player)Characters|Spells|SavedEncounters)\."
)
_NOT_READ = {"Spells": "its spells", "SavedEncounters": "its saved encounters"}


def is_one(raw: Tree) -> bool:
    known = "Name" in raw or "Abilities" in raw
    return known and isinstance(raw.get("HP"), dict) and "Value" in raw["HP"]


def export(tree: Tree) -> list[Tree] | None:
    """Each entry has a key of its own, and older versions keep it as text."""
    if not isinstance(tree, dict):
        return None
    stored = {key: found[1] for key in tree if (found := _STORED.match(key))}
    documents.check_count(len(stored))
    members: list[Tree] = []
    for key in (key for key, kind in stored.items() if kind not in _NOT_READ):
        try:
            members.append(embedded.read(tree[key], "it"))
        except RuleError as error:
            members.append(Unread(Node(key).name, error.clause))
    kinds = set(stored.values())
    why = "only creatures and characters are read"
    members += [Unread(what, why) for kind, what in _NOT_READ.items() if kind in kinds]
    return members or None


def stat_block(creature: Node, notes: list[str]) -> StatBlock:
    def bonuses(key: str) -> dict[str, int]:
        return filling.bonuses(((e["Name"].name, e["Modifier"]) for e in creature[key]), notes)

    if not creature["Name"]:
        raise RuleError('it has no name. Add a line such as `"Name": "Goblin",` below the first')
    passages = Passages()
    for key, place in _PLACES.items():
        for power in creature[key]:
            name, usage = power["Name"].title, power["Usage"].title.strip("()")
            heading = f"{name} ({usage})" if usage and usage not in name else name
            passages.add(place, Passage(heading, filling.text(power["Content"])))
    if creature["MythicActions"]:
        passages.set_aside("Mythic actions")
    block = StatBlock(
        filling.name(creature["Name"]),
        filling.number("AC", creature["AC.Value"]),
        filling.hit_points(creature["HP.Value"]),
        filling.scores({each: creature["Abilities"][each.capitalize()] for each in ABILITIES}),
        saves=bonuses("Saves"),
        skills=bonuses("Skills"),
        proficiency=filling.proficiency(creature["Challenge"]),
        vulnerabilities=filling.listed(creature["DamageVulnerabilities"]),
        resistances=filling.listed(creature["DamageResistances"]),
        immunities=filling.listed(creature["DamageImmunities"], creature["ConditionImmunities"]),
    )
    return passages.into(block)
