"""What runs in a worker process. It imports the engine and nothing else of the bot."""

import gc
import multiprocessing
import os
import random
import signal
import threading
from functools import cache

from engine.fields import read_models_quickly
from engine.forecast.rehearsal import Rehearsal
from engine.forecast.scenario import Scenario
from engine.forecast.tally import Tally
from engine.state.encounter import MethodName

_NICENESS = 10  # about a tenth of a busy core. At 19 a busy host would starve it
_scenarios: list[Scenario] = []


class SeededDice:
    """A fight's own dice. `randint` spends most of its time checking its arguments."""

    def __init__(self, seed: int, fight: int) -> None:
        self._fraction = random.Random(f"{seed}:{fight}").random

    def randint(self, low: int, high: int) -> int:
        return low + int(self._fraction() * (high - low + 1))


def start(scenario: Scenario) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # its parent decides when it stops
    threading.Thread(target=_end_with_parent, daemon=True).start()
    prepare(scenario)


def prepare(scenario: Scenario) -> None:
    _scenarios.append(scenario)
    read_models_quickly()


def play(method: MethodName, seed: int, fights: range) -> Tally:
    tally = _rehearsal(method).play(SeededDice(seed, fight) for fight in fights)
    _settle_in()
    return tally


@cache
def _settle_in() -> None:
    """Only after the first batch, so that a busy host still shows a first figure soon."""
    gc.freeze()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


@cache
def _rehearsal(method: MethodName) -> Rehearsal:
    return Rehearsal(_scenarios[0], method)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
