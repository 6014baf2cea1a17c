"""The one answer to "may they?", for buttons, menus, refusals and tactics. It changes nothing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from engine.acts.declaring import Declaring
from engine.acts.gate import STRICT, Leeway
from engine.acts.kinds import Answer, Declare, Deed, Delay, Draw, EndTurn, GetUp, Pick, Seize, Use
from engine.acts.rule import ActRule
from engine.acts.turns import Answering, Delaying, Drawing, EndingTurn, GettingUp, Picking
from engine.acts.using import Using
from engine.errors import RuleError
from engine.games.base import Rules
from engine.parsing import names
from engine.state.combatant import Combatant
from engine.state.table import Table

A = TypeVar("A", bound=Deed)

_IN_ANY_GAME: dict[type[Deed], ActRule[Any]] = {
    Answer: Answering(),
    Declare: Declaring(),
    GetUp: GettingUp(),
    Use: Using(),
    Pick: Picking(),
    Delay: Delaying(),
    EndTurn: EndingTurn(),
    Draw: Drawing(),
}
_NOBODYS = (Draw, Delay)  # these need no `who`


def rule_for(table: Table, act: A) -> ActRule[A]:
    if rule := _rule(table, type(act)):
        return rule
    raise RuleError(table.rules.lacks.get(type(act), "This table's game has no such act."))


def check(table: Table, act: Deed, leeway: Leeway = STRICT) -> None:
    """Raise RuleError, saying why, unless the act is legal now."""
    rule = rule_for(table, act)
    targets = [target for each in act.targets if (target := table.get(each))]
    if len(targets) < len(act.targets) or not (isinstance(act, _NOBODYS) or table.get(act.who)):
        raise RuleError("They are no longer at this table. `/status` has fresh buttons.")
    rule.check(table, act, leeway)
    aiming = rule.aiming(table, act)
    if aiming.needed and not targets:
        raise RuleError("{} needs a target.", rule.blurb(table, act).name)
    if len(set(act.targets)) < len(targets):
        raise RuleError("That names someone twice.")
    if 0 < aiming.most < len(targets):
        raise RuleError(
            "{} takes {}. Name {}.",
            rule.blurb(table, act).name,
            "one target" if aiming.most == 1 else f"{aiming.most} targets at most",
            names.listed([each.name for each in targets], "or") if aiming.most == 1 else "fewer",
        )
    for target in targets:
        rule.check_target(table, act, target)


def refusal(table: Table, act: Deed, leeway: Leeway = STRICT) -> RuleError | None:
    try:
        check(table, act, leeway)
    except RuleError as error:
        return error
    return None


def options(table: Table, who: Combatant, kind: type[A], leeway: Leeway = STRICT) -> Iterator[A]:
    """Their legal acts of one kind, each with its target still to choose."""
    if rule := _rule(table, kind):
        yield from (act for act in rule.ideas(table, who) if _possible(table, rule, act, leeway))


def actions(table: Table) -> dict[type[Deed], ActRule[Any]]:
    """The kinds of act that a turn can be spent on."""
    return _actions(table.rules)


@cache
def _actions(rules: Rules) -> dict[type[Deed], ActRule[Any]]:
    own = {kind: rule for kind, rule in rules.acts.items() if kind is not Seize}
    return own | {kind: _IN_ANY_GAME[kind] for kind in (GetUp, Use) if kind not in own}


def offered(table: Table, who: Combatant, kind: type[Deed]) -> bool:
    return next(options(table, who, kind), None) is not None


def manners(table: Table, act: A, leeway: Leeway = STRICT) -> list[tuple[str, A]]:
    """The other legal ways to do this, each with its label."""
    rule = rule_for(table, act)
    return [
        (label, way)
        for label, way in rule.manners(table, act)
        if _possible(table, rule, way, leeway)
    ]


def targets(table: Table, act: Deed) -> Iterator[Combatant]:
    """Whom it may be aimed at."""
    rule = rule_for(table, act)
    for target in table.combatants:
        try:
            rule.check_target(table, act, target)
        except RuleError:
            continue
        yield target


def legal(table: Table, who: Combatant) -> list[Deed]:
    """All that they may do now. An act that takes several targets is listed with each alone."""
    found: list[Deed] = []
    for kind in dict.fromkeys((*table.rules.acts, *_IN_ANY_GAME)):
        for option in options(table, who, kind):
            for act in (option, *(way for _, way in manners(table, option))):
                aiming = rule_for(table, act).aiming(table, act)
                if aiming.most:
                    found += [replace(act, targets=(each.id,)) for each in targets(table, act)]
                if not aiming.needed:
                    found.append(act)
    return found


def _rule(table: Table, kind: type[A]) -> ActRule[A] | None:
    return table.rules.acts.get(kind) or _IN_ANY_GAME.get(kind)


def _possible(table: Table, rule: ActRule[A], act: A, leeway: Leeway) -> bool:
    try:
        rule.check(table, act, leeway)
    except RuleError:
        return False
    return not rule.aiming(table, act).needed or next(targets(table, act), None) is not None
