"""A table as JSON. Stored tables, undo snapshots and imports all open through here."""

import json
from collections.abc import Callable
from typing import Any

from pydantic import TypeAdapter, ValidationError

from engine import limits
from engine.errors import RuleError
from engine.parsing import names
from engine.state import integrity, upgrades
from engine.state.combatant import Combatant
from engine.state.table import FORMAT, NOT_THE_GAME, Table

# UPGRADES[n] turns a format n document into format n + 1. Defaults are not written, so changing
# a field's default needs a step here too.
UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {1: upgrades.to_format_2}

_ROSTER = TypeAdapter(list[Combatant])
_CURRENT = f'{{"format":{FORMAT},'


class Unreadable(RuleError):
    """Not a whole table."""


class NewerFormat(RuleError):
    """A table from a later version."""


def dump(table: Table) -> str:
    return _joined(_without_roster(table), _roster_json(table))


def seal(table: Table, before: str) -> str:
    """The document to store, proved to load again and to be small enough to import."""
    rest, roster = _without_roster(table), _roster_json(table)
    after = _joined(rest, roster)
    # The roster is most of a table, and most draws leave it as it was when it loaded.
    unchanged = before.endswith(_joined("}", roster))
    Table.model_validate_json(rest if unchanged else after)
    if len(after) > len(before) and len(after.encode()) > limits.TABLE_BYTES:
        raise RuleError(
            "This table has reached its limit of 5 MB. Remove some combatants or items."
        )
    return after


def load(document: str | bytes) -> Table:
    try:
        if isinstance(document, str) and document.startswith(_CURRENT):
            return Table.model_validate_json(document)  # twice as fast as going through a dict
        return Table.model_validate(_upgrade(_decode(document)))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(ascii(part).strip("'") for part in first["loc"])[: limits.TEXT]
        raise Unreadable("The table is not valid at “{}”: {}.", place, first["msg"]) from None


def export(table: Table) -> bytes:
    """The game without its GMs and serial, indented unless that would be too big to import."""
    options: dict[str, Any] = {"exclude_defaults": True, "exclude": NOT_THE_GAME}
    readable = table.model_dump_json(indent=2, **options).encode()
    if len(readable) <= limits.TABLE_BYTES // 4:  # leaves room for an editor's UTF-16
        return readable
    return table.model_dump_json(**options).encode()


def check_size(size: int) -> None:
    if size > limits.TABLE_BYTES:
        raise RuleError("That file is too large. An import can be 5 MB at most.")


def read_export(data: bytes) -> Table:
    check_size(len(data))
    table = load(data)
    if problem := next(integrity.problems(table), None):
        raise Unreadable("The table is not valid: {}.", problem)
    table.serial = max(integrity.ids(table), default=0)
    return table


def _without_roster(table: Table) -> str:
    return table.model_dump_json(exclude_defaults=True, exclude={"combatants"})


def _roster_json(table: Table) -> str:
    return _ROSTER.dump_json(table.combatants, exclude_defaults=True).decode()


def _joined(rest: str, roster: str) -> str:
    """The JSON object `rest`, with the roster as its last member."""
    return f'{rest.removesuffix("}")},"combatants":{roster}}}'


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
    return data
