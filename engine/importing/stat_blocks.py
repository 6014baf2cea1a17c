"""A stat block in text, Troika! or 5e, and its way into a harvest."""

import re
from functools import partial

from engine import limits
from engine.content.pack import Content, Section
from engine.errors import RuleError
from engine.importing import packs
from engine.importing.fields import Fields
from engine.importing.harvest import Harvest
from engine.importing.packs import Values
from engine.importing.rules_text import monsters
from engine.importing.texts import fifth_layout, finding, markup, naming, troika_layout
from engine.importing.texts.finding import Block
from engine.importing.texts.troika_layout import SHORTHAND, STAT

_EXAMPLE = (
    "Try `Ghoul Skill 7 Stamina 12 Initiative 2 Armour 1 Damage as Small Beast`, or a 5e block "
    "with Armor Class and Hit Points."
)
_AC = re.compile(r"\b(?:armou?r\sclass|AC)\b[:=\s]*\d", re.IGNORECASE)
_HP = re.compile(r"\b(?:hit\spoints|HP)\b[:=\s]*\d", re.IGNORECASE)
_BARE_LABEL = re.compile(
    r"(?:^|[,;]) ?"
    r"(name|skill|stamina|initiative|mien|damage as|armou?r class|ac|hit points|hp|str|dex)\b",
    re.IGNORECASE | re.MULTILINE,
)


def resembles_one(pasted: str) -> bool:
    """Whether it was meant as a stat block, however badly it came out."""
    cells = markup.unmarked(markup.page(re.sub(r'[|\t"]', ",", pasted)))
    labels = {label.lower() for label in _BARE_LABEL.findall(cells)}
    text = markup.unmarked(markup.page(pasted))
    numbers = any(each.search(text) for each in (STAT, SHORTHAND, _HP, _AC))
    return numbers or len(labels) > 1 or "damage as" in labels


def read(pasted: str, content: Content) -> Harvest:
    """Takes the whole text as one block, and refuses it if that fails."""
    if len(pasted) > limits.LIST_TEXT:
        raise RuleError("A stat block can have {} characters at most.", f"{limits.LIST_TEXT:,}")
    page = markup.page("\n".join(pasted.splitlines()))
    found = finding.blocks(page) or [_however_loose(page)]
    if found[1:]:
        label = "Armor Class" if found[0].game == "5e" else "Skill"
        raise RuleError("That has {} twice. Paste one stat block at a time.", label)
    if not found[0].name:
        raise RuleError("A stat block starts with a name. " + _EXAMPLE)
    gather(harvest := Harvest(content), found[0], "That stat block")
    for what, why in harvest.left_out:
        raise RuleError("I can't read “{}”: {}. " + _EXAMPLE, what, why)
    return harvest


def gather(harvest: Harvest, block: Block, what: str) -> None:
    harvest.gather({"name": block.name}, partial(_entry, block), what)


def _however_loose(page: str) -> Block:
    fifth = [found.start() for found in (_AC.search(page), _HP.search(page)) if found]
    troika = [found.start() for found in (STAT.search(page), SHORTHAND.search(page)) if found]
    if not (fifth or troika):
        raise RuleError("I find no Skill and Stamina there, nor Armor Class and HP. " + _EXAMPLE)
    game: finding.Game = "5e" if fifth[1:] or not troika else "troika"
    top = min(fifth if game == "5e" else troika)
    title = naming.above(page, 0, top)
    return Block(game, title.name, title.story, page[top:], title.start, len(page))


def _entry(block: Block, fields: Fields, harvest: Harvest) -> tuple[Section, Values]:
    name = fields.name()
    if len(block.text) > limits.STAT_BLOCK:
        raise RuleError("a stat block can have {} characters at most", f"{limits.STAT_BLOCK:,}")
    if block.game == "5e":
        statistics = fifth_layout.stat_block(name, block.text, fields.notes)
        return "creatures", monsters.values(statistics, fields.notes)
    text = re.sub(r" ?\n\s*", "\n", markup.unmarked(block.text))
    values = troika_layout.values(name, block.story, text, fields.notes)
    return "creatures", packs.creature(Fields(values, fields.notes), harvest)
