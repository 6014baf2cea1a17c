"""The result of an import: the entries read, those left out, and notes on what was changed."""

import itertools
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from pydantic import ValidationError

from engine import limits
from engine.content import srd
from engine.content.pack import Content, Kept, Pack, Section, identity, pack_of
from engine.content.templates import Template
from engine.errors import RuleError
from engine.importing import budget, documents
from engine.importing.documents import Tree
from engine.importing.fields import Fields, plain
from engine.parsing import attacks, names
from engine.parsing.names import shortened

Reader = Callable[[Fields, "Harvest"], tuple[Section, dict[str, Tree]]]
_ENTRY_WORK, _SHELF_WORK, _SEARCH_WORK = 300, 2, 10


@dataclass
class Harvest:
    content: Content  # for the weapons and spells that an entry names
    entries: dict[tuple[str, ...], tuple[Section, Kept]] = field(default_factory=dict)
    left_out: list[tuple[str, str]] = field(default_factory=list)  # what, and why
    notes: dict[str, list[str]] = field(default_factory=dict)  # each note, and the entries' names
    faults: list[str] = field(default_factory=list)  # a reader's own errors, for the host's log

    def gather(self, raw: Tree, reader: Reader, what: str) -> None:
        """Reads one entry. A bad one is recorded in `left_out`, and the import goes on."""
        documents.check_count(len(self.entries) + len(self.left_out) + 1)
        budget.spend(_ENTRY_WORK)
        try:
            fields = Fields(raw)
            if isinstance(called := fields.left.get("name"), str):
                what = shortened(plain(called), limits.NAME) or what
            section, values = reader(fields, self)
            entry = validated(section, values)
            notes = [*fields.notes, *_loose_ends(entry)]
        except budget.Spent:
            raise
        except RuleError as error:
            self.left_out.append((what, error.clause))
            return
        except Exception:
            self.faults.append(traceback.format_exc())
            self.left_out.append((what, "I could not make sense of how it is laid out"))
            return
        if identity(section, entry) in self.entries:
            self.left_out.append((what, "an earlier entry has the same name"))
            return
        self.entries[identity(section, entry)] = section, entry
        for note in dict.fromkeys(notes):
            self.notes.setdefault(note, []).append(entry.name)

    def learn(self) -> None:
        """Let later entries name the weapons and spells gathered so far."""
        known = sum(len(pack.entries()) for pack in self.content.packs)
        budget.spend(_SHELF_WORK * (known + len(self.entries)))
        self.content = Content(pack_of(self.entries.values()), *self.content.packs)

    @property
    def search_work(self) -> int:
        """Of looking through the weapons for part of a name."""
        return _SEARCH_WORK * sum(len(pack.weapons) for pack in self.content.packs)


def _loose_ends(entry: Kept) -> Iterator[str]:
    """What a 5e sheet names that play would not find."""
    if not (isinstance(entry, Template) and (sheet := entry.sheet)):
        return
    typed = (attacks.one(text).name for text in entry.attacks)
    own = {*map(names.tag, typed), *(action.tag for action in sheet.actions)}
    for spell in (*sheet.spells, *sheet.innate):
        if names.tag(spell) not in own and not srd.spells().named(spell):
            yield f"unknown spell “{spell}” cannot be cast"
    for action in sheet.actions:
        for step in itertools.chain(*action.sequences):
            if names.tag(step) not in own:
                yield f"{action.name} skips “{step}”, which is none of its actions"


def validated(section: Section, values: dict[str, Tree]) -> Kept:
    given = {key: value for key, value in values.items() if value is not None}
    try:
        return Pack.model_validate({section: [given]}).entries()[0][1]
    except ValidationError as error:
        first = error.errors()[0]
        place = _place(given, first["loc"][2:]) or section
        unknown = first["type"] in ("unexpected_keyword_argument", "extra_forbidden")
        why = "there is no such key" if unknown else first["msg"].removeprefix("Value error, ")
        raise RuleError("`{}`: {}", place, why[: limits.TEXT]) from None


def _place(tree: Tree, path: Sequence[int | str]) -> str:
    """Such as `sheet > actions > Bite > to_hit`. A member of a list goes by its name, if any."""
    steps = []
    for step in path:
        if isinstance(tree, dict) and step in tree:
            tree = tree[step]
            steps.append(str(step))
        elif isinstance(tree, list) and isinstance(step, int) and step < len(tree):
            tree = tree[step]
            if isinstance(tree, dict):
                steps.append(str(tree.get("name") or step + 1))
        elif isinstance(tree, dict) and step == path[-1]:  # it is missing
            steps.append(str(step))
    return " > ".join(shortened(step, limits.NAME) for step in steps)
