"""5e initiative features."""

from engine.context import Context
from engine.data.features import ALIASES, FEATURES, NEED_A_D20, THIEFS_REFLEXES
from engine.errors import RuleError
from engine.events.features import FeatureChanged, NoStacking, OnlyIn5e, OnlyWithTokens
from engine.initiative import METHODS
from engine.mechanics import finding
from engine.parsing import names
from engine.state.table import Table


def add(table: Table, ctx: Context, feature: str, character: str | None = None) -> None:
    who = finding.subject(table, ctx, character)
    name = _read(feature)
    if who.kind != "character":
        raise RuleError("Features are for characters. The GM can raise {}'s Initiative.", who.name)
    if name in who.features:
        raise RuleError("{} has {} already.", who.name, name)
    who.features.append(name)
    ctx.tell(FeatureChanged(who.name, name, added=True))
    if name != THIEFS_REFLEXES and len(set(who.features) - {THIEFS_REFLEXES}) > 1:
        ctx.tell(NoStacking())
    if table.game != "5e":
        ctx.tell(OnlyIn5e())
    elif not METHODS[table.method].has_tokens:
        ctx.tell(OnlyWithTokens())


def remove(table: Table, ctx: Context, feature: str, character: str | None = None) -> None:
    who = finding.subject(table, ctx, character)
    name = _read(feature)
    if name not in who.features:
        raise RuleError("{} does not have {}. `/sheet` lists their features.", who.name, name)
    who.features.remove(name)
    ctx.tell(FeatureChanged(who.name, name, added=False))


def _read(typed: str) -> str:
    typed = names.clean(typed).partition(" (")[0]  # autocomplete shows the class in brackets
    found = {
        ALIASES.get(name, name) for name in names.matches(typed, [*FEATURES, *ALIASES, *NEED_A_D20])
    }
    name = found.pop() if len(found) == 1 else names.choose(typed, list(FEATURES), "feature")
    if name in NEED_A_D20:
        raise RuleError(
            "{} gives no token: it helps a d20 roll, and no d20 is rolled for initiative here.",
            name,
        )
    return name
