"""Whom a name means, and whom a command is for."""

from collections.abc import Container, Iterable

from engine.context import Context
from engine.errors import RuleError
from engine.mechanics import access
from engine.mechanics.access import require_alive, visible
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
    return ctx.touch(who)


def find_all(table: Table, ctx: Context, ref: Ref) -> list[Combatant]:
    """One combatant, or every member of a group."""
    if isinstance(ref, str):
        everyone = visible(table, ctx)
        wanted = names.key(names.clean(ref))
        if not any(names.key(who.name) == wanted for who in everyone):
            members = [who for who in everyone if who.group and names.key(who.group) == wanted]
            members = members or _group_by_prefix(ref, everyone)
            if members:
                return [ctx.touch(who) for who in members]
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
        return access.require_control(table, ctx, find(table, ctx, ref))
    mine = [who for who in access.visible(table, ctx) if access.runs(table, ctx, who)]
    options = (
        [who for who in mine if who.id in awaited][:1]
        or _with_the_turn(table, ctx, acting)
        or _most_in_play([who for who in mine if who.owner])
    )
    if len(options) == 1:
        return ctx.touch(options[0])
    if options:
        called = names.listed([who.name for who in options], "or")
        raise RuleError("Which one? Add `character:` and name {}.", called)
    if access.is_gm(table, ctx) and table.combatants:
        raise RuleError("Who is it for? Add `character:` and a name, or `/join` to play one.")
    raise RuleError("You have no character here yet. Make one with `/join` first.")


def _with_the_turn(table: Table, ctx: Context, acting: bool) -> list[Combatant]:
    up = [who for who in _on_turn(table) if access.runs(table, ctx, who)]
    characters = [who for who in up if who.kind == "character"]
    return characters or [who for who in up if acting or who.is_foe]


def _most_in_play(owned: list[Combatant]) -> list[Combatant]:
    characters = [who for who in owned if who.kind == "character"]
    living = [who for who in characters if not who.dead]
    return [who for who in living if who.present] or living or characters or owned


def looked_at(table: Table, ctx: Context, ref: Ref | None) -> Combatant:
    """Like `subject`, but anyone visible may be named: looking needs no control."""
    return subject(table, ctx, None) if ref is None else find(table, ctx, ref)


def _on_turn(table: Table) -> list[Combatant]:
    turn = table.turn
    if turn and turn.shared and not turn.actors:
        return [who for who in table.enemies if not who.incapacity]
    return table.actors
