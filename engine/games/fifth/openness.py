"""Whether a target has a condition that an action needs, as a Stomp needs them prone."""

from engine.content.actions import Action
from engine.errors import RuleError
from engine.games.fifth import sheet, statuses
from engine.parsing import names
from engine.state.combatant import Combatant

_OF_THE_FALLEN = ("unconscious", "incapacitated", "prone")


def is_open(target: Combatant, action: Action) -> bool:
    return not action.target_is or any(
        statuses.has(target, name) or (name in _OF_THE_FALLEN and not target.standing)
        for name in action.target_is
    )


def require(who: Combatant, action: Action, target: Combatant) -> None:
    """A Multiattack needs only one step that can be made."""
    if not is_open(target, action):
        raise _refusal(action, target)
    closed = None
    for name in (name for way in action.sequences for name in way):
        if step := sheet.action_named(who, name):
            if is_open(target, step):
                return
            closed = step
    if closed:
        raise _refusal(closed, target)


def _refusal(action: Action, target: Combatant) -> RuleError:
    needed = names.listed(action.target_is, "or")
    return RuleError(
        "{} is for someone who is {}, and {} is not.", action.name, needed, target.name
    )
