"""A table as JSON. Stored tables, undo snapshots and imports all open through here."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from pydantic import Field, TypeAdapter, ValidationError

from engine import limits
from engine.content.items import Item
from engine.errors import RuleError
from engine.fields import Model
from engine.parsing import names
from engine.state import integrity, renumbering, sizes, upgrades
from engine.state.combatant import Combatant
from engine.state.notes import Note
from engine.state.table import FORMAT, NOT_THE_GAME, Table

# UPGRADES[n] turns a format n document into format n + 1. Defaults are not written, so changing
# a field's default needs a step here too.
UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {
    1: upgrades.to_format_2,
    2: upgrades.to_format_3,
}

BEFORE_GROUND, BEFORE_ROSTER = ',"ground":', ',"combatants":['
_CURRENT = f'{{"format":{FORMAT},'


class Unreadable(RuleError):
    """Not a whole table."""


class NewerFormat(RuleError):
    """A table from a later version."""


_GROUND = TypeAdapter(list[Item])


class Parts(NamedTuple):
    """A document in pieces. Most of a table is its people, and most moves change few of them."""

    rest: str
    ground: str
    roster: list[str]

    def tail(self) -> str:
        return f"{BEFORE_GROUND}{self.ground}{BEFORE_ROSTER}{','.join(self.roster)}]}}"

    def joined(self) -> str:
        return self.rest.removesuffix("}") + self.tail()


def dump(table: Table) -> str:
    return _parts(table).joined()


def seal(table: Table, before: str) -> str:
    """The document to store, proved to load again and to be small enough to import."""
    return sealed(table, before).text


class Sealed(NamedTuple):
    text: str
    proved: frozenset[int]  # a hash of each part, which need not be proved again


def sealed(table: Table, before: str, proved: frozenset[int] = frozenset()) -> Sealed:
    parts = _parts(table)
    text, hashes = parts.joined(), frozenset(map(hash, (parts.ground, *parts.roster)))
    if before.endswith(parts.tail()):  # as most draws leave them
        proved = hashes
    fresh = Parts(
        parts.rest,
        "[]" if hash(parts.ground) in proved else parts.ground,
        [who for who in parts.roster if hash(who) not in proved],
    )
    prove(text, before, fresh.joined())
    return Sealed(text, hashes)


def prove(text: str, before: str, unproved: str) -> None:
    """`unproved` is the document without those parts that are known to load."""
    if (
        len(text) > max(len(before), limits.TABLE_BYTES // 4)
        and len(text.encode()) > limits.TABLE_BYTES
    ):
        raise RuleError(
            "This table has reached its limit of 5 MB. Remove some combatants or items."
        )
    Table.__pydantic_validator__.validate_json(unproved)


def load(document: str | bytes) -> Table:
    with _saying_what_is_invalid():
        if isinstance(document, str) and document.startswith(_CURRENT):
            return Table.model_validate_json(document)  # twice as fast as going through a dict
        return Table.model_validate(_upgrade(_decode(document)))


class _Journal(Model):
    """What an export holds beside the table."""

    notes: list[Note] = Field(default_factory=list, max_length=limits.NOTES)


def export(table: Table, notes: Sequence[Note] = ()) -> bytes:
    """The game without its GMs and serial, indented unless that would be too big to import."""
    readable = _exported(table, notes, indent=2)
    if len(readable) <= limits.TABLE_BYTES // 4:  # leaves room for an editor's UTF-16
        return readable
    return _exported(table, notes)


def exportable(table: Table, notes: Sequence[Note]) -> Sequence[Note]:
    """The latest notes, as many as leave an export small enough to import."""
    room = limits.TABLE_BYTES - len(_exported(table, ())) - len(',"notes":[]')
    lengths = [len(note.model_dump_json(exclude_defaults=True).encode()) + 1 for note in notes]
    return notes[len(notes) - limits.last_within(lengths, room) :]


def _exported(table: Table, notes: Sequence[Note], indent: int | None = None) -> bytes:
    text = table.model_dump_json(indent=indent, exclude_defaults=True, exclude=NOT_THE_GAME)
    if notes:
        journal = _Journal.model_construct(notes=list(notes))
        more = journal.model_dump_json(indent=indent, exclude_defaults=True)
        text = f"{text.removesuffix('}').rstrip()},{more.removeprefix('{')}"
    return text.encode()


def check_size(size: int) -> None:
    if size > limits.TABLE_BYTES:
        raise RuleError("That file is too large. An import can be 5 MB at most.")


def read_export(data: bytes) -> Table:
    return read_with_notes(data)[0]


def read_with_notes(data: bytes) -> tuple[Table, list[Note]]:
    check_size(len(data))
    fields = _upgrade(_decode(data))
    if field := sizes.too_long(fields):
        raise Unreadable(
            "The table is not valid: `{}` can hold {} at most.", field, f"{sizes.MOST[field]:,}"
        )
    with _saying_what_is_invalid():
        notes = _Journal(notes=fields.pop("notes", [])).notes
        written = Table.model_validate(fields)
    table = renumbering.renumbered(written)
    table.guests, table.post = [], None
    if problem := next(integrity.problems(table), None):
        raise Unreadable("The table is not valid: {}.", problem)
    table.serial = max(integrity.ids(table), default=0)
    # The id of someone who has gone is dropped, since a newcomer may be given it.
    ids = {old.id: new.id for old, new in zip(written.combatants, table.combatants, strict=True)}
    for note in notes:
        note.who = ids.get(note.who or 0)
    return table, [note.indexed() for note in notes]


def _parts(table: Table) -> Parts:
    return Parts(rest_of(table), json_of(table.ground), list(map(json_of, table.combatants)))


def rest_of(table: Table) -> str:
    writer = table.__pydantic_serializer__
    return writer.to_json(table, exclude_defaults=True, exclude={"ground", "combatants"}).decode()


def json_of(part: Combatant | list[Item]) -> str:
    writer = _GROUND.serializer if isinstance(part, list) else part.__pydantic_serializer__
    return writer.to_json(part, exclude_defaults=True).decode()


@contextmanager
def _saying_what_is_invalid() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(ascii(part).strip("'") for part in first["loc"])[: limits.TEXT]
        raise Unreadable("The table is not valid at “{}”: {}.", place, first["msg"]) from None


def _decode(document: str | bytes) -> object:
    try:
        return json.loads(document, object_hook=_tidied)
    except json.JSONDecodeError as error:
        raise Unreadable(
            "That file is not JSON, or is cut short (line {}). Use a file from `/table export`.",
            error.lineno,
        ) from None
    except RecursionError:
        raise Unreadable("That file is nested too deeply to be a Tokenbag export.") from None
    except ValueError:
        raise Unreadable(
            "That file is not JSON text in UTF-8 or UTF-16. Use a file from `/table export`."
        ) from None


def _tidied(fields: dict[str, Any]) -> dict[str, Any]:
    """Text from a file is cleaned as typed text is."""
    return {
        names.tidy(name): names.tidy(value) if isinstance(value, str) else value
        for name, value in fields.items()
    }


def _upgrade(data: object) -> dict[str, Any]:
    if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
        raise Unreadable("That is not a Tokenbag export. Use a file from `/table export`.")
    if data["format"] > FORMAT:
        raise NewerFormat(
            "That table is from a newer Tokenbag (format {}; this one reads up to {}). "
            "Whoever hosts the bot needs to upgrade it.",
            str(data["format"])[:20],
            FORMAT,
        )
    for version in range(data["format"], FORMAT):
        data = UPGRADES[version](data) | {"format": version + 1}
    ground = data.get("ground")
    if isinstance(ground, list) and len(ground) > limits.OLD_GROUND:
        raise Unreadable("The table is not valid: it has too much on the ground.")
    return data
