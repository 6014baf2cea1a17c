"""Whom a name means, and whom a command is for."""

import re
from collections.abc import Container, Sequence

from engine.context import Context
from engine.errors import RuleError, WhichOne
from engine.mechanics import access
from engine.mechanics.access import Tie, visible
from engine.mechanics.fitness import require_alive
from engine.parsing import lists, names
from engine.state.combatant import Combatant
from engine.state.table import Table

# A typed name, or an id from a button.
Ref = str | int
_MENTION = re.compile(r"<@!?(\d{1,20})>")
_EVERYONE = ("all", "everyone", "everybody", "@everyone", "@here")
_PARTY = ("party", "the party", "allies")
_ENEMIES = ("enemies", "the enemies", "all enemies")


def find(table: Table, ctx: Context, ref: Ref) -> Combatant:
    everyone = visible(table, ctx)
    if isinstance(ref, int):
        who = next((each for each in everyone if each.id == ref), None)
        if who is None:
            raise RuleError("They are no longer at this table. `/status` has fresh buttons.")
    elif played := _mentioned(ref, everyone):
        if len(played) > 1:
            called = names.listed([each.name for each in played], "or")
            raise RuleError("They run more than one. Name {}.", called)
        who = played[0]
    else:
        who = names.match(ref, everyone, lambda each: each.name, by_word=True)
        if who is None and names.key(ref) in _EVERYONE + _PARTY + _ENEMIES:
            raise RuleError(
                "“{}” is a group, and this takes one name. `/status` lists everyone.",
                names.tidy(ref),
            )
        if who is None:
            raise RuleError(
                "Nobody here is called “{}”. `/status` lists everyone.", names.tidy(ref)
            )
    return ctx.touch(who)


def find_all(
    table: Table,
    ctx: Context,
    ref: Ref,
    everyone: list[Combatant] | None = None,
    *,
    hidden: bool | None = False,
) -> list[Combatant]:
    """One combatant, a group, a side, a list of those, or `everyone`.

    Of a group that is partly hidden it means the part that `hidden` says, or with None both.
    """
    if isinstance(ref, int):
        return [find(table, ctx, ref)]
    seen = visible(table, ctx)
    # Tried whole first, since a name may have a comma or an "and" in it.
    whole = any(names.fold(ref) in (names.key(w.name), names.key(w.group or w.name)) for w in seen)
    parts = [ref] if whole else _parts(ref, seen)
    if not parts:
        raise RuleError("That list names nobody. Try `Ada, Bo`, or `everyone`.")
    found = {}
    for part in dict.fromkeys(parts):
        some = _several(part, seen, everyone)
        some = [who for who in some if who.hidden == hidden] or some
        for who in some or [find(table, ctx, part)]:
            found[who.id] = ctx.touch(who)
    return list(found.values())


def find_each(
    table: Table, ctx: Context, typed: Ref | None, everyone: list[Combatant]
) -> list[Combatant]:
    """The living among those typed, or with nothing typed `everyone`."""
    if typed is None:
        return everyone
    found = find_all(table, ctx, typed, everyone)
    # A group's fallen are passed over, but not someone who was asked for by name.
    living = [require_alive(who) for who in found if not (who.dead and who.group)]
    return living or [require_alive(found[0])]


def _parts(typed: str, seen: list[Combatant]) -> list[str]:
    parts = lists.people(_MENTION.sub(r",\g<0>,", typed))
    if len(parts) < 2:
        return parts
    called = {name for who in seen for name in (who.name, who.group) if name}
    whole = {lists.unseparated(name): name for name in called if len(lists.people(name)) > 1}
    parts = lists.rejoined(parts, lambda text: lists.unseparated(text) in whole)
    return [whole.get(lists.unseparated(part), part) for part in parts]


def _several(
    typed: str, seen: list[Combatant], everyone: list[Combatant] | None
) -> list[Combatant]:
    wanted = names.key(names.clean(typed))
    if any(names.key(who.name) == wanted for who in seen):
        return []
    if members := _group_called(wanted, seen):
        return members
    if wanted in _EVERYONE + _PARTY + _ENEMIES:
        called = "foes" if wanted in _ENEMIES else "party"
        side = [who for who in seen if who.side == called or wanted in _EVERYONE]
        side = [who for who in side if who.present and not who.dead]
        if everyone is not None:
            side = (
                everyone
                if wanted in _EVERYONE
                else [who for who in side if who in everyone] or side
            )
        if not side:
            raise RuleError("“{}” is nobody just now. `/status` lists everyone.", names.tidy(typed))
        return side
    groups = {names.key(who.group or "") for who in names.matches(typed, seen, lambda w: w.name)}
    groups = groups or {
        names.key(who.group)
        for who in seen
        if names.stem(who.group or "") == names.stem(wanted) and who.group
    }
    group = groups.pop() if len(groups) == 1 else ""
    fits = group and (group.startswith(wanted) or names.stem(group) == names.stem(wanted))
    return _mentioned(typed, seen) or [
        w for w in seen if fits and names.key(w.group or "") == group
    ]


def _group_called(wanted: str, seen: list[Combatant]) -> list[Combatant]:
    """By its name or its plural, with any namesake on that side who has no number."""
    alike = [who for who in seen if names.stem(who.group or who.name) == names.stem(wanted)]
    exact = [who for who in alike if names.key(who.group or "") == wanted]
    sides = {who.side for who in exact or alike if who.group}
    if not sides and len(alike) < 2:
        return []
    sides = sides or {who.side for who in alike}
    if len(sides) > 1:
        called = names.listed([who.name for who in exact or alike])
        raise RuleError("There are some of those on both sides. List those you mean: {}.", called)
    return exact or [who for who in alike if who.side in sides]


def _mentioned(typed: str, seen: list[Combatant]) -> list[Combatant]:
    found = _MENTION.fullmatch(names.tidy(typed))
    if found is None or any(who.name == found[0] for who in seen):
        return []
    played = _most_in_play([who for who in seen if who.owner == int(found[1])])
    if not played:
        raise RuleError("Whoever you mentioned has no character here. Type a name from `/status`.")
    return played


def subject(
    table: Table,
    ctx: Context,
    ref: Ref | None,
    *,
    awaited: Container[int] = (),
    acting: bool = False,
) -> Combatant:
    """Whom a command is for: the one named, one awaited, one whose turn it is, the caller's own.

    `awaited` are those whom the game is waiting on for this very thing. With `acting`, the
    caller's henchman comes before their character while it is the henchman's turn.
    """
    if ref is not None:
        return access.require_control(table, ctx, find(table, ctx, ref))
    mine = [who for who in access.visible(table, ctx) if access.runs(table, ctx, who)]
    if waiting := [who for who in mine if who.id in awaited]:
        return one_of(table, ctx, waiting)
    if ctx.meant is not None:
        return subject(table, ctx, ctx.meant)
    options = (
        _with_the_turn(table, ctx, acting)
        or _most_in_play([who for who in mine if who.owner == ctx.user])
        or [who for who in mine if who.deputy == ctx.user]
    )
    if len({access.tie(table, ctx, who) for who in options}) > 1:
        return one_of(table, ctx, options)
    if len(options) == 1:
        return ctx.touch(options[0])
    if options:
        raise _which(options)
    if access.is_gm(table, ctx) and table.combatants:
        raise WhichOne(
            [(who.id, who.name) for who in sorted(table.living, key=lambda who: who.is_foe)],
            "Who is it for? Add `character:` and a name, or `/join` to play one.",
        )
    raise RuleError("You have no character here yet. Make one with `/join` first.")


def one_of(table: Table, ctx: Context, among: Sequence[Combatant]) -> Combatant:
    """The one rule for choosing among some whom the caller controls, given in their order.

    The closest tie wins. A deputy is asked rather than guessed at: by a button that fits their
    own as well, and whenever they have their own in play and it is not their charge's turn.
    """
    if ctx.meant is not None:
        if picked := next((who for who in among if who.id == ctx.meant), None):
            return ctx.touch(picked)
        raise RuleError("That is no longer for them to do. `/status` has fresh buttons.")
    ranked = sorted(among, key=lambda who: access.tie(table, ctx, who))
    first = ranked[0]
    charges = [who for who in ranked if access.tie(table, ctx, who) is Tie.DEPUTY]
    if charges and ctx.tapped and len(ranked) > 1:
        raise _which(ranked)
    if charges and first is charges[0] and first not in table.actors:
        own = [who for who in table.party if who.owner == ctx.user]
        if own or len(charges) > 1:
            raise _which(charges)
    return ctx.touch(first)


def _which(among: Sequence[Combatant]) -> WhichOne:
    return WhichOne(
        [(who.id, who.name) for who in among],
        "Which one? Add `character:` and name {}."
        if len(among) > 1
        else "Is that for {}? Add `character:` and a name.",
        names.listed([who.name for who in among], "or"),
    )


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
