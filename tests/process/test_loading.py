"""Schemas are built late, which only a fresh interpreter can show."""

import subprocess
import sys

from engine.acts.kinds import Attack
from engine.content.items import Item
from engine.state import document
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.orders import Plan
from engine.state.table import new_table
from tests.support.releases import ROOT

THE_BOT = """
import gc
import bot.hosting.service
from engine.acts.kinds import ACTS
from engine.fields import Model

def unbuilt(model):
    heirs = model.__subclasses__()
    if not (heirs or model.__pydantic_complete__):
        yield model.__name__
    for heir in heirs:
        yield from unbuilt(heir)

print(list(unbuilt(Model)), ACTS.pydantic_complete, gc.isenabled(), gc.get_freeze_count())
"""
THE_ENGINE = """
import sys
from engine.state import document

print(document.dump(document.load(sys.argv[1])))
"""


def printed_by(script, *arguments):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.check_output(command, cwd=ROOT, text=True).strip()


def test_the_loaded_bot_has_every_schema_and_a_working_collector():
    assert printed_by(THE_BOT) == "[] True True 0"


def test_the_engine_alone_builds_what_a_table_needs():
    table = new_table()
    table.combatants.append(
        Combatant(
            id=1,
            name="Ada",
            kind="character",
            items=[Item(name="Rope")],
            conditions=[Condition(id=2, name="Muddy", until="scene")],
            plan=Plan(act=Attack(1)),
        )
    )
    stored = document.dump(table)
    assert printed_by(THE_ENGINE, stored) == stored
