"""A Troika! exchange of blows, in each of its styles."""

from dataclasses import replace
from typing import Literal

from engine.acts.kinds import Style
from engine.content.builtin import SKILLS, WEAPONS
from engine.content.effects import KNOCKED_DOWN, Consequence, Effects
from engine.content.entries import UNARMED, Weapon
from engine.content.items import Item
from engine.context import Stage
from engine.events.attack import Attacked, Offered, Outcome, Strayed, Swing
from engine.events.base import person
from engine.events.specials import AttacksAgain
from engine.games.troika import powers, versus
from engine.games.troika.versus import Faces, Side
from engine.gear import weapons
from engine.mechanics import checks, effects, fitness, health, luck, skills
from engine.parsing import dice, names
from engine.state import arms
from engine.state.combatant import Combatant
from engine.state.table import Opening, Table
from engine.values import value

MIGHTY = (6, 6)
FUMBLE = (1, 1)
LUCKY_DAMAGE = 2
UNAWARES_DAMAGE = 2
LUCK_FOR = {"tie": "to win the tie", "harder": "for +2 on the damage roll"}

_HOLD = replace(WEAPONS[UNARMED], grapples=True)
_KNOCKED_OUT = Consequence(
    "Knocked out",
    "Turns are lost, and there is no defence.",
    "d6 rounds",
    Effects(loses_turns=True, defenceless=True),
    entry="knocked-out",
)


@value
class Manner:
    style: Style | None = None
    bonus: int = 0
    cover: int = 0
    damage_bonus: int = 0
    aimed: bool = False
    luck: bool = False  # chosen before the roll, so it is not offered after
    crowd: tuple[Combatant, ...] = ()  # whom a shot into melee may hit
    melee: bool = False  # even with a ranged weapon
    follows: bool = False  # it is a rider's second attack, which brings no third


_PLAIN = Manner()


@value
class _Fighter:
    side: Side
    item: Item
    row: Weapon  # what the item strikes as
    damage_bonus: int

    @property
    def who(self) -> Combatant:
        return self.side.who

    @property
    def using(self) -> str:
        swung = weapons.row_of(self.item).ranged and not self.row.ranged
        return f"{self.item.name}, as a {self.row.name}" if swung else self.item.name


def fight(
    table: Table, ctx: Stage, attacker: Combatant, defender: Combatant, item: Item, how: Manner
) -> None:
    if how.style == "grapple":
        _grapple(table, ctx, attacker, defender, how)
        return
    ranged, held = weapons.row_of(item).ranged and not how.melee, arms.in_hand(defender)
    skill = skills.fighting_skill(attacker, item if ranged else weapons.in_melee(item))
    parry = skills.fighting_skill(defender, weapons.in_melee(held))
    if ranged:
        parry = skills.dodging_skill(defender)
    us = _fighter(attacker, defender, item, skill, how.damage_bonus, ranged, bonus=how.bonus)
    them = _fighter(defender, attacker, held, parry, 0, False, cover=how.cover)
    weapons.spend_shot(ctx, attacker, us.row)
    if not ranged:
        attacker.engaged, defender.engaged = defender.id, attacker.id
    if how.style == "unawares" or (defender.numbered_slots and defender.burden() == "immobilised"):
        _ambush(table, ctx, us, defender, how)
    else:
        _trade(table, ctx, us, them, how)


def land(
    table: Table,
    ctx: Stage,
    target: Combatant,
    row: Weapon,
    bonus: int,
    doubled: bool = False,
    by: Combatant | None = None,
    how: Manner = _PLAIN,
) -> int:
    """Returns how much more it would have done with Luck."""
    if not health.connects(ctx, target):
        return 0
    if row.grapples:
        effects.inflict(table, ctx, target, _KNOCKED_OUT if doubled else KNOCKED_DOWN)
        if by:
            _offer(
                table,
                ctx,
                _Fighter(versus.side(by, None), arms.for_weapon(row), row, 0),
                "slam",
                target,
                bonus,
            )
        return 0
    armour = target.armour + target.shield
    die, dealt = health.blow(table, ctx, target, row, bonus=bonus, doubled=doubled, by=by)
    if by and dealt:
        again = powers.ride(table, ctx, by, target, unawares=how.style == "unawares")
        if again and not how.follows:
            ctx.tell(AttacksAgain(by.name), by)
            held = arms.in_hand(by)
            shoots = row.ranged and weapons.has_shot(by, weapons.row_of(held))
            fight(table, ctx, by, target, held, Manner(melee=not shoots, follows=True))
    roll = bonus + die
    more = row.damage_on(roll + LUCKY_DAMAGE, armour) - row.damage_on(roll, armour)
    return 2 * more if doubled else more


def _fighter(
    who: Combatant,
    other: Combatant,
    item: Item,
    skill: str | None,
    damage: int,
    shoots: bool,
    **more: int,
) -> _Fighter:
    used = item if shoots else weapons.in_melee(item)
    own = used.attuned in (None, who.background)
    edge = {names.key(name): amount for name, amount in used.bonuses.items() if own}
    down = versus.footing(who, other)
    side = versus.side(who, skill, weapon=edge.get("attack", 0), prone=down, **more)
    return _Fighter(side, item, weapons.as_struck(who, used), damage + down + edge.get("damage", 0))


def _trade(table: Table, ctx: Stage, us: _Fighter, them: _Fighter, how: Manner) -> None:
    ours, spare = dice.two_d6(ctx.rng), None
    if how.aimed:
        ours, spare = sorted((ours, dice.two_d6(ctx.rng)), key=sum, reverse=True)
    theirs = dice.two_d6(ctx.rng) if fitness.is_conscious(them.who) else None
    ranged = us.row.ranged
    outcome = _outcome(ours, theirs, us.side.bonus - them.side.bonus, ranged)
    swing = us.side.swing(ours, us.using, spare)
    answer = them.side.swing(theirs, None if ranged else them.using)
    ctx.tell(Attacked(swing, answer, outcome, how.style))
    if outcome == "tie" and _tests_luck(ctx, us, how, "tie"):
        _hit(table, ctx, how, us, _victim(ctx, them.who, how), 0, offering=False)
    elif outcome == "tie":
        _offer_the_tie(table, ctx, us, them, how)
    elif outcome == "clash":
        _shatter(table, ctx, us)
        _shatter(table, ctx, them)
    if outcome in ("wins", "fumbles"):
        lucky = outcome == "wins" and _tests_luck(ctx, us, how, "harder")
        extra = (LUCKY_DAMAGE if lucky else 0) + (1 if theirs == FUMBLE else 0)
        victim, won = _victim(ctx, them.who, how), outcome == "wins"
        _hit(table, ctx, how, us, victim, extra, ours == MIGHTY, won=won, offering=not how.luck)
    if outcome in ("loses", "fumbles") and not ranged:
        _hit(
            table, ctx, how, them, us.who, ours == FUMBLE, theirs == MIGHTY, won=outcome == "loses"
        )
    elif outcome == "misses":
        table.rules.succeed(table, ctx, them.who, them.side.skill)


def _ambush(table: Table, ctx: Stage, us: _Fighter, victim: Combatant, how: Manner) -> None:
    side = replace(us.side, parts=(*us.side.parts, ("cover", -how.cover))) if how.cover else us.side
    faces, *spare = sorted((dice.two_d6(ctx.rng) for _ in range(1 + how.aimed)), key=sum)
    hit = checks.passes(faces, side.bonus) or not fitness.is_conscious(victim)
    swing = side.swing(faces, us.using, spare[0] if spare else None)
    unaware = Swing(victim.name, None, None, None)
    ctx.tell(Attacked(swing, unaware, "wins" if hit else "misses", "unawares"))
    if hit:
        extra = UNAWARES_DAMAGE + (LUCKY_DAMAGE if _tests_luck(ctx, us, how, "harder") else 0)
        _hit(table, ctx, how, us, _victim(ctx, victim, how), extra, offering=not how.luck)


def _grapple(
    table: Table, ctx: Stage, attacker: Combatant, defender: Combatant, how: Manner
) -> None:
    one = _wrestler(attacker, defender, bonus=how.bonus)
    other = _wrestler(defender, attacker, cover=how.cover)
    ours = dice.two_d6(ctx.rng)
    theirs = dice.two_d6(ctx.rng) if fitness.is_conscious(defender) else None
    outcome = _outcome(ours, theirs, one.bonus - other.bonus, ranged=False)
    outcome = "tie" if outcome in ("clash", "fumbles") else outcome
    ctx.tell(Attacked(one.swing(ours, None), other.swing(theirs, None), outcome, "grapple"))
    attacker.engaged, defender.engaged = defender.id, attacker.id
    us = _Fighter(one, arms.for_weapon(_HOLD), _HOLD, how.damage_bonus)
    them = _fighter(defender, attacker, arms.in_hand(defender), other.skill, 0, False)
    if outcome == "wins" or (outcome == "tie" and _tests_luck(ctx, us, how, "tie")):
        _hit(table, ctx, how, us, defender, 0, outcome == "wins" and ours == MIGHTY)
    elif outcome == "loses":
        _hit(table, ctx, how, them, attacker, 0, ours == FUMBLE or theirs == MIGHTY)
    else:
        _offer_the_tie(table, ctx, us, them, how)


def _offer_the_tie(table: Table, ctx: Stage, us: _Fighter, them: _Fighter, how: Manner) -> None:
    if not how.luck:
        _offer(table, ctx, us, "tie", them.who, us.damage_bonus)
    if not us.row.ranged:
        _offer(table, ctx, them, "tie", us.who, them.damage_bonus)


def _wrestler(who: Combatant, other: Combatant, **more: int) -> Side:
    wrestling, strength = (skills.known(who, SKILLS[each]) for each in ("wrestling", "strength"))
    half = (skills.rank(who, strength) + 1) // 2
    skill, rank = (strength, half) if half > skills.rank(who, wrestling) else (wrestling, None)
    return versus.side(who, skill, rank=rank, prone=versus.footing(who, other), **more)


def _outcome(ours: Faces, theirs: Faces | None, edge: int, ranged: bool) -> Outcome:
    beaten: Outcome = "misses" if ranged else "loses"
    if theirs is None:
        return "wins"
    if ours == theirs and ours in (MIGHTY, FUMBLE):
        return "clash" if ours == MIGHTY else "fumbles"
    if ours == MIGHTY or theirs == FUMBLE:
        return "wins"
    if theirs == MIGHTY or ours == FUMBLE:
        return beaten
    margin = sum(ours) - sum(theirs) + edge
    if margin == 0:
        return "tie"
    return "wins" if margin > 0 else beaten


def _tests_luck(ctx: Stage, us: _Fighter, how: Manner, kind: str) -> bool:
    return how.luck and luck.can_pass(us.who) and luck.try_luck(ctx, us.who, LUCK_FOR[kind])


def _victim(ctx: Stage, target: Combatant, how: Manner) -> Combatant:
    if not how.crowd:
        return target
    victim = how.crowd[(face := dice.die(ctx.rng, len(how.crowd))) - 1]
    ctx.tell(Strayed(victim.name, f"d{len(how.crowd)}: {face}"))
    return victim


def _hit(
    table: Table,
    ctx: Stage,
    how: Manner,
    by: _Fighter,
    target: Combatant,
    extra: int,
    doubled: bool = False,
    *,
    won: bool = True,
    offering: bool = True,
) -> None:
    more = land(table, ctx, target, by.row, by.damage_bonus + extra, doubled, by.who, how)
    if won:
        table.rules.succeed(table, ctx, by.who, by.side.skill)
    if won and offering and more > 0:
        _offer(table, ctx, by, "harder", target, more)


def _offer(
    table: Table,
    ctx: Stage,
    by: _Fighter,
    kind: Literal["tie", "harder", "slam"],
    target: Combatant,
    amount: int,
) -> None:
    who = by.who
    both_up = who.standing and target.standing and not target.felled
    if both_up and (kind == "slam" or (who.luck and luck.can_pass(who.as_seen()))):
        opening = Opening(
            id=table.new_id(),
            who=who.id,
            kind=kind,
            target=target.id,
            weapon=by.row,
            amount=amount,
            skill=by.side.skill,
        )
        table.openings.append(opening)
        ctx.tell(Offered(opening.id, person(who), kind))


def _shatter(table: Table, ctx: Stage, by: _Fighter) -> None:
    if by.row.beast or (by.item in by.who.natural and not by.item.stand_in):
        roll = dice.roll("d6", ctx.rng)
        health.hurt(table, ctx, by.who, roll.total, roll=roll, cause="the clash")
    elif by.item.name != UNARMED:
        weapons.shatter(ctx, by.who, by.item)
