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
