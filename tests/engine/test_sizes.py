"""Every list and dict in a table has a limit, and no stored table is shut out by one."""

import json
import random

import pytest

from engine import limits
from engine.errors import RuleError
from engine.rules import box
from engine.state import document, sizes
from engine.state.table import FORMAT, Table


def collections(node, field=""):
    """Each list or dict in a JSON schema, as its field's name and its own limit."""
    if isinstance(node, list):
        for each in node:
            yield from collections(each, field)
    elif isinstance(node, dict):
        if node.get("type") == "array":
            yield field, node.get("maxItems")
        elif node.get("type") == "object" and "properties" not in node:
            yield field, node.get("maxProperties")
        for keyword, inner in node.items():
            if keyword == "properties":
                for name, each in inner.items():
                    yield from collections(each, name)
            elif keyword != "default":
                yield from collections(inner, field)


def test_every_list_and_dict_has_a_limit():
    found = set(collections(Table.model_json_schema()))
    assert {field for field, own in found if own is None} == sizes.MOST.keys()
    assert not [field for field, own in found if own and own > sizes.MOST.get(field, own)]


def with_boxes(count):
    boxes = [{"id": number + 1, "row": 2} for number in range(count)]
    return json.dumps({"format": 2, "serial": count, "boxes": boxes}, separators=(",", ":"))


def test_a_file_of_200_000_boxes_is_refused():
    with pytest.raises(RuleError, match="`boxes` can hold 20 at most"):
        document.read_export(with_boxes(200_000).encode())


def test_a_table_stored_with_more_opens_whole_and_plays_on(game):
    game.table = document.load(with_boxes(3000)).model_copy(update={"gms": game.table.gms})
    game.add("Orc")
    assert len(game.table.boxes) == 3000


def test_as_many_boxes_as_play_keeps_can_be_imported(game):
    for _ in range(limits.BOXES + 5):
        game.gm(box.open_box, row=4, rng=random.Random(1))
    assert len(document.read_export(document.export(game.table)).boxes) == limits.BOXES


LONG = [1] * 3000


@pytest.mark.parametrize(
    ("field", "part"),
    [
        ("strikes", {"encounter": {"turn": {"strikes": {"1": LONG}}}}),
        ("sequences", {"combatants": [{"sheet": {"actions": [{"sequences": [LONG]}]}}]}),
        ("loaded", {"combatants": [{"loaded": dict.fromkeys(range(3000), 1)}]}),
    ],
)
def test_a_limit_holds_at_any_depth(field, part):
    with pytest.raises(RuleError, match=f"`{field}` can hold"):
        document.read_export(json.dumps({"format": FORMAT, **part}).encode())
