"""A forecast for programs."""

from collections import deque
from typing import Any

from bot.forecasting.pool import Forecast, Forecaster
from engine import limits
from engine.content.builtin import BUILT_IN
from engine.forecast.scenario import Scenario, scenario
from engine.forecast.tally import Tally
from engine.parsing import musters
from engine.state.encounter import MethodName
from engine.state.table import Table


def forecast(
    table: Table,
    monsters: str | None = None,
    method: MethodName | None = None,
    *,
    compare: bool = False,
    runs: int = limits.FORECAST_RUNS,
    seed: int | None = None,
    jobs: int | None = None,
) -> dict[str, Any]:
    posed = against(table, monsters, method)
    with Forecaster(posed, compare=compare, runs=runs, seed=seed, jobs=jobs) as forecaster:
        return as_data(deque(forecaster.sharpening(), maxlen=1).pop())


def against(table: Table, monsters: str | None, method: MethodName | None) -> Scenario:
    known = (each.name for each in BUILT_IN.monsters[table.game])
    listed = [] if monsters is None else musters.several(monsters, known)
    return scenario(table, BUILT_IN, listed, method)


def as_data(forecast: Forecast) -> dict[str, Any]:
    posed = forecast.scenario

    def figures(tally: Tally) -> dict[str, Any]:
        return {
            "runs": tally.runs,
            "party_wins": tally.share(tally.wins),
            "margin": round(tally.margin, 4),
            "stalemates": tally.share(tally.stalemates),
            "anyone_dies": tally.share(tally.deaths),
            "falls": {who.name: tally.share(tally.falls[who.id]) for who in posed.party},
            "falls_before_first_turn": tally.share(tally.early_falls),
            "rounds": tally.mean_rounds,
        }

    data = {"method": posed.method, "seed": forecast.seed, **figures(forecast.tally)}
    data |= {"assumed_tactics": dict(posed.tactics), "left_out": list(posed.left_out)}
    if len(forecast.tallies) > 1:
        data["methods"] = {method: figures(tally) for method, tally in forecast.tallies.items()}
    return data
