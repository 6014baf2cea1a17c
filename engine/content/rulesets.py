"""The games that a table can play."""

import importlib
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from engine.games.base import Rules

Game = Literal["troika", "5e"]

# Found by name, since a game builds on the shared code that calls it.
_HOMES: dict[str, str] = {"troika": "engine.games.troika.rules", "5e": "engine.games.fifth.rules"}
GAMES = tuple(_HOMES)


@cache
def rules_of(game: str) -> "Rules":
    rules: Rules = importlib.import_module(_HOMES[game]).RULES
    return rules
