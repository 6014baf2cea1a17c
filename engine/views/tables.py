"""The table's settings."""

from engine.parsing import durations
from engine.state.table import Table


def in_force(table: Table) -> tuple[tuple[str, str], ...]:
    rules = table.settings.model_dump()
    rules["skip_rows"] = ", ".join(map(str, table.settings.skip_rows)) or "none"
    rules |= {name: durations.in_words(rules[name]) or "off" for name in ("nudge", "deadline")}
    return (("game", table.game), *rules.items())
