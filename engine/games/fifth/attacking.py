"""An attack: a d20 against AC."""

from collections.abc import Iterable
from dataclasses import replace

from engine import limits
from engine.acts import gate
from engine.acts.gate import Leeway
from engine.acts.kinds import USUAL, Advantage, Attack
from engine.acts.rule import AT_ONE, ActRule, Aiming, Appraisal, Blurb, friendly_fire
from engine.content.actions import Action
from engine.context import Stage
from engine.errors import AskFirst, RuleError
from engine.events.fifth_edition import AttackRolled, Blow
from engine.games.fifth import d20, sheet
from engine.games.fifth.d20 import D20
from engine.initiative import cycle
from engine.mechanics import fitness, health, hits
from engine.mechanics.hits import Hit
from engine.parsing import dice
from engine.parsing.expressions import Dice, Roll, Term
from engine.state.combatant import Combatant
from engine.state.table import Table

MOST_COVER = 5
_TYPICAL_AC = 14
_EDGES: dict[Advantage | None, str] = {
    None: "Plain roll",
    "advantage": "Advantage",
    "disadvantage": "Disadvantage",
}


class Attacking(ActRule[Attack]):
    def ideas(self, table: Table, who: Combatant) -> Iterable[Attack]:
        return [Attack(who.id, using=action.tag) for action in sheet.actions(who)]

    def check(self, table: Table, act: Attack, leeway: Leeway) -> None:
        who = fitness.require_active(table[act.who])
        if act.luck or act.style:
            raise RuleError("`luck` and `style` are Troika!'s. In 5e, use `edge`.")
        action_of(who, act)
        limits.within("Cover", act.cover, 0, MOST_COVER)
        limits.within("A damage bonus", act.damage_bonus, -limits.STAT)
        limits.within("A bonus", act.bonus, -limits.STAT)
        gate.require_action(table, who, "attack", leeway, again=True)

    def aiming(self, table: Table, act: Attack) -> Aiming:
        return AT_ONE

    def check_target(self, table: Table, act: Attack, target: Combatant) -> None:
        health.require_attackable(table[act.who], target)

    def manners(self, table: Table, act: Attack) -> Iterable[tuple[str, Attack]]:
        return [
            (label, replace(act, edge=edge)) for edge, label in _EDGES.items() if edge != act.edge
        ]

    def appraise(self, table: Table, act: Attack) -> Appraisal:
        action = action_of(table[act.who], act)
        chance = min(max(21 + (action.to_hit or 0) - _TYPICAL_AC, 1), 19) / 20
        return Appraisal(chance * dice.mean(action.damage or "0"))

    def warning(self, table: Table, act: Attack, leeway: Leeway) -> AskFirst | None:
        return friendly_fire(table, act, leeway)

    def perform(self, table: Table, ctx: Stage, act: Attack) -> None:
        who = table[act.who]
        if gate.begin(table, ctx, who):
            cycle.spend_action(table, who)
            _swing(table, ctx, who, action_of(who, act), table[act.targets[0]], act)

    def blurb(self, table: Table, act: Attack) -> Blurb:
        action = action_of(table[act.who], act)
        about = f"{action.name} {action.to_hit or 0:+}"
        about += f": {action.damage}" if action.damage else ""
        return Blurb(action.name, about=f"{about} · {act.edge}" if act.edge else about)


def action_of(who: Combatant, act: Attack) -> Action:
    if isinstance(act.borrowed, Action):
        return act.borrowed
    for action in sheet.actions(who):
        if act.using in (USUAL, action.tag):
            return action
    raise sheet.lacking(who)


def _swing(
    table: Table, ctx: Stage, who: Combatant, action: Action, defender: Combatant, act: Attack
) -> None:
    parts = (action.name, action.to_hit or 0), ("bonus", act.bonus), ("conditions", who.modifier)
    thrown = d20.roll(ctx, parts, (act.edge, "advantage" if who.mob else None))
    ac = None if defender.ac is None else defender.ac + act.cover
    blow = _blow(thrown, ac)
    roll = _damage(ctx, action, blow, act.damage_bonus)
    ctx.tell(
        AttackRolled(
            who.name,
            defender.name,
            None if who.is_foe else action.name,
            thrown.faces,
            thrown.face,
            thrown.edge,
            None if who.guarded else thrown.parts,
            None if defender.is_foe else ac,
            blow,
            max(roll.total, 0) if roll and blow == "unknown" else None,
        )
    )
    ctx.needs_gm |= blow == "unknown"
    if roll and blow != "unknown" and health.connects(ctx, defender):
        hit = Hit(hits.by_type(roll), critical=blow == "critical", by=who)
        health.take(table, ctx, defender, hit, roll=None if who.is_foe else roll)


def _blow(thrown: D20, ac: int | None) -> Blow:
    if thrown.face in (1, 20):
        return "critical" if thrown.face == 20 else "fumble"
    if ac is None:
        return "unknown"
    return "hit" if thrown.total >= ac else "miss"


def _damage(ctx: Stage, action: Action, blow: Blow, extra: int) -> Roll | None:
    if action.damage is None or blow in ("miss", "fumble"):
        return None
    dealt = dice.parse_amount(action.damage)
    dealt = dealt.doubled() if blow == "critical" else dealt
    more = (Term(1 if extra > 0 else -1, abs(extra)),) if extra else ()
    return Dice(dealt.terms + more).roll(ctx.rng)
