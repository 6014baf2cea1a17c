import random
import re
import subprocess
import sys

from bot import api
from tests.support.manual import DOCS

PAGE = (DOCS / "api.md").read_text(encoding="utf-8")


def test_the_example_runs():
    example = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
    printed = subprocess.check_output([sys.executable, "-c", example], cwd=DOCS.parent, text=True)
    assert printed.strip() in ("['Ada']", "['Orc']")


def test_every_declared_name_is_on_the_page():
    assert [name for name in api.__all__ if not re.search(rf"`{name}[`(]", PAGE)] == []


def test_a_forecast_from_a_program():
    table = api.make_table("troika")
    api.add_character(table, random.Random(1), "Ada", background="Burglar")
    assert api.forecast(table, "dragon", runs=10, seed=1, jobs=1)["party_wins"] == 0
