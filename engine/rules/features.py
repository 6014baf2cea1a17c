"""5e initiative features."""

from engine.content.entries import Feature
from engine.context import Context
from engine.errors import RuleError
from engine.events.features import FeatureChanged, NoStacking, OnlyWithTokens
from engine.initiative import METHODS, tokens
from engine.mechanics import finding
from engine.parsing import names
from engine.state.table import Table


def add(table: Table, ctx: Context, feature: str, character: str | None = None) -> None:
    who = finding.subject(table, ctx, character)
    chosen = _read(ctx, feature)
    if who.kind != "character":
        raise RuleError("Features are for characters. The GM can raise {}'s Initiative.", who.name)
    if chosen.name in who.features:
        raise RuleError("{} has {} already.", who.name, chosen.name)
    stacked = chosen.gives in tokens.gifts(who)
    who.features.append(chosen.name)
    ctx.tell(FeatureChanged(who.name, chosen.name, True, chosen.gives == "first_round"))
    if stacked:
        ctx.tell(NoStacking())
    table.rules.remark_on_tokens(table, ctx)
    if not METHODS[table.method].has_tokens:
        ctx.tell(OnlyWithTokens())


def remove(table: Table, ctx: Context, feature: str, character: str | None = None) -> None:
    who = finding.subject(table, ctx, character)
    name = _read(ctx, feature).name
    if name not in who.features:
        raise RuleError("{} does not have {}. `/sheet` lists their features.", who.name, name)
    who.features.remove(name)
    ctx.tell(FeatureChanged(who.name, name, added=False))


def _read(ctx: Context, typed: str) -> Feature:
    typed = names.clean(typed).partition(" (")[0]  # autocomplete shows the class in brackets
    called = {name: each for each in ctx.content.features for name in (each.name, *each.aliases)}
    found = {called[name] for name in names.matches(typed, called)}
    offered = [each.name for each in ctx.content.features if each.gives != "nothing"]
    feature = found.pop() if len(found) == 1 else called[names.choose(typed, offered, "feature")]
    if feature.gives == "nothing":
        raise RuleError(
            "{} gives no token: it helps a d20 roll, and no d20 is rolled for tokens.",
            feature.name,
        )
    return feature
