"""Who is in a state to take part."""

from engine.errors import RuleError
from engine.state.combatant import Combatant


def require_alive(who: Combatant) -> Combatant:
    if who.dead and who.is_foe:
        raise already_down(who)
    if who.dead:
        raise RuleError(
            "{} is dead. Only the GM's `/combatant edit` or `/undo` brings them back; "
            "`/join` makes someone new.",
            who.name,
        )
    return who


def already_down(who: Combatant) -> RuleError:
    return RuleError("{} is down. The GM can bring them back with `/combatant edit`.", who.name)


def require_active(who: Combatant) -> Combatant:
    """Refuse anyone who is in no state to take part."""
    if not require_alive(who).standing:
        raise already_down(who) if who.is_foe else RuleError("{} needs `/heal` first.", who.name)
    return require_present(who)


def require_present(who: Combatant) -> Combatant:
    if who.hidden:
        raise RuleError("{} is hidden. Use `/combatant reveal` first.", who.name)
    if who.away:
        raise RuleError("{} is away. `/combatant edit away:False` brings them back.", who.name)
    return who


def is_conscious(who: Combatant) -> bool:
    return who.standing and not any(each.effects.defenceless for each in who.conditions)


def require_conscious(who: Combatant) -> Combatant:
    causes = (c for c in who.conditions if c.effects.defenceless)
    senseless = next(("a madness" if c.veiled else c.name for c in causes), None)
    if senseless:
        raise RuleError(
            "{} is in no state to do that, because of {}. The GM can do it for them.",
            who.name,
            senseless,
        )
    if not who.standing:
        raise RuleError(
            "{} is down, and in no state to do that. The GM can do it for them.", who.name
        )
    return who
