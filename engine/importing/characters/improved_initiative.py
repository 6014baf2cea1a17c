"""An Improved Initiative character, which is a stat block with its totals written out."""

import re

from engine import limits
from engine.content import classes
from engine.content.abilities import SKILLS
from engine.content.fifth import ABILITIES
from engine.content.heroes import Hero
from engine.errors import RuleError
from engine.importing.characters.draft import Draft
from engine.importing.node import Node
from engine.importing.rules_text import casting, monsters
from engine.importing.rules_text.source import Passage, StatBlock
from engine.parsing import names

TOOL = "Improved Initiative"
_DEFENCES = {
    "DamageResistances": "resists",
    "DamageImmunities": "immune",
    "DamageVulnerabilities": "vulnerable",
    "ConditionImmunities": "immune",
}


def find(file: Node) -> Node | None:
    if file["StatBlock.HP"] and file["CurrentHP"].given is not None:
        return file["StatBlock"]
    return file if file["HP"] and file["Player"].text == "player" else None


def read(block: Node) -> Draft:
    scores = {a: block["Abilities"][a.capitalize()].number or 10 for a in ABILITIES}
    hero = Hero(block["Name"].name, [], scores, block["HP.Value"].number, block["AC.Value"].number)
    draft = Draft(hero)
    _classes(draft, block)
    saves = {names.fold(each["Name"].text)[:3]: each["Modifier"].number for each in block["Saves"]}
    hero.saves = {ability: saves[ability] for ability in ABILITIES if ability in saves}
    skills = {names.key(skill): skill for skill in SKILLS}
    for each in block["Skills"]:
        if skill := skills.get(names.fold(each["Name"].text)):
            hero.skills[skill] = each["Modifier"].number
        else:
            draft.mention(each["Name"].name)
    for key, how in _DEFENCES.items():
        for each in block[key]:
            draft.take_defence(how, each.text)
    _powers(draft, block)
    return draft


def _powers(draft: Draft, block: Node) -> None:
    """They are written as a monster's are."""
    hero = draft.hero
    traits, actions, bonus_actions, reactions = (
        [
            Passage(each["Name"].name, each["Content"].prose)
            for each in block[key]
            if each["Name"].name
        ]
        for key in ("Traits", "Actions", "BonusActions", "Reactions")
    )
    if sum(map(len, (traits, actions, bonus_actions, reactions))) > limits.ACTIONS:
        raise RuleError("it has more than {} traits and actions", limits.ACTIONS)
    written = StatBlock(
        hero.name,
        abilities={str(ability): score for ability, score in hero.scores.items()},
        proficiency=hero.proficiency,
        traits=traits,
        actions=actions,
        bonus_actions=bonus_actions,
        reactions=reactions,
    )
    sheet = monsters.read(written).template.sheet
    assert sheet
    for action in sheet.actions:
        draft.take_action(action)
    hero.spells, hero.innate = list(sheet.spells), dict(sheet.innate)
    for trait in traits:
        if not ((hero.spells or hero.innate) and casting.HEADING.search(trait.heading)):
            draft.mention(trait.heading)


def _classes(draft: Draft, block: Node) -> None:
    """From a type such as `Elf Fighter 3 / Wizard 2`. A lone class has the block's level."""
    pattern = rf"\b({'|'.join(classes.titles())})\b[ (]*(\d\d?\b)?"
    found = re.findall(pattern, block["Type"].text, re.IGNORECASE)
    level = block["Challenge"].number or 1
    for title, own in found:
        draft.take_class(title, int(own or (1 if found[1:] else level)), 0, None, 1)
    if not found:
        draft.take_class("", level, 0, None, 1)
        draft.skip("not in the file", "a class")
