"""Whom a name means, and whom a command is for."""

from collections.abc import Container, Iterable

from engine.context import Context
from engine.errors import RuleError
from engine.mechanics.access import is_gm, require_alive, require_control, runs, visible
from engine.parsing import lists, names
from engine.state.combatant import Combatant
from engine.state.table import Table

# A typed name, or an id from a button.
Ref = str | int


def find(table: Table, ctx: Context, ref: Ref) -> Combatant:
    everyone = visible(table, ctx)
    if isinstance(ref, int):
        who = next((each for each in everyone if each.id == ref), None)
        if who is None:
            raise RuleError("They are no longer at this table. `/status` has fresh buttons.")
    else:
        who = names.match(ref, everyone, lambda each: each.name)
        if who is None:
            raise RuleError(
                "Nobody here is called “{}”. `/status` lists everyone.", names.tidy(ref)
            )
    ctx.discreet |= who.hidden
    return who


def find_all(table: Table, ctx: Context, ref: Ref) -> list[Combatant]:
    """One combatant, or every member of a group."""
    if isinstance(ref, str):
        everyone = visible(table, ctx)
        wanted = names.key(names.clean(ref))
        if not any(names.key(who.name) == wanted for who in everyone):
            members = [who for who in everyone if who.group and names.key(who.group) == wanted]
            members = members or _group_by_prefix(ref, everyone)
            if members:
                ctx.discreet |= any(who.hidden for who in members)
                return members
    return [find(table, ctx, ref)]


def _group_by_prefix(typed: str, everyone: list[Combatant]) -> list[Combatant]:
    found = names.matches(typed, everyone, lambda who: who.name)
    groups = {names.key(who.group or "") for who in found}
    return found if len(groups) == 1 and groups.pop().startswith(names.fold(typed)) else []


def find_each(
    table: Table, ctx: Context, typed: str | None, everyone: list[Combatant]
) -> list[Combatant]:
    """The combatants in a typed list, or with none `everyone`."""
    if typed is None:
        return everyone
    # Tried whole first, since a name may have a comma or an "and" in it.
    whole = [who for who in visible(table, ctx) if names.key(who.name) == names.fold(typed)]
    if not whole and names.fold(typed) in ("all", "everyone", "everybody"):
        return everyone
    refs: Iterable[Ref] = [whole[0].id] if whole else lists.people(typed)
    found = {who.id: require_alive(who) for ref in refs for who in find_all(table, ctx, ref)}
    if not found:
        raise RuleError("That list names nobody. Try `Ada, Bo`, or leave it out for everyone.")
    return list(found.values())


def subject(
    table: Table,
    ctx: Context,
    ref: Ref | None,
    *,
    awaited: Container[int] = (),
    acting: bool = False,
) -> Combatant:
    """Whom a command is for: the one named, else the caller's own.

    `awaited` are those whom the game is waiting on for this very thing. With `acting`, the
    caller's henchman comes before their character while it is the henchman's turn.
    """
    if ref is not None:
        return require_control(table, ctx, find(table, ctx, ref))
    mine = [who for who in visible(table, ctx) if runs(table, ctx, who)]
    owned = [who for who in mine if who.owner == ctx.user]
    characters = [who for who in owned if who.kind == "character"]
    living = [who for who in characters if not who.dead]
    on_turn = [who for who in _on_turn(table) if runs(table, ctx, who)]
    for options in (
        [who for who in mine if who.id in awaited][:1],
        [who for who in on_turn if who.kind == "character"],
        [who for who in on_turn if acting or who.is_foe],
        [who for who in living if who.present],
        living,
        characters,
        owned,
    ):
        if len(options) == 1:
            return options[0]
        if options:
            raise RuleError(
                "Which one? Add `character:` and name {}.",
                names.listed([who.name for who in options], "or"),
            )
    if is_gm(table, ctx) and table.combatants:
        raise RuleError("Who is it for? Add `character:` and a name, or `/join` to play one.")
    raise RuleError("You have no character here yet. Make one with `/join` first.")


def looked_at(table: Table, ctx: Context, ref: Ref | None) -> Combatant:
    """Like `subject`, but anyone visible may be named: looking needs no control."""
    return subject(table, ctx, None) if ref is None else find(table, ctx, ref)


def _on_turn(table: Table) -> list[Combatant]:
    turn = table.turn
    if turn and turn.shared and not turn.actors:
        return [who for who in table.enemies if not who.incapacity]
    return table.actors
