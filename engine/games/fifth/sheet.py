"""What a 5e sheet can do."""

from functools import lru_cache

from engine.content.actions import Action
from engine.errors import RuleError
from engine.parsing import attacks, dice, names
from engine.parsing.attacks import Attack
from engine.state.combatant import Combatant


def known(who: Combatant) -> list[Attack]:
    return [attacks.one(text) for text in who.attacks]


def chosen(who: Combatant, weapon: str | int | None, damage: str | None = None) -> Attack:
    """With `damage` and no weapon it is a one-off, which has no bonus of its own."""
    own, dealt = known(who), None if damage is None else dice.parse_amount(damage)
    if weapon is None:
        found = Attack("one-off", 0, dealt) if dealt else next(iter(own), None)
    elif isinstance(weapon, int):
        found = next((each for each in own if names.tag(each.name) == weapon), None)
    elif ":" in weapon:
        found = attacks.one(weapon)
    else:
        found = names.match(weapon, own, lambda each: each.name, by_word=True)
        found = found or (Attack(names.clean(weapon), 0, dealt) if dealt else None)
    if found is None:
        raise lacking(who)
    return found._replace(damage=dealt or found.damage)


def actions(who: Combatant) -> tuple[Action, ...]:
    return _from_typed(tuple(who.attacks))


@lru_cache(maxsize=512)
def as_action(attack: Attack) -> Action:
    return Action(attack.name, attack.bonus, str(attack.damage) if attack.damage else None)


@lru_cache(maxsize=512)
def _from_typed(typed: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple(as_action(attacks.one(text)) for text in typed)


def lacking(who: Combatant) -> RuleError:
    own = known(who)
    return RuleError(
        "{} has {}. Give `bonus` and `damage` for a one-off, keep one with "
        "`/combatant edit attacks:Longsword +5: 1d8+3`, or use `/roll` and `/damage`.",
        who.name,
        f"only {names.listed([each.name for each in own])}" if own else "no attack on record",
    )
