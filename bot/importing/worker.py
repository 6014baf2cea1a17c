"""A process that reads one file: a job comes in, and what came of it goes out, both pickled."""

import gc
import os
import pickle
import signal
import sys

from engine.errors import RuleError

_NICENESS = 10


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # its parent decides when it stops
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    gc.set_threshold(100_000, 50, 50)  # nearly all that it makes is kept until it ends
    try:
        outcome = pickle.load(sys.stdin.buffer)()
    except RuleError as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)
    sys.stdout.buffer.flush()
    os._exit(0)  # without freeing it all first


if __name__ == "__main__":
    main()
