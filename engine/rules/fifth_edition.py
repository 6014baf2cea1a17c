"""A 5e attack: a d20 against AC."""

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.fifth_edition import Advantage, AttackRolled, Blow
from engine.initiative import cycle
from engine.mechanics import finding, fitness, health
from engine.mechanics.finding import Ref
from engine.parsing import attacks, dice, names
from engine.parsing.attacks import Attack
from engine.parsing.expressions import Dice, Roll, Term
from engine.rules import acting
from engine.state.combatant import Combatant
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
    if attacker.mob and table.rules.mob_advantage:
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
        raise RuleError(
            "{} has {}. Give `bonus` and `damage` for a one-off, keep one with "
            "`/combatant edit attacks:Longsword +5: 1d8+3`, or use `/roll` and `/damage`.",
            who.name,
            f"only {names.listed([each.name for each in own])}" if own else "no attack on record",
        )
    return found._replace(damage=dealt or found.damage)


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
