"""The fight that a forecast plays: a copy of the table, on which everyone plays themselves."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine import limits
from engine.acts import legal
from engine.acts.kinds import Cast, Special, Tend
from engine.acts.sight import Sight
from engine.content.pack import Content
from engine.content.templates import Template
from engine.context import Stage
from engine.errors import RuleError
from engine.events.base import Person, person
from engine.fields import Ones
from engine.initiative import method_of
from engine.parsing import dice, names
from engine.parsing.musters import Muster
from engine.rules import bestiary
from engine.state import document
from engine.state.combatant import Combatant
from engine.state.encounter import Encounter, MethodName, Round
from engine.state.orders import Tactic
from engine.state.table import Table


@dataclass(frozen=True)
class Scenario:
    """It holds all that it needs, so that another process can play it."""

    table: str
    arrivals: tuple[tuple[Template, Muster], ...]
    method: MethodName
    party: tuple[Person, ...]
    foes: tuple[str, ...]
    size: int  # how many take part
    under_way: bool
    tactics: tuple[tuple[str, str], ...]  # given to those of the party who had none
    left_out: tuple[str, ...]
    deathless: bool  # this table's rules kill nobody by themselves

    @property
    def varies(self) -> bool:
        """Whether the number of monsters is rolled."""
        return not all(muster.number.is_fixed for _, muster in self.arrivals)


def scenario(
    table: Table,
    content: Content,
    monsters: Sequence[Muster] = (),
    method: MethodName | None = None,
) -> Scenario:
    """The monsters join any enemies who are there already."""
    stored = document.dump(table)
    arrivals = tuple(
        (bestiary.monster_called(content, table.game, each.monster), each._replace(hidden=False))
        for each in monsters
    )
    _require_room(table, monsters)
    sample = document.load(stored)
    bring_on(sample, Stage(Ones()), arrivals)
    there = [who for who in sample.combatants if _takes_part(who)]
    _require_sides(there)
    untaught = [who for who in there if not (who.is_foe or who.has_tactic)]
    fight = table.encounter
    set_going(sample, method := method or (fight.method if fight else table.method))
    return Scenario(
        stored,
        arrivals,
        method,
        tuple(person(who) for who in there if who.kind == "character"),
        tuple(who.group or who.name for who in there if who.is_foe and table.get(who.id)),
        len(there),
        fight is not None,
        tuple((who.name, who.tactic.name) for who in untaught if who.tactic),
        tuple(dict.fromkeys(name for who in there for name in _left_out(sample, who))),
        table.rules.at_zero == "down" and table.settings.death_saves == "off",
    )


def bring_on(table: Table, stage: Stage, arrivals: Sequence[tuple[Template, Muster]]) -> None:
    for template, muster in arrivals:
        count = bestiary.headcount(stage, muster)
        bestiary.enlist(table, stage, template, count, mob=muster.mob and count > 1)


def set_going(table: Table, method: MethodName) -> None:
    """Begin the encounter, or carry on with it, with nobody left who waits for a person."""
    table.settings.enemy_turns, table.method, table.auction = "auto", method, None
    table.horrors = []
    if table.encounter is None:
        table.encounter = Encounter(id=table.new_id(), stamp=table.serial, method=method)
        table.encounter.round.opened = method_of(table).declares
    elif table.encounter.method != method:
        table.encounter.method, table.encounter.turn = method, None
        table.encounter.round = Round(opened=method_of(table).declares)
    for who in filter(_takes_part, table.combatants):
        who.tactic = _tactic(table, who)
    for who in table.combatants:
        if who.side == "neither":
            who.tactic = Tactic(name="hold", when="always")


def _takes_part(who: Combatant) -> bool:
    there = who.present and not who.dead and (who.standing or not who.is_foe)
    return there and who.side != "neither"


def _tactic(table: Table, who: Combatant) -> Tactic | None:
    if who.tactic and who.has_tactic:
        return who.tactic.model_copy(update={"when": "always"})
    if who.is_foe:
        return None
    heals = any(
        worth.mends and not isinstance(act, Tend) for act, worth in Sight(table, who).ideas("mend")
    )
    return Tactic(name="support" if heals else "attack", when="always", spend=True)


def _left_out(table: Table, who: Combatant) -> list[str]:
    """What they could do that no tactic will, and what only the GM can apply."""
    found = [f"{names.possessive(who.group or who.name)} special"] if who.special else []
    for kind in (Cast, Special):
        rule = legal.actions(table).get(kind)
        for act in rule.ideas(table, who) if rule else ():
            if rule and rule.is_left_to_people(table, act):
                found.append(rule.blurb(table, act).name)
    return found


def _require_room(table: Table, monsters: Sequence[Muster]) -> None:
    seats = (1 if each.mob else each.number.value(_highest) for each in monsters)
    if len(table.combatants) + sum(seats) > limits.COMBATANTS:
        raise RuleError("A forecast takes {} combatants at most.", limits.COMBATANTS)


def _highest(term: dice.Term) -> int:
    return term.count * term.sides


def _require_sides(there: list[Combatant]) -> None:
    if not any(who.kind == "character" and who.standing for who in there):
        raise RuleError("A forecast needs a party on its feet. Players `/join` first.")
    if not any(who.is_foe for who in there):
        raise RuleError("A forecast needs enemies. Name some, such as `monsters:3 orcs, ogre`.")
    if bare := [who.name for who in there if who.stamina is None]:
        raise RuleError(
            "A forecast needs everyone's Stamina or HP. `/combatant edit stamina:` gives it to {}.",
            names.listed(bare, most=5),
        )
