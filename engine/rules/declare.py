"""Declaring actions in the inventory method."""

import re

from engine import limits
from engine.acts import declaring, legal
from engine.acts.kinds import Declare
from engine.context import Context
from engine.errors import RuleError
from engine.initiative import inventory
from engine.mechanics import access, finding, skills
from engine.mechanics.finding import Ref
from engine.parsing import names
from engine.rules import acting
from engine.state.combatant import Combatant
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
    first, *also = (who.id for who in chosen)
    acting.do(table, ctx, Declare(first, action=action, magic=magic, also=tuple(also)))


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
    declaring.require_declarations(table)
    chosen = (
        [_default(table, ctx)] if character is None else finding.find_all(table, ctx, character)
    )
    if whole_group and (group := chosen[0].group):
        chosen = [who for who in inventory.undeclared(table) if who.group == group] or chosen
    able, refusals = [], []
    for who in chosen:
        try:
            access.require_control(table, ctx, who)
            legal.check(table, Declare(who.id), acting.leeway(table, ctx))
            able.append(who)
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
    mine = [who for who in inventory.undeclared(table) if access.runs(table, ctx, who)]
    return finding.one_of(table, ctx, mine) if mine else finding.subject(table, ctx, None)
