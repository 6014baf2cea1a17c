"""The stated limits."""

from collections.abc import Sequence
from itertools import accumulate

from engine.errors import RuleError

COMBATANTS = 200
NAME = 60
TEXT = 300
PROSE = 600
CHOICES = 10
LIST_TEXT = 6000
TEXT_FILE = 5_000_000  # characters in a text file of monsters
STAT_BLOCK = 30_000  # characters in one monster of a text file
ITEMS = 100
STACK = 1_000_000_000
SKILLS = 100
CONDITIONS = 50
ALL_CONDITIONS = 150  # with madness, spells and mishaps
WAITING_TESTS = 20  # horrors a table, and Luck tests a combatant
HORRORS = 2 * COMBATANTS  # screams included
GMS = 25
INITIATIVE = 50
ARMOUR = 4
STAT = 9999
DICE = 100
SIDES = 1000
MONTHS = 120
TABLE_BYTES = 5_000_000
REPEATS = 20
MOST_ARMOUR = 8  # an imported monster's. More could make no difference to a damage roll
ATTACKS = 20
ACTIONS = 80  # on a 5e sheet, its own spells included
SPELLS = 200
MUSTERS = 25  # kinds of monster in a prepared encounter
LIBRARY_ENTRIES = 5000
LIBRARY_BYTES = 8_000_000  # its export, which Discord must accept
IMPORT_BYTES = 25_000_000  # other tools' files hold much that a library does not keep
CHARACTER_BYTES = 5_000_000
# The work of one import, in units of about a microsecond.
LEAST_IMPORT_WORK = 500_000
IMPORT_WORK_A_BYTE = 25
MOST_IMPORT_WORK = 60_000_000
IMPORT_SECONDS = 120  # in case a reader hangs where it spends nothing
IMPORTS = 8  # running or waiting, in one process
LIST_ENTRIES = 250
JOLTS = 50  # concentration saves that wait on one combatant
RANDOM_ROWS = 1000  # in one random table
RANDOM_TEXT = 1000  # characters in a row
RANDOM_FILE = 300_000  # characters in a text file of random tables
RANDOM_LINES = 10_000  # and its lines
RANDOM_DEPTH = 5  # tables within tables, the first included
RANDOM_TABLES = 20  # rolled for one result
RANDOM_DICE = 40  # expressions rolled for one result
RANDOM_MONSTERS = 6  # kinds that one result can start a fight with
SECRET_TESTS = 5  # remembered for the GM, for each character
GROUND = 100  # items; past this the oldest are lost
# The work of one move, in units of about a microsecond. A draw stops short at the first.
EASY_WORK = 80_000
MOST_WORK = 250_000
BOXES = 20  # waiting to be sprung; past this the oldest lapse
OPENINGS = 8  # on offer at once; past this the oldest lapse
RUN = 12  # turns that play themselves in one go
MISSES = 3  # deadlines in a row, before the clocks pause
FORECAST_RUNS = 1000
MOST_FORECAST_RUNS = 1_000_000  # on the command line
FORECAST_ROUNDS = 100  # a fight that is still going is a stalemate
FORECAST_SECONDS = 20  # in Discord. It then gives the fights that it has played
FORECASTS = 8  # running or waiting, in one process
JOBS = 60
LOG_ROW = 6000  # characters
NOTE = PROSE  # characters
NOTES = 5000  # at one table
SEARCH_WORDS = 12
CAMPAIGN_BYTES = 8_000_000  # the Markdown file, which Discord must accept
OLD_GROUND = 20_000  # format 1 had no limit. What it left beyond this is swept into heaps


def within(label: str, value: int, low: int = 0, high: int = STAT) -> int:
    if not low <= value <= high:
        raise RuleError("{} must be from {} to {}, not {}.", label, f"{low:,}", f"{high:,}", value)
    return value


def last_within(sizes: Sequence[int], room: int) -> int:
    """How many fit, counting back from the last."""
    return sum(used <= room for used in accumulate(reversed(sizes)))
