"""The Python API. These names keep working in later versions; any other new name is internal."""

from bot.app import create_bot
from bot.config import Settings
from bot.forecasting.data import forecast
from engine.acts.kinds import (
    ACTS,
    Act,
    Aim,
    Answer,
    Attack,
    Cast,
    Declare,
    Delay,
    Draw,
    EndTurn,
    GetUp,
    Pick,
    Seize,
    Special,
    Tend,
    Use,
    Wield,
)
from engine.acts.legal import check, legal
from engine.acts.perform import play
from engine.building import add_character, add_monsters, make_table, start_encounter
from engine.context import Stage
from engine.errors import RuleError
from engine.state.document import export as save_table
from engine.state.document import read_export as load_table

__all__ = [
    "ACTS", "Act", "Aim", "Answer", "Attack", "Cast", "Declare", "Delay", "Draw", "EndTurn",
    "GetUp", "Pick", "RuleError", "Seize", "Settings", "Special", "Stage", "Tend", "Use",
    "Wield", "add_character", "add_monsters", "check", "create_bot", "forecast", "legal",
    "load_table", "make_table", "play", "save_table", "start_encounter",
]  # fmt: skip
