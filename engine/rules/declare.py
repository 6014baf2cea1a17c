"""Declaring actions in the inventory method."""

import re

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.declare import Declared
from engine.initiative import inventory, method_of
from engine.mechanics import access, finding, fitness, skills
from engine.mechanics.finding import Ref
from engine.parsing import names
from engine.state.combatant import Combatant
from engine.state.encounter import Declaration
from engine.state.table import Table


def declare(
    table: Table,
    ctx: Context,
    action: str,
    magic: bool = False,
    character: Ref | None = None,
    whole_group: bool = False,
    round_key: tuple[int, int] | None = None,
) -> None:
    """`round_key` is the encounter and round in which a form was opened."""
    chosen = declarers(table, ctx, character, whole_group=whole_group, round_key=round_key)
    action = names.clean(action, "An action", limits.TEXT)
    magic = magic or any(_names_a_spell(who, action) for who in chosen if not who.is_foe)
    state, ids = table.fight.round, {who.id for who in chosen}
    was_open, state.opened = state.opened, True
    state.passed = [who for who in state.passed if who not in ids]
    state.declarations = [old for old in state.declarations if old.who not in ids]
    state.declarations += [Declaration(who=who.id, action=action, magic=magic) for who in chosen]
    ctx.tell(Declared(tuple(who.name for who in chosen), action, magic))
    # An early declaration is one line: whoever is awaited has been asked already.
    ctx.show_turn = not state.resolved and not (was_open and inventory.undeclared(table))


def declarers(
    table: Table,
    ctx: Context,
    character: Ref | None,
    *,
    whole_group: bool = False,
    round_key: tuple[int, int] | None = None,
) -> list[Combatant]:
    """Whom the caller would declare for. A group's members who cannot are left out."""
    fight = table.encounter
    if round_key and (fight is None or round_key != (fight.id, fight.number)):
        raise RuleError("That was for an earlier round. `/status` has fresh buttons.")
    if not method_of(table).declares:
        raise RuleError("Only the `inventory` method has declarations. Here, use `/draw`.")
    chosen = (
        [_default(table, ctx)] if character is None else finding.find_all(table, ctx, character)
    )
    if whole_group and (group := chosen[0].group):
        chosen = [who for who in inventory.undeclared(table) if who.group == group] or chosen
    able, refusals = [], []
    for who in chosen:
        try:
            able.append(_require_able(table, ctx, who))
        except RuleError as refusal:
            refusals.append(refusal)
    if not able:
        raise refusals[0]
    return able


def _names_a_spell(who: Combatant, action: str) -> bool:
    """Many spells are common words, so one word counts only at the start or after `cast`."""
    said = names.fold(action)
    return any(
        re.search((r"\b" if " " in name else r"(?:^|\bcast\w* )") + re.escape(name) + r"\b", said)
        for name in map(names.key, skills.spells(who))
    )


def _default(table: Table, ctx: Context) -> Combatant:
    """A player's own character comes before a henchman who is slower."""
    mine = [who for who in inventory.undeclared(table) if access.runs(table, ctx, who)]
    mine.sort(key=lambda who: (who.deputy == ctx.user, bool(who.owner) and who.kind != "character"))
    return mine[0] if mine else finding.subject(table, ctx, None)


def _require_able(table: Table, ctx: Context, who: Combatant) -> Combatant:
    fitness.require_active(access.require_control(table, ctx, who))
    state = table.fight.round
    if who.initiative == 0:
        raise RuleError("{} has Initiative 0, and does not fight.", who.name)
    if who.incapacity:
        cause = "a madness" if who.incapacity.veiled else who.incapacity.name
        raise RuleError("{} is losing turns to {}.", who.name, cause)
    if who.id in state.resolved:
        raise RuleError("{} has had their turn this round.", who.name)
    if not access.is_gm(table, ctx):
        if who.id in state.passed:
            raise RuleError("{} was passed over. Only the GM can declare for them now.", who.name)
        if any(declaration.who == who.id for declaration in state.declarations):
            raise RuleError("{} has declared. That is final, unless the GM changes it.", who.name)
    return who
