"""Turning each released format into the next. A step sees raw JSON, which may be malformed."""

from typing import Any

from pydantic import TypeAdapter

from engine.content.builtin import ROWS
from engine.content.effects import Effects

Json = dict[str, Any]

_EFFECTS = TypeAdapter(Effects)


def to_format_2(table: Json) -> Json:
    for who in _objects(table, "combatants"):
        for condition in _objects(who, "conditions"):
            _give_source(condition)
    return table


def _give_source(condition: Json) -> None:
    number = condition.get("row")
    if isinstance(number, int) and (row := ROWS.get(number)):
        effects = _EFFECTS.dump_python(row.effects, exclude_defaults=True)
        condition.update(source="madness", entry=row.id, rule=row.rule, effects=effects)
    elif condition.get("loses_turns"):
        condition["effects"] = {"defenceless": True}


def _objects(parent: Json, name: str) -> list[Json]:
    found = parent.get(name)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []
