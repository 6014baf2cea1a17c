"""Prints turns per CPU second in the game named, played by tactics as a forecast's worker does."""

import random
import sys
import time

from bot.forecasting import worker
from engine.content.builtin import BUILT_IN
from engine.forecast.scenario import scenario
from tests.benchmarks.fights import FIGHTS, set_up

if __name__ == "__main__":
    worker.prepare(scenario(set_up(sys.argv[1], random.Random(0)), BUILT_IN))
    worker.play("bag", 0, range(1))
    start = time.process_time()
    print(worker.play("bag", 1, range(4 * FIGHTS)).turns / (time.process_time() - start))
