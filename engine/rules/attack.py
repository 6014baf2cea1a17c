"""A Troika! exchange of blows."""

from engine import limits
from engine.content.entries import UNARMED, Weapon
from engine.content.items import Item
from engine.context import Context
from engine.errors import RuleError
from engine.events.attack import Attacked, NoLuckForEnemies, Outcome, Swing
from engine.events.base import Audience
from engine.initiative import cycle
from engine.mechanics import access, checks, finding, health, skills, weapons
from engine.mechanics.finding import Ref
from engine.mechanics.luck import panic_intervenes, try_luck
from engine.mechanics.weapons import row_of
from engine.parsing import dice
from engine.rules import handling
from engine.state import combatant
from engine.state.arms import in_hand
from engine.state.combatant import Combatant
from engine.state.table import Table

MIGHTY = (6, 6)
FUMBLE = (1, 1)
LUCKY_DAMAGE = 2


def attack(
    table: Table,
    ctx: Context,
    target: Ref,
    weapon: str | None = None,
    bonus: int | None = None,
    luck: bool = False,
    character: Ref | None = None,
) -> None:
    if not table.rules.exchanges:
        raise RuleError("`/attack` is Troika!'s. In 5e, use `/roll d20+5` and then `/damage`.")
    attacker = access.require_active(finding.subject(table, ctx, character, acting=True))
    defender = health.require_target(access.require_present(finding.find(table, ctx, target)))
    if attacker is defender:
        raise RuleError("{} cannot attack themselves. Name another `target`.", attacker.name)
    item = in_hand(attacker) if weapon is None else weapons.named(ctx, attacker, weapon)
    handling.require_kept(attacker, item)
    bonus = limits.within("A bonus", bonus or 0, -limits.STAT)
    if panic_intervenes(table, ctx, attacker):
        return
    cycle.pick_if_unpicked(table, ctx, attacker)
    if reason := cycle.hindrance(table, attacker):
        raise RuleError("{} cannot attack: {}.", attacker.name, reason)
    if not handling.draw_weapon(table, ctx, attacker, item):
        return
    aimed = cycle.spend_action(table, attacker) and row_of(item).ranged
    weapons.spend_shot(ctx, attacker, row_of(item))
    if luck and attacker.is_foe:
        ctx.tell(NoLuckForEnemies(), to=Audience.GMS)
    luck = luck and not attacker.is_foe
    _exchange(table, ctx, attacker, defender, item, bonus, aimed=aimed, luck=luck)


def _exchange(
    table: Table,
    ctx: Context,
    attacker: Combatant,
    defender: Combatant,
    item: Item,
    bonus: int,
    *,
    aimed: bool,
    luck: bool,
) -> None:
    held = in_hand(defender)
    arms, guard = row_of(item), row_of(held)
    parry = (
        weapons.dodging_skill(defender) if arms.ranged else weapons.fighting_skill(defender, held)
    )
    ours, *spare = sorted((dice.two_d6(ctx.rng) for _ in range(1 + aimed)), key=sum, reverse=True)
    theirs = dice.two_d6(ctx.rng) if _can_defend(defender) else None
    our_bonus, their_bonus = (
        _bonus(attacker, weapons.fighting_skill(attacker, item)) + bonus,
        _bonus(defender, parry),
    )
    outcome = _outcome(ours, theirs, our_bonus - their_bonus, arms)
    ctx.tell(
        Attacked(
            _swing(attacker, ours, our_bonus, item.name, spare[0] if spare else None),
            _swing(defender, theirs, their_bonus, parry if arms.ranged else held.name),
            outcome,
        )
    )

    lucky = 0
    # Luck is tested once at most, and never when it could not pass or help.
    if luck and checks.passes(FUMBLE, combatant.luck_score(attacker) + attacker.modifier):
        if outcome == "tie" and try_luck(ctx, attacker, "to win the tie"):
            outcome = "wins"
        elif outcome == "wins" and try_luck(ctx, attacker, "for +2 on the damage roll"):
            lucky = LUCKY_DAMAGE

    if outcome == "clash":
        _shatter(table, ctx, attacker, item)
        _shatter(table, ctx, defender, held)
    if outcome in ("wins", "fumbles"):
        extra = lucky + (theirs == FUMBLE)
        health.strike(table, ctx, defender, arms, bonus=extra, doubled=ours == MIGHTY)
    if outcome in ("loses", "fumbles") and not arms.ranged:
        extra = int(ours == FUMBLE)
        health.strike(table, ctx, attacker, guard, bonus=extra, doubled=theirs == MIGHTY)


def _outcome(
    ours: tuple[int, int], theirs: tuple[int, int] | None, edge: int, arms: Weapon
) -> Outcome:
    beaten: Outcome = "misses" if arms.ranged else "loses"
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


def _can_defend(who: Combatant) -> bool:
    pinned = who.ordered and who.burden() == "immobilised"
    return who.standing and not pinned and not any(c.effects.defenceless for c in who.conditions)


def _bonus(who: Combatant, skill: str | None) -> int:
    return who.current_skill + who.modifier + skills.rank(who, skill)


def _swing(
    who: Combatant,
    faces: tuple[int, int] | None,
    bonus: int,
    using: str | None,
    discarded: tuple[int, int] | None = None,
) -> Swing:
    if who.is_foe:
        return Swing(who.name, faces, None, None, discarded)
    return Swing(who.name, faces, bonus, using, discarded)


def _shatter(table: Table, ctx: Context, who: Combatant, item: Item) -> None:
    if row_of(item).beast or (item in who.natural and not item.stand_in):
        roll = dice.roll("d6", ctx.rng)
        health.hurt(table, ctx, who, roll.total, roll=roll, cause="the clash")
    elif item.name != UNARMED:
        weapons.shatter(ctx, who, item)
