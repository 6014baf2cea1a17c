"""Monsters from 5etools: one, or a homebrew file of them."""

from engine.content.fifth import ABILITIES
from engine.errors import RuleError
from engine.importing.documents import Tree
from engine.importing.monsters import filling
from engine.importing.monsters.filling import Passages, Place
from engine.importing.monsters.fivetools_text import text, untagged
from engine.importing.node import Node, Unread
from engine.importing.rules_text import casting
from engine.importing.rules_text.source import Passage, StatBlock

_PLACES: dict[str, Place] = {
    "trait": "traits",
    "action": "actions",
    "bonus": "bonus_actions",
    "reaction": "reactions",
    "legendary": "legendary_actions",
}
_ASIDES = {
    "mythic": "Mythic actions",
    "legendaryGroup": "Lair actions and regional effects",
    "variant": "Variants",
    "_versions": "Variants",
}
_OF_MONSTERS = ("monster", "monsterFluff", "legendaryGroup")
# Ways to count a spell's uses that the bot has no counter for.
_OTHER_LIMITS = (
    "rest",
    "restLong",
    "weekly",
    "monthly",
    "yearly",
    "recharge",
    "charges",
    "legendary",
)


def is_one(raw: Tree) -> bool:
    monster = Node(raw)
    marks = ("_copy", "hp.average", "hp.special", "hp.formula")
    return any(monster[mark] for mark in marks) or {"str", "action"} <= raw.keys()


def homebrew(tree: Tree) -> list[Tree] | None:
    if not (isinstance(tree, dict) and isinstance(tree.get("monster"), list)):
        return None
    others = [k for k, v in Node(tree).items() if isinstance(v.raw, list) and k not in _OF_MONSTERS]
    why = "only monsters are read from 5etools"
    return [*tree["monster"], *(Unread(f"each {Node(key).name}", why) for key in others)]


def stat_block(monster: Node, notes: list[str]) -> StatBlock:
    if base := monster["_copy"]:
        raise RuleError(
            "it only lists changes to {}. Open it in 5etools, and save its whole stat block",
            base["name"].name or "another monster",
        )
    block = StatBlock(
        filling.name(monster["name"]),
        _armour_class(monster["ac"], notes),
        filling.hit_points(monster["hp.average"] or monster["hp.special"]),
        filling.scores({ability: monster[ability] for ability in ABILITIES}),
        saves=filling.bonuses(monster["save"].items(), notes),
        skills=filling.bonuses(monster["skill"].items(), notes),
        proficiency=filling.proficiency(monster["cr.cr"] or monster["cr"]),
        vulnerabilities=_defences(monster, "vulnerable"),
        resistances=_defences(monster, "resist"),
        immunities=f"{_defences(monster, 'immune')}; {_defences(monster, 'conditionImmune')}",
    )
    return _passages(monster).into(block)


def _armour_class(written: Node, notes: list[str]) -> int | None:
    """The first, since the others hang on a spell or a form."""
    first, *others = list(written) if isinstance(written.raw, list) and written else [written]
    if others:
        notes.append("of several armour classes, the first is taken")
    return filling.number("AC", first["ac"] or first["special"] or first)


def _defences(holder: Node, key: str) -> str:
    groups = []
    for each in holder[key] if isinstance(holder[key].raw, list) else [holder[key]]:
        before, after = each["preNote"].text, each["note"].text
        inner = _defences(each, key) if each[key] else (each["special"] or each).text
        # The reader keeps a group whole, as a reminder, only if it has no commas.
        if each["special"]:
            inner = inner.replace(", ", "/")
        elif before or after:
            inner = inner.replace("; ", "/" if before or "magic" not in after else ", ")
        groups.append(f"{before} {inner} {after}".strip())
    return untagged("; ".join(filter(None, groups)))


def _passages(monster: Node) -> Passages:
    passages = Passages()
    passages.count_legendary(text(monster["legendaryHeader"]))
    passages.legendary_uses = monster["legendaryActions"].number or passages.legendary_uses
    for key, place in _PLACES.items():
        for each in monster[key]:
            body = each["entries"] or each["entry"] or Node(each.prose)
            passages.add(place, Passage(untagged(each["name"].text), text(body)))
    for each in monster["spellcasting"]:
        heading = untagged(each["name"].text) or "Spellcasting"
        shown = _PLACES.get(each["displayAs"].text, "traits")
        place = "traits" if casting.HEADING.search(heading) else shown
        passages.add(place, Passage(heading, _spells(each)))
        for limit in _OTHER_LIMITS:
            if spells := ", ".join(_named(listed) for listed in each[limit]):
                passages.add("traits", Passage(f"Spells limited by {limit}", spells))
    for key, what in _ASIDES.items():
        if monster[key]:
            passages.set_aside(what)
    return passages


def _spells(caster: Node) -> str:
    """As a book prints it."""
    lists = [f"At will: {_named(caster[key])}" for key in ("constant", "will") if caster[key]]
    for uses, spells in caster["daily"].items():
        lists.append(f"{uses.replace('e', '')}/day each: {_named(spells)}")
    for level, each in caster["spells"].items():
        opening = filling.spell_level(Node(level).number, each["slots"].number)
        lists.append(f"{opening} {_named(each['spells'])}")
    rituals = f"As rituals, it casts {_named(caster['ritual'])}." if caster["ritual"] else ""
    closing = f"{text(caster['footerEntries'])} {rituals}".strip()
    whole = " ".join([text(caster["headerEntries"]), *lists])
    return f"{whole.rstrip('.')}. {closing}" if closing else whole


def _named(spells: Node) -> str:
    return ", ".join(map(text, spells))
