"""`tokenbag forecast`."""

import argparse
import json
import signal
import sys
from typing import Any, get_args

from tqdm import tqdm

from bot.cards.forecast import forecast_card
from bot.errors import SetupError
from bot.forecasting.data import against, as_data
from bot.forecasting.pool import Forecast, Forecaster
from bot.layout.text import unmarked
from engine.errors import RuleError
from engine.parsing import names
from engine.state import document
from engine.state.encounter import MethodName


def run(options: argparse.Namespace) -> None:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        forecast = _forecast(options)
    except RuleError as error:
        raise SetupError(str(error)) from None
    except OSError as error:
        raise SetupError(f"Cannot read {options.file}: {error.strerror}.") from None
    if options.json:
        print(json.dumps(as_data(forecast), indent=2, ensure_ascii=False))
    else:
        card = forecast_card(forecast)
        print(unmarked("\n".join([card.title, *card.lines, "", *card.notes, card.footer])))
        print(f"Seed {forecast.seed}")


def _forecast(options: argparse.Namespace) -> Forecast:
    document.check_size(options.file.stat().st_size)
    table = document.read_export(options.file.read_bytes())
    method: Any = options.method and names.choose(options.method, get_args(MethodName), "method")
    posed = against(table, options.monsters, method)
    settings = {name: getattr(options, name) for name in ("compare", "runs", "seed", "jobs")}
    with (
        Forecaster(posed, **settings) as forecaster,
        tqdm(total=forecaster.fights, unit=" fights", disable=None, leave=False) as bar,
    ):
        for forecast in forecaster.sharpening():
            bar.update(sum(tally.runs for tally in forecast.tallies.values()) - bar.n)
    return forecast
