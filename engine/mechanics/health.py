"""Losing and regaining Stamina, and dying."""

from typing import NamedTuple

from engine import limits
from engine.content.builtin import WEAPONS
from engine.content.effects import Effects
from engine.content.entries import Weapon
from engine.context import Stage
from engine.errors import RuleError
from engine.events.base import person
from engine.events.health import (
    Bolstered,
    Damaged,
    DecoyHit,
    Died,
    Healed,
    MoraleDue,
    Paid,
    StillDying,
    Struck,
    Unharmed,
    health_of,
    shape,
)
from engine.events.specials import Rose, WillRise
from engine.mechanics import conditions, fitness, hits, lessons, luck
from engine.mechanics.hits import Hit
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.facets import FELLED
from engine.state.table import Table


def require_target(who: Combatant) -> Combatant:
    if who.is_foe and not who.standing:
        raise fitness.already_down(who)
    return fitness.require_alive(who)


def restore(who: Combatant, amount: int) -> int:
    amount //= 2 if who.traits.halves_healing else 1
    if who.stamina is None:
        amount = min(amount, who.tally)
        who.tally -= amount
    else:
        amount = min(amount, who.stamina.max - who.stamina.now)
        who.stamina.now += amount
    if who.standing:
        who.saves = None
    return amount


def hurt(
    table: Table,
    ctx: Stage,
    who: Combatant,
    amount: int,
    *,
    cause: str | None = None,
    roll: dice.Roll | None = None,
    area: int = 1,
    halved: bool = False,
) -> None:
    """Damage of no type, from nobody."""
    take(table, ctx, who, hits.plain(amount), cause=cause, roll=roll, area=area, halved=halved)


def take(
    table: Table,
    ctx: Stage,
    who: Combatant,
    hit: Hit,
    *,
    cause: str | None = None,
    roll: dice.Roll | None = None,
    area: int = 1,
    halved: bool = False,
) -> int:
    """All damage comes through here. Returns how much got past their defences."""
    if who.dead:
        return 0
    if ward := next((c for c in who.conditions if c.effects.invulnerable), None):
        ctx.tell(Unharmed(who.name, ward.name), who)
        return 0
    aimed, (hit, met) = hit, hits.against(who, hit)
    lessons.from_damage(table, who, aimed, met)
    amount, heads, steady = hit.total, who.heads_left, _above_half(who)
    wound, who.temporary = max(amount - who.temporary, 0), max(who.temporary - amount, 0)
    lay = who.felled
    table.rules.wound(table, ctx, who, wound, hit)
    lying = _cheat_death(table, who, hit, lay) if wound and who.traits.rises_unless else None
    health, felled = health_of(table, who), heads - who.heads_left
    cause = None if ctx.unveiled else cause  # the wound shows, but not the madness behind it
    ctx.tell(
        Damaged(
            who.name, amount, health, roll, cause, felled, area, who.id, halved, who.is_foe, met
        ),
        who,
    )
    if lying:
        ctx.tell(WillRise(who.name, " or ".join(who.traits.rises_unless)), who)
    elif who.dead:
        die(table, ctx, who)
    elif who.mob and who.mob.morale and who.standing and steady and not _above_half(who):
        ctx.tell(MoraleDue(who.name), who)
    for condition in [] if who.dead or not amount else list(who.conditions):
        if condition.effects.wakes:
            conditions.lift(ctx, who, condition)
        elif 0 < condition.effects.bursts_at <= amount:
            luck.ask(table, ctx, who, "burst", condition=condition)
    return amount


def _cheat_death(table: Table, who: Combatant, hit: Hit, lay: Condition | None) -> bool:
    """Keep the 1 Stamina that they will rise with, unless this finishes them. True if so."""
    if who.standing or who.mob or who.stamina is None:
        return False
    words = {word for kind, amount in hit.parts if amount for word in hit.counts_as(kind)}
    if words & {*who.traits.rises_unless} or (lay and hit.by):
        who.conditions = [each for each in who.conditions if each is not lay]
        who.dead |= who.is_foe
        return False
    who.dead, who.stamina.now = False, 1
    if lay is None:
        who.conditions.append(
            Condition(
                id=table.new_id(),
                name="Felled",
                until="scene",
                source="rule",
                entry=FELLED,
                rule="Down, with no defence, but will rise as their next turn starts.",
                effects=Effects(defenceless=True),
            )
        )
    if (turn := table.turn) and who.id in turn.actors and who.id not in turn.busy:
        turn.busy.append(who.id)
    return True


def rise(ctx: Stage, who: Combatant) -> None:
    if lay := who.felled:
        who.conditions.remove(lay)
        ctx.tell(Rose(who.name), who)


def pay(table: Table, ctx: Stage, who: Combatant, amount: int) -> None:
    """Stamina that is spent, which is no blow."""
    if who.stamina:
        set_stamina(table, who, who.stamina.now - amount)
    else:
        who.tally += amount
    ctx.tell(Paid(who.name, amount, health_of(table, who), who.id), who)
    if who.dead:
        die(table, ctx, who)


def set_stamina(table: Table, who: Combatant, value: int) -> None:
    table.rules.set_stamina(who, value)


class Blow(NamedTuple):
    die: int
    dealt: int


def blow(
    table: Table,
    ctx: Stage,
    who: Combatant,
    row: Weapon,
    *,
    bonus: int = 0,
    doubled: bool = False,
    cause: str | None = None,
    ignoring_armour: bool = False,
    by: Combatant | None = None,
    kind: str = hits.UNTYPED,
    magical: bool = False,
) -> Blow:
    """Roll a weapon's damage against someone's armour."""
    face, armour = dice.die(ctx.rng), 0 if ignoring_armour else who.armour + who.shield
    read = row.damage_on(face + bonus, armour)
    ctx.tell(Struck(who.name, face, bonus, None if who.is_foe else armour, doubled, read), who)
    hit = Hit(((kind, 2 * read if doubled else read),), doubled, magical, row.silver, by)
    return Blow(face, take(table, ctx, who, hit, cause=cause))


def strike(
    table: Table,
    ctx: Stage,
    who: Combatant,
    weapon: str | Weapon,
    *,
    bonus: int = 0,
    doubled: bool = False,
    cause: str | None = None,
    ignoring_armour: bool = False,
) -> int:
    """A blow of no type, from nobody. Returns the die."""
    row = WEAPONS[weapon] if isinstance(weapon, str) else weapon
    return blow(
        table,
        ctx,
        who,
        row,
        bonus=bonus,
        doubled=doubled,
        cause=cause,
        ignoring_armour=ignoring_armour,
    ).die


def connects(ctx: Stage, who: Combatant) -> bool:
    """Whether a hit finds them, and not a copy."""
    decoys = max((condition.effects.decoys for condition in who.conditions), default=0)
    if decoys and (face := dice.die(ctx.rng, decoys + 1)) > 1:
        ctx.tell(DecoyHit(who.name, f"d{decoys + 1}: {face}"), who)
        return False
    return True


def dying(table: Table) -> list[Combatant]:
    return [who for who in table.combatants if shape(table, who) == "dying"]


def bolster(table: Table, ctx: Stage, who: Combatant, roll: dice.Roll) -> None:
    """Temporary HP do not stack: the larger amount stands."""
    who.temporary = limits.within("Temporary HP", max(roll.total, who.temporary))
    ctx.tell(Bolstered(who.name, roll, health_of(table, who)), who)


def require_attackable(attacker: Combatant, defender: Combatant) -> Combatant:
    if attacker is defender:
        raise RuleError("{} cannot attack themselves. Name another `target`.", attacker.name)
    return require_target(fitness.require_present(defender))


def warn_if_dying(table: Table, ctx: Stage, who: Combatant) -> None:
    if any(each is who for each in table.rules.in_peril(table)):
        ctx.tell(StillDying(who.name, who.id), who)


def _above_half(who: Combatant) -> bool:
    return who.stamina is not None and 2 * who.stamina.now > who.stamina.max


def mend(table: Table, ctx: Stage, who: Combatant, roll: dice.Roll) -> None:
    roll = roll if table.rules.heals(who) else dice.fixed(0)
    was_hurt = shape(table, who) != "unhurt"
    restored = restore(who, max(roll.total, 0))
    if restored:
        rise(ctx, who)
    # What an enemy really regained would give away how hurt it was.
    shown = max(roll.total, 0) if who.is_foe and was_hurt else restored
    ctx.tell(Healed(who.name, shown, health_of(table, who), roll), who)


def revive(table: Table, ctx: Stage, who: Combatant) -> None:
    """Exactly 1 Stamina, whatever halves their healing."""
    assert who.stamina
    who.dead, who.stamina.now, who.stamina.max = False, 1, max(who.stamina.max, 1)
    ctx.tell(Healed(who.name, 1, health_of(table, who), dice.fixed(1)), who)


def die(
    table: Table, ctx: Stage, who: Combatant, *, final: bool = False, vanished: bool = False
) -> None:
    """With `luck_versus_death`, a character's death waits on a test unless it is `final`."""
    who.dead, final, is_character = True, final or vanished, who.kind == "character"
    reprievable = is_character and not final and table.settings.luck_versus_death == "on"
    if reprievable and luck.can_pass(who):
        luck.offer_reprieve(table, ctx, who)
    elif vanished or not who.is_foe:
        ctx.tell(Died(person(who), is_character, final, vanished), who)
