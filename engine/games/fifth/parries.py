"""Shield, and any other reaction that raises AC. The hit lands, and the reaction takes it back."""

import contextlib
from collections import Counter
from collections.abc import Iterable, Iterator

from engine import limits
from engine.acts.gate import Leeway
from engine.acts.kinds import Seize
from engine.acts.rule import ActRule, Blurb
from engine.content.actions import Action
from engine.context import Stage
from engine.errors import RuleError
from engine.events.attack import Offered
from engine.events.base import person
from engine.events.fifth_edition import ActionUsed, Parried
from engine.games.fifth import doing, economy, magic, sheet, statuses
from engine.games.fifth.doing import Doing
from engine.state.combatant import Combatant
from engine.state.table import Opening, Table


class Parrying(ActRule[Seize]):
    def ideas(self, table: Table, who: Combatant) -> Iterable[Seize]:
        return [Seize(who.id, opening=each.id) for each in table.openings if each.who == who.id]

    def check(self, table: Table, act: Seize, leeway: Leeway) -> None:
        opening, who = table.opening(act.opening), table[act.who]
        if opening.who != act.who or who.spent.get(economy.REACTION) or not _reaction(who, opening):
            raise RuleError("That chance has passed.")

    def perform(self, table: Table, ctx: Stage, act: Seize) -> None:
        opening, who = table.opening(act.opening), table[act.who]
        reaction = _reaction(who, opening)
        assert reaction and who.stamina
        table.openings.remove(opening)
        who.temporary = max(who.temporary, opening.temporary)
        who.jolts = [*(Counter(who.jolts) - Counter(opening.jolts)).elements()]
        who.conditions = [each for each in who.conditions if each.id not in opening.left]
        statuses.shift_maximum(who)
        who.stamina.now = min(who.stamina.now + opening.amount, who.stamina.max)
        who.saves = None
        use(table, ctx, who, reaction)
        ctx.tell(Parried(who.name, f"{who.stamina.now}/{who.stamina.max}"), who)

    def blurb(self, table: Table, act: Seize) -> Blurb:
        return Blurb(table.opening(act.opening).skill or "React", about="it turns the hit")


def that_would_turn(table: Table, who: Combatant, margin: int) -> Action | None:
    parries = sheet.repertoire(who).parries if who.sheet and who.stamina else ()
    if not (parries and who.standing and economy.can_react(who)):
        return None
    for action in parries:
        raised = action.inflicts.effects.fifth if action.inflicts else None
        if raised and raised.ac > margin and _affordable(who, action):
            return action
    return None


def use(table: Table, ctx: Stage, who: Combatant, action: Action) -> None:
    level = magic.level_for(who, action, 0) if action.magic else None
    slot = magic.pay(who, action, level) if level is not None else None
    economy.pay(table, who, action)
    spell = action.magic is not None
    shown = None if who.is_foe else slot
    ctx.tell(ActionUsed(person(who), action.name, (), spell, shown, out_of_turn="reaction"), who)
    doing.take_hold(table, ctx, Doing(who, action, level=level), who)


@contextlib.contextmanager
def offered(
    table: Table, ctx: Stage, who: Combatant, attacker: Combatant, reaction: Action | None
) -> Iterator[None]:
    """What is done to them in here can be taken back. One offer covers all that it would turn."""
    if reaction is None or who.stamina is None:
        yield
        return
    opening = next((each for each in table.openings if each.who == who.id), None)
    if opening is None or opening.target != attacker.id:
        table.openings = [each for each in table.openings if each is not opening]
        opening = Opening(id=table.new_id(), who=who.id, kind="parry", target=attacker.id)
        opening.skill, opening.temporary, new = reaction.name, who.temporary, True
    else:
        new = False
    before, lost, jolted, serial = who.stamina.now, opening.amount, len(who.jolts), table.serial
    if new:
        table.openings.append(opening)
    yield
    opening.amount = lost + before - who.stamina.now
    opening.jolts = [*opening.jolts, *who.jolts[jolted:]][-limits.JOLTS :]
    opening.left = [c.id for c in who.conditions if c.id > serial or c.id in opening.left]
    if new and who.dead:
        table.openings = [each for each in table.openings if each is not opening]
    elif new:
        ctx.tell(Offered(opening.id, person(who), "parry", reaction.name), who)


def _reaction(who: Combatant, opening: Opening) -> Action | None:
    named = (each for each in sheet.repertoire(who).parries if each.name == opening.skill)
    return next(
        (each for each in named if opening.kind == "parry" and _affordable(who, each)), None
    )


def _affordable(who: Combatant, action: Action) -> bool:
    if action.magic:
        return magic.level_for(who, action, 0) is not None
    return not action.uses or economy.uses_left(who, action) > 0
