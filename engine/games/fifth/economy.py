"""What an action spends: a part of the turn, a use, a slot."""

from engine.acts import gate
from engine.acts.gate import Leeway
from engine.content.actions import Action
from engine.errors import RuleError
from engine.games.fifth import sheet
from engine.initiative import cycle
from engine.mechanics import fitness
from engine.state.combatant import Combatant
from engine.state.table import Table

# Keys of `Combatant.spent`, besides slots and the names of actions.
HIT_DICE = "hit dice"
REACTION = "(reaction)"
LEGENDARY = "(legendary actions)"
LEGEND_READY = "(a character's turn has ended)"
# What a turn records, besides what each action `takes`.
ATTACKED, LEVELLED, SURGE = "(attack)", "(levelled spell)", "(surge)"
ANY_WEAPON = "*"


def slot(level: int) -> str:
    return f"slot {level}"


def slots_left(who: Combatant, level: int) -> int:
    slots = sheet.block(who).slots
    return slots[level - 1] - who.spent.get(slot(level), 0) if 0 < level <= len(slots) else 0


def lowest_slot(who: Combatant, least: int) -> int | None:
    return next((level for level in range(least, 10) if slots_left(who, level) > 0), None)


def uses_left(who: Combatant, action: Action) -> int:
    return (action.uses or 1) - who.spent.get(action.counter, 0)


def spend(who: Combatant, what: str, count: int = 1) -> None:
    who.spent[what] = who.spent.get(what, 0) + count


def used(table: Table, who: Combatant) -> list[str]:
    return turn.used.get(who.id, []) if (turn := table.turn) else []


def note(table: Table, who: Combatant, what: str) -> None:
    if turn := table.turn:
        turn.used[who.id] = [*turn.used.get(who.id, []), what][-50:]


def strikes_left(table: Table, who: Combatant) -> list[str]:
    return turn.strikes.get(who.id, []) if (turn := table.turn) else []


def has_action(table: Table, who: Combatant) -> bool:
    done = used(table, who)
    if not done:  # something that is not on the sheet may have taken it
        return not (table.turn and who.id in table.turn.finished)
    return done.count("action") <= done.count(SURGE)


def can_react(who: Combatant) -> bool:
    hindered = any(each.no_reactions for _, each in sheet.effects(who))
    return not (hindered or who.incapacity or who.spent.get(REACTION))


def require(table: Table, who: Combatant, action: Action, doing: str, leeway: Leeway) -> None:
    if (action.uses or action.recharge) and uses_left(who, action) < _price(action):
        if action.recharge:
            raise RuleError("{} has not recharged.", action.name)
        raise RuleError("{} has no {} left until a rest.", who.name, action.counter)
    if action.takes == "legendary":
        _require_legend(table, who, action, leeway)
    elif action.takes == "reaction":
        gate.require_action(table, who, doing, leeway._replace(typed=True))
        if not leeway.typed or not (leeway.fiat or table.encounter is None or can_react(who)):
            raise RuleError("{} has no reaction for {} just now.", who.name, action.name)
    else:
        gate.require_action(table, who, doing, leeway, again=True)
        if action.takes == "long" and table.encounter and not leeway.fiat:
            raise RuleError("{} takes too long for a fight.", action.name)
        if table.encounter and not leeway.typed and not fits_the_turn(table, who, action):
            raise RuleError("{} has nothing left of this turn for {}.", who.name, action.name)


def fits_the_turn(table: Table, who: Combatant, action: Action) -> bool:
    done = used(table, who)
    if action.after_attack and ATTACKED not in done:
        return False
    if action.takes == "bonus":
        return "bonus" not in done
    if action.takes == "free":
        return action.name not in done
    if _is_strike(action) and (who.sheet is None or _owed(table, who, action)):
        return True  # without a sheet, nobody knows how many attacks they have
    return has_action(table, who)


def pay(table: Table, who: Combatant, action: Action) -> None:
    if (action.uses or action.recharge) and not action.heals_from_uses:
        spend(who, action.counter, _price(action))
    if action.takes == "legendary":
        spend(who, LEGENDARY, action.cost)
        who.spent.pop(LEGEND_READY, None)
    elif table.turn and who.id in table.turn.actors and action.takes != "reaction":
        _take_from_the_turn(table, who, action)
        cycle.spend_action(table, who)
    elif table.encounter and (action.takes == "reaction" or action.reach == "foe"):
        who.spent[REACTION] = 1  # an opportunity attack is one too


def owe(table: Table, who: Combatant, strikes: list[str]) -> None:
    if table.turn and who.id in table.turn.actors:
        table.turn.strikes[who.id] = strikes


def attacks_in_an_action(who: Combatant) -> int:
    return sheet.block(who).attacks_per_turn + any(each.hasted for _, each in sheet.effects(who))


def _price(action: Action) -> int:
    return 1 if action.takes == "legendary" else action.cost


def _is_strike(action: Action) -> bool:
    return action.to_hit is not None and action.magic is None and action.takes == "action"


def _owed(table: Table, who: Combatant, action: Action) -> str | None:
    left = strikes_left(table, who)
    if action.name in left:
        return action.name
    return ANY_WEAPON if ANY_WEAPON in left else None


def _take_from_the_turn(table: Table, who: Combatant, action: Action) -> None:
    if _is_strike(action) or action.sequences:
        note(table, who, ATTACKED)
    if _is_strike(action) and (owed := _owed(table, who, action)):
        strikes_left(table, who).remove(owed)
        return
    note(table, who, action.name if action.takes == "free" else action.takes)
    if _is_strike(action) and who.sheet:
        owe(table, who, _rest_of_the_action(who, action))


def _rest_of_the_action(who: Combatant, first: Action) -> list[str]:
    """One attack of a Multiattack leaves the others, and Extra Attack leaves any."""
    for whole in sheet.repertoire(who).attacks.values():
        for sequence in whole.sequences if whole.takes == "action" else ():
            if first.name in sequence:
                rest = [n for n in sequence if (a := sheet.action_named(who, n)) and _is_strike(a)]
                rest.remove(first.name)
                return rest
    return [ANY_WEAPON] * (attacks_in_an_action(who) - 1)


def _require_legend(table: Table, who: Combatant, action: Action, leeway: Leeway) -> None:
    if reason := cycle.hindrance(table, fitness.require_active(who)):
        raise RuleError("{} cannot act: {}.", who.name, reason)
    if not (leeway.typed or who.spent.get(LEGEND_READY)):
        raise RuleError("A legendary action comes after a character's turn.")
    if (
        table.encounter
        and who.spent.get(LEGENDARY, 0) + action.cost > sheet.block(who).legendary_actions
    ):
        raise RuleError("{} has too few legendary actions left this round.", who.name)
