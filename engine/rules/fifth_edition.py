"""A 5e attack: a d20 against AC."""

from engine import limits
from engine.context import Context
from engine.events.fifth_edition import Advantage, AttackRolled, Blow
from engine.games.fifth.sheet import chosen
from engine.initiative import cycle
from engine.mechanics import finding, fitness, health
from engine.mechanics.finding import Ref
from engine.parsing import dice
from engine.parsing.attacks import Attack
from engine.parsing.expressions import Dice, Roll, Term
from engine.rules import acting
from engine.state.table import Table

MOST_COVER = 5


def attack(
    table: Table,
    ctx: Context,
    target: Ref,
    weapon: str | int | None = None,
    character: Ref | None = None,
    *,
    bonus: int = 0,
    edge: Advantage | None = None,
    damage: str | None = None,
    cover: int = 0,
    damage_bonus: int = 0,
) -> None:
    attacker = fitness.require_active(finding.subject(table, ctx, character, acting=True))
    used = chosen(attacker, weapon, damage)
    defender = health.require_foe(attacker, finding.find(table, ctx, target))
    limits.within("Cover", cover, 0, MOST_COVER)
    limits.within("A damage bonus", damage_bonus, -limits.STAT)
    limits.within("A bonus", bonus, -limits.STAT)
    if not acting.begin(table, ctx, attacker, "attack"):
        return
    cycle.spend_action(table, attacker)
    if attacker.mob:
        edge = None if edge == "disadvantage" else "advantage"
    faces = tuple(dice.die(ctx.rng, 20) for _ in range(2 if edge else 1))
    face = min(faces) if edge == "disadvantage" else max(faces)
    parts = {used.name: used.bonus, "bonus": bonus, "conditions": attacker.modifier}
    ac = None if defender.ac is None else defender.ac + cover
    blow = _blow(face, used.bonus + bonus + attacker.modifier, ac)
    roll = _damage(ctx, used, blow, damage_bonus)
    ctx.tell(
        AttackRolled(
            attacker.name,
            defender.name,
            None if attacker.is_foe else used.name,
            faces,
            face,
            edge,
            None if attacker.guarded else tuple(part for part in parts.items() if part[1]),
            None if defender.is_foe else ac,
            blow,
            max(roll.total, 0) if roll and blow == "unknown" else None,
        )
    )
    if roll and blow != "unknown" and health.connects(ctx, defender):
        health.hurt(
            table, ctx, defender, max(roll.total, 0), roll=None if attacker.is_foe else roll
        )


def _blow(face: int, bonus: int, ac: int | None) -> Blow:
    if face in (1, 20):
        return "critical" if face == 20 else "fumble"
    if ac is None:
        return "unknown"
    return "hit" if face + bonus >= ac else "miss"


def _damage(ctx: Context, used: Attack, blow: Blow, extra: int) -> Roll | None:
    if used.damage is None or blow in ("miss", "fumble"):
        return None
    dealt = used.damage.doubled() if blow == "critical" else used.damage
    more = (Term(1 if extra > 0 else -1, abs(extra)),) if extra else ()
    return Dice(dealt.terms + more).roll(ctx.rng)
