"""A monster of Obsidian's Fantasy Statblocks plugin."""

import re

from engine import limits
from engine.content.fifth import ABILITIES
from engine.content.pack import Section
from engine.errors import RuleError
from engine.importing.documents import Tree
from engine.importing.fields import Fields
from engine.importing.harvest import Harvest
from engine.importing.monsters import filling
from engine.importing.rules_text import monsters
from engine.importing.rules_text.source import Passage, StatBlock
from engine.importing.texts import figures, markup

_ITS_OWN = {"stats", "skillsaves", "actions", "statblock", "layout", "legendary_actions"}
_PLACES: tuple[filling.Place, ...] = (
    "traits", "actions", "bonus_actions", "reactions", "legendary_actions",
)  # fmt: skip
_ASIDE = re.compile("actions|traits|regional_effects|variant")


def is_one(raw: Tree) -> bool:
    keys = Fields(raw).left
    is_a_packs = keys.keys() & {"attacks", "sheet", "game", "stamina"}
    return isinstance(keys.get("hp"), str) and bool(keys.keys() & _ITS_OWN) and not is_a_packs


def read(fields: Fields, harvest: Harvest) -> tuple[Section, dict[str, Tree]]:
    base = _text(fields.take("monster") or fields.take("creature") or fields.take("extends"))
    if base and not ("hp" in fields and "actions" in fields):
        raise RuleError("it only points to “{}” in Obsidian's bestiary", base[: limits.NAME])
    if base:
        fields.notes.append(f"nothing is taken from “{base[: limits.NAME]}”, which it extends")
    return "creatures", monsters.values(_stat_block(fields), fields.notes)


def _stat_block(fields: Fields) -> StatBlock:
    name = markup.words(fields.text("name", limit=limits.TEXT) or "") or fields.name()
    ac = _text(fields.take("ac"))
    if not ac:
        fields.notes.append("no Armor Class found")
    block = StatBlock(
        name[: limits.NAME],
        figures.whole("`ac`", ac) if ac else None,
        figures.whole("`hp`", _text(fields.take("hp")), least=1),
        _abilities(fields),
        saves=figures.bonuses(_text(fields.take("saves"))),
        skills=figures.bonuses(_text(fields.take("skillsaves", "skills"))),
        proficiency=figures.proficiency("", _text(fields.take("cr"))),
        vulnerabilities=_text(fields.take("damage_vulnerabilities", "vulnerabilities")),
        resistances=_text(fields.take("damage_resistances", "resistances")),
        immunities="; ".join(
            _text(fields.take(key))
            for key in ("damage_immunities", "immunities", "condition_immunities")
        ),
    )
    passages = filling.Passages()
    passages.count_legendary(_text(fields.take("legendary_description")))
    for spells in _spells(fields):
        passages.add("traits", spells)
    for place in _PLACES:
        for each in _passages(fields.each(place)):
            passages.add(place, each)
    for key in list(fields.left):
        if _ASIDE.search(key) and fields.take(key):
            passages.set_aside(key.replace("_", " ").capitalize())
    return passages.into(block)


def _abilities(fields: Fields) -> dict[str, int]:
    stats = fields.each("stats")
    if len(stats) == len(ABILITIES) and all(isinstance(each, str) for each in stats):
        stats = [dict(zip(ABILITIES, stats, strict=True))]
    scores, _ = figures.abilities(_text(stats))
    if not scores:
        fields.notes.append("no ability scores found, so each is 10")
    return scores


def _spells(fields: Fields) -> list[Passage]:
    lines = [
        " ".join(f"{label}: {_text(spells)}" for label, spells in each.items())
        if isinstance(each, dict)
        else _text(each)
        for each in fields.each("spells")
    ]
    return [Passage("Spellcasting", markup.words(" ".join(lines)))] if any(lines) else []


def _passages(listed: list[Tree]) -> list[Passage]:
    """Each is `{name, desc}`, or in older notes `[name, desc]`."""
    found: list[Passage] = []
    for each in listed:
        if isinstance(each, dict) and each.keys() & {"name", "desc"}:
            name, rest = each.get("name"), [each.get("desc") or each.get("description")]
        elif isinstance(each, dict):
            name, rest = next(iter(each), None), list(each.values())
        else:
            name, *rest = each if isinstance(each, list) and each else [None, each]
        heading, text = _text(name), _text(rest)
        if not heading and found:  # another paragraph of the last one
            found[-1] = found[-1]._replace(text=f"{found[-1].text} {text}"[: limits.STAT_BLOCK])
        elif heading or text:
            found.append(Passage(heading or ("" if filling.legendary_uses(text) else "Note"), text))
    return found


def _text(tree: Tree) -> str:
    if isinstance(tree, dict):
        named = tree.keys() == {"name", "desc"}
        pairs = [(tree["name"], tree["desc"])] if named else tree.items()
        return ", ".join(f"{_text(key)} {_text(value)}" for key, value in pairs)
    if isinstance(tree, list):
        return ", ".join(filter(None, map(_text, tree)))
    return markup.words(tree[: limits.STAT_BLOCK]) if isinstance(tree, str) else ""
