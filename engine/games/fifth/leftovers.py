"""What a sheet has left to do with a turn, or between turns."""

from typing import Any

from engine.acts.gate import STRICT
from engine.acts.kinds import Attack, Cast, Special
from engine.acts.rule import ActRule
from engine.errors import RuleError
from engine.games.fifth import economy, sheet
from engine.state.combatant import Combatant
from engine.state.table import Table


def has_more(table: Table, who: Combatant) -> bool:
    """An attack, the action, or a bonus action that would do some good."""
    if who.sheet is None:
        return False
    if economy.strikes_left(table, who) or economy.has_action(table, who):
        return True
    own = sheet.repertoire(who)
    quick = [
        (kind(who.id, using=tag), table.rules.acts[kind])
        for kind, actions in ((Attack, own.attacks), (Special, own.specials), (Cast, own.spells))
        for tag, action in actions.items()
        if action.takes in ("bonus", "free") or (action.magic and action.magic.again)
    ]
    return any(_would_do_good(table, who, rule, act) for act, rule in quick)


def may_interlope(table: Table, who: Combatant) -> bool:
    if not (who.sheet and who.spent.get(economy.LEGEND_READY) and who.fights):
        return False
    left = who.sheet.legendary_actions - who.spent.get(economy.LEGENDARY, 0)
    able = who.standing and not who.incapacity
    return able and any(a.takes == "legendary" and a.cost <= left for a in who.sheet.actions)


def in_words(table: Table, who: Combatant) -> list[str]:
    """For the card of their turn."""
    levels = range(1, len(sheet.block(who).slots) + 1)
    slots = [f"{economy.slots_left(who, level)}" for level in levels]
    said = [f"Spell slots {' / '.join(slots)}"] if slots else []
    if who.standing and economy.used(table, who) and has_more(table, who):
        if strikes := len(economy.strikes_left(table, who)):
            said.append("One attack is left." if strikes == 1 else f"{strikes} attacks are left.")
        else:
            said.append(
                "The action is left."
                if economy.has_action(table, who)
                else "A bonus action is left."
            )
    return said


def _would_do_good(table: Table, who: Combatant, rule: ActRule[Any], act: Any) -> bool:
    worth = rule.appraise(table, act)
    spender = who.is_foe or (who.has_tactic and who.tactic and who.tactic.spend)
    if worth is None or (worth.spends and not spender):
        return False  # or every turn would take a second tap, to say no
    try:
        rule.check(table, act, STRICT)
    except RuleError:
        return False
    if worth.harm:
        return True
    among = [each for each in table.living if each.side == who.side] if worth.catches else [who]
    return any(each.stamina and 2 * each.stamina.now <= each.stamina.max for each in among)
