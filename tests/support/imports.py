"""Importing other tools' files."""

import json

from engine.content.builtin import BUILT_IN
from engine.importing import files


def imported(data):
    if not isinstance(data, str | bytes):
        data = json.dumps(data)
    found = files.read(data.encode() if isinstance(data, str) else data, BUILT_IN)
    assert not found.faults
    return found


def entries(found):
    return [entry for _, entry in found.entries.values()]


def monster(data):
    found = imported(data)
    assert not found.left_out
    (only,) = entries(found)
    return only


def actions(template):
    return {action.name: action for action in template.sheet.actions}


def notes(data):
    return "\n".join(imported(data).notes)
