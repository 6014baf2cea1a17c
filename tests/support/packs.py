"""Packs for tests and benchmarks."""

import re
from pathlib import Path

_MANUAL = Path(__file__).parents[2] / "docs" / "packs.md"
_EXAMPLES = re.findall(r"```yaml\n(.*?)```", _MANUAL.read_text(encoding="utf-8"), re.DOTALL)
EXAMPLE = _EXAMPLES[0]
EVERY_EXAMPLE = "---\n".join(_EXAMPLES)
_FIFTH = _MANUAL.with_name("5e-packs.md").read_text(encoding="utf-8")
FIFTH_EXAMPLE = _FIFTH.partition("```yaml\n")[2].partition("```")[0]


def bestiary(count):
    monster = (
        "- name: Beast {0} of the Deep\n  skill: 7\n  stamina: 12\n  damage: Small Beast\n"
        "  mien: [Sly, Sad, Sour, Sleepy, Smug, Spry]\n  special: <p>{1}</p>\n"
    )
    return "creatures:\n" + "".join(monster.format(n, "It bites. " * 20) for n in range(count))
