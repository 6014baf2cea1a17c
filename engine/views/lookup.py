"""Looking things up. What a player may not read is not there to be found, or suggested."""

from collections.abc import Callable

from engine.content import reference
from engine.content.builtin import BUILT_IN
from engine.content.reference import Article
from engine.context import Context
from engine.errors import RuleError
from engine.mechanics import access
from engine.parsing import names
from engine.state.table import Table


def titles(table: Table, ctx: Context) -> list[str]:
    """Those of the table's game first."""
    ours, others = _by_game(table, ctx)
    return [name for each in ours + others for name in (each.name, *each.aliases)]


def called(table: Table, ctx: Context, typed: str) -> tuple[str, list[Article]]:
    """The title that was meant, and its articles. A whole name in any game beats part of one."""
    wanted = names.fold(names.clean(typed))
    if found := _titled(table, ctx, lambda name: names.key(name) == wanted):
        return wanted, found
    for among in _by_game(table, ctx):
        known = (name for each in among for name in (each.name, *each.aliases))
        if title := names.match(typed, known, by_word=True):
            return called(table, ctx, title)
    raise RuleError("I know nothing called “{}”. Try one of the suggestions.", names.tidy(typed))


def tagged(table: Table, ctx: Context, tag: int) -> list[Article]:
    if found := _titled(table, ctx, lambda name: names.tag(name) == tag):
        return found
    raise RuleError("That is no longer there. Try `/lookup` again.")


def _titled(table: Table, ctx: Context, is_it: Callable[[str], bool]) -> list[Article]:
    """One of each kind, since a library's entry hides a built-in one."""
    for among in _by_game(table, ctx):
        found: dict[str, Article] = {}
        for each in among:
            if any(map(is_it, (each.name, *each.aliases))):
                found.setdefault(each.kind, each)
        if found:
            return list(found.values())
    return []


def _by_game(table: Table, ctx: Context) -> tuple[list[Article], list[Article]]:
    lent = ctx.content.packs[: -len(BUILT_IN.packs)]
    runs_it = access.is_gm(table, ctx) or not table.gms
    shared = [*(each for pack in lent for each in reference.in_pack(pack)), *reference.built_in()]
    every = [each for each in shared if runs_it or each.for_players]
    every += reference.in_pack(ctx.library)
    ours = [each for each in every if each.game in (None, table.game)]
    return ours, [each for each in every if each.game not in (None, table.game)]
