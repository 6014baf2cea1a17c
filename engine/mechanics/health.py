"""Losing and regaining Stamina, and dying."""

from engine.content.builtin import WEAPONS
from engine.content.entries import Weapon
from engine.context import Context
from engine.events.base import person
from engine.events.health import Damaged, Died, Healed, MoraleDue, Struck, health_of, shape
from engine.mechanics import access
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.table import Table


def require_target(who: Combatant) -> Combatant:
    if who.is_foe and not who.standing:
        raise access.already_down(who)
    return access.require_alive(who)


def restore(who: Combatant, amount: int) -> int:
    if who.stamina is None:
        amount = min(amount, who.tally)
        who.tally -= amount
    else:
        amount = min(amount, who.stamina.max - who.stamina.now)
        who.stamina.now += amount
    return amount


def hurt(
    table: Table,
    ctx: Context,
    who: Combatant,
    amount: int,
    *,
    cause: str | None = None,
    roll: dice.Roll | None = None,
    area: int = 1,
) -> None:
    if who.dead:
        return
    heads, steady = who.heads_left, _above_half(who)
    if who.stamina is None:
        who.tally += amount
    else:
        set_stamina(table, who, who.stamina.now - amount)
    health = health_of(table, who)
    ctx.tell(Damaged(who.name, amount, health, roll, cause, heads - who.heads_left, area), who)
    if who.dead:
        kill(ctx, who)
    elif who.mob and who.mob.morale and who.standing and steady and not _above_half(who):
        ctx.tell(MoraleDue(who.name), who)


def set_stamina(table: Table, who: Combatant, value: int) -> None:
    """Below 0 is dead in Troika!. In 5e, and for a mob, 0 is the floor."""
    assert who.stamina
    who.stamina.now = value if table.rules.lethal and not who.mob else max(value, 0)
    who.dead = who.stamina.now < 0


def strike(
    table: Table,
    ctx: Context,
    who: Combatant,
    weapon: str | Weapon,
    *,
    bonus: int = 0,
    doubled: bool = False,
    cause: str | None = None,
) -> None:
    """Roll a weapon's damage against someone's armour."""
    face, armour = dice.die(ctx.rng), who.armour + who.shield
    row = WEAPONS[weapon] if isinstance(weapon, str) else weapon
    amount = row.damage_on(face + bonus, armour) * (2 if doubled else 1)
    ctx.tell(Struck(who.name, face, bonus, None if who.is_foe else armour, doubled), who)
    hurt(table, ctx, who, amount, cause=cause)


def kill(ctx: Context, who: Combatant) -> None:
    who.dead = True
    if not who.is_foe:
        ctx.tell(Died(person(who), who.kind == "character"), who)


def dying(table: Table) -> list[Combatant]:
    return [who for who in table.combatants if shape(table, who) == "dying"]


def _above_half(who: Combatant) -> bool:
    return who.stamina is not None and 2 * who.stamina.now > who.stamina.max


def mend(table: Table, ctx: Context, who: Combatant, roll: dice.Roll) -> None:
    restored = restore(who, max(roll.total, 0))
    # What an enemy really regained would give away how hurt it was.
    shown = max(roll.total, 0) if who.is_foe else restored
    ctx.tell(Healed(who.name, shown, health_of(table, who), roll), who)
