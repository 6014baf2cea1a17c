"""Works out whether a paste is random tables or a stat block."""

import itertools

from engine.content.pack import Content
from engine.errors import RuleError
from engine.importing import stat_blocks
from engine.importing.harvest import Harvest
from engine.importing.tables import reading as tables


def read(pasted: str, content: Content) -> Harvest:
    if drafts := tables.in_paste(pasted):
        if not (drafts[0].title or drafts[1:]):
            drafts[0].notes.append("it has no title, which can go on its first line")
        return tables.harvest_of(drafts, content, _unused(drafts[0].column or "Table", content))
    try:
        return stat_blocks.read(pasted, content)
    except RuleError as error:
        if tables.resembles_a_pack(pasted):
            raise RuleError("That looks like a pack. `/library import` takes its file.") from None
        hinted = f"{error.template} If it is a random table, number its rows."
        raise RuleError(hinted, *error.values) from None


def _unused(name: str, content: Content) -> str:
    """So that one untitled paste does not replace another."""
    numbered = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(each for each in numbered if not content.tables.named(each))
