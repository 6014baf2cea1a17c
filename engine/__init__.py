"""The rules of the game, with no I/O, clock or randomness of their own."""

import sys

from engine.forwarding import Finder

sys.meta_path.insert(0, Finder())
