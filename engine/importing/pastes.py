"""A paste, which may hold whatever a text file can."""

import itertools

from engine.content.pack import Content
from engine.errors import RuleError
from engine.importing import budget, stat_blocks
from engine.importing.harvest import Harvest
from engine.importing.tables import reading as tables
from engine.importing.texts import reading as texts


def read(pasted: str, content: Content) -> Harvest:
    """If nothing of it can be read it is refused, so that it can be mended and sent again."""
    with budget.for_reading(len(pasted)):
        text = texts.lined(pasted)
        found = texts.structured(text, content) or texts.monsters(
            text, content, _unused("Table", content)
        )
        return texts.unless_empty(found) if found else _tables_or_a_loose_block(text, content)


def _tables_or_a_loose_block(text: str, content: Content) -> Harvest:
    if drafts := tables.in_paste(text):
        if not (drafts[0].title or drafts[1:]):
            drafts[0].notes.append("it has no title, which can go on its first line")
        return tables.harvest_of(drafts, content, _unused(drafts[0].column or "Table", content))
    try:
        return stat_blocks.read(text, content)
    except RuleError as error:
        hinted = f"{error.template} If it is a random table, number its rows."
        raise RuleError(hinted, *error.values) from None


def _unused(name: str, content: Content) -> str:
    """So that one untitled paste does not replace another."""
    numbered = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(each for each in numbered if not content.tables.named(each))
