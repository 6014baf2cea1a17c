"""Who is reading the journal, and what they are looking for."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.mechanics import access
from engine.parsing import names
from engine.state.notes import Note
from engine.state.table import Table

_AROUND_A_WORD = "\"'.,;:!?"


@dataclass(frozen=True)
class Reader:
    """A GM reads every note. Anyone else reads their own, and those that are not secret."""

    user: int
    gm: bool
    sees: Mapping[int, str]  # the name of each combatant whom they may know of

    def subject_of(self, note: Note) -> str | None:
        """Someone hidden since is as good as gone, so both keep the name that they had."""
        return self.sees.get(note.who or 0, note.about)

    def called(self, word: str) -> list[int]:
        return [who for who, name in self.sees.items() if word in names.key(name)]

    def may_remove(self, note: Note) -> bool:
        return self.gm or note.author == self.user


def reader(table: Table, ctx: Context) -> Reader:
    seen = {who.id: who.name for who in access.visible(table, ctx)}
    return Reader(ctx.user, access.is_gm(table, ctx), seen)


def search_words(typed: str) -> list[str]:
    """A note or a line of the log is found if it holds every one, in any order."""
    folded = names.fold(names.clean(typed, "A search", limits.TEXT)).split()
    words = list(dict.fromkeys(word.strip(_AROUND_A_WORD) or word for word in folded))
    if len(words) > limits.SEARCH_WORDS:
        raise RuleError("A search can have {} words at most.", limits.SEARCH_WORDS)
    return words
