"""Attacking, and the choices that an exchange leaves."""

from dataclasses import replace

from engine import limits
from engine.content.effects import KNOCKED_DOWN
from engine.context import Context
from engine.errors import RuleError
from engine.events.attack import HitHarder, NoLuckForEnemies, Style
from engine.events.base import Audience
from engine.events.fifth_edition import Advantage
from engine.games.troika import exchange
from engine.gear import weapons
from engine.initiative import cycle
from engine.mechanics import effects, finding, fitness, health
from engine.mechanics.finding import Ref
from engine.mechanics.luck import try_luck
from engine.rules import acting, fifth_edition, handling
from engine.state import arms
from engine.state.combatant import Combatant
from engine.state.table import Table

MOST_COVER = 6


def attack(
    table: Table,
    ctx: Context,
    target: Ref,
    weapon: str | None = None,
    bonus: int | None = None,
    luck: bool = False,
    character: Ref | None = None,
    style: Style | None = None,
    cover: int | None = None,
    damage_bonus: int | None = None,
    edge: Advantage | None = None,
    damage: str | None = None,
) -> None:
    if "arms" not in table.rules.sheet_parts:
        if luck or style:
            raise RuleError("`luck` and `style` are Troika!'s. In 5e, use `edge`.")
        fifth_edition.attack(
            table,
            ctx,
            target,
            weapon,
            character,
            bonus=bonus or 0,
            edge=edge,
            damage=damage,
            cover=cover or 0,
            damage_bonus=damage_bonus or 0,
        )
        return
    if edge or damage is not None:
        raise RuleError("`edge` and `damage` are 5e's. In Troika!, use `bonus` and `weapon`.")
    attacker = fitness.require_active(finding.subject(table, ctx, character, acting=True))
    crowd = _melee(table, ctx, attacker, target) if style == "into_melee" else []
    defender = health.require_foe(attacker, crowd[0] if crowd else finding.find(table, ctx, target))
    item = arms.in_hand(attacker) if weapon is None else weapons.named(ctx, attacker, weapon)
    row = weapons.row_of(handling.require_kept(attacker, item))
    if style == "into_melee" and not row.ranged:
        raise RuleError("`into_melee` is for shots. Name a ranged `weapon`, such as Bow.")
    if style == "grapple" and weapon is not None:
        raise RuleError("A grapple uses no weapon. Leave out `weapon`.")
    how = exchange.Manner(
        style,
        limits.within("A bonus", bonus or 0, -limits.STAT),
        limits.within("Cover", cover or 0, 0, MOST_COVER),
        limits.within("A damage bonus", damage_bonus or 0, -limits.STAT),
        luck=luck and not attacker.is_foe,
        crowd=tuple(crowd),
    )
    if not (
        acting.begin(table, ctx, attacker, "attack")
        and handling.draw_weapon(table, ctx, attacker, item)
    ):
        return
    aimed = cycle.spend_action(table, attacker) and row.ranged
    if style != "grapple":
        weapons.spend_shot(ctx, attacker, row)
    if luck and attacker.is_foe:
        ctx.tell(NoLuckForEnemies(), to=Audience.GMS)
    exchange.fight(table, ctx, attacker, defender, item, replace(how, aimed=aimed))


def seize(table: Table, ctx: Context, opening_id: int) -> None:
    """Take up what the last exchange offered."""
    opening = next((each for each in table.openings if each.id == opening_id), None)
    if opening is None:
        raise RuleError("That chance has passed: it stood only until the next change.")
    who = finding.subject(table, ctx, opening.who)
    target = finding.find(table, ctx, opening.target)
    if opening.kind == "slam":
        health.strike(table, ctx, target, opening.weapon, bonus=opening.amount)
        effects.inflict(table, ctx, who, KNOCKED_DOWN)
    elif not try_luck(ctx, who, exchange.LUCK_FOR[opening.kind]):
        return
    elif opening.kind == "tie":
        exchange.land(table, ctx, target, opening.weapon, opening.amount)
        table.rules.succeed(table, ctx, who, opening.skill)
    else:
        ctx.tell(HitHarder(who.name))
        health.hurt(table, ctx, target, max(opening.amount, 0))


def _melee(table: Table, ctx: Context, attacker: Combatant, target: Ref) -> list[Combatant]:
    """Those named, or else the target and whoever has been fighting them."""
    if isinstance(target, str):
        crowd = finding.find_each(table, ctx, target, [])
    else:
        crowd = [finding.find(table, ctx, target)]
    if len(crowd) == 1:
        crowd += [
            who
            for who in table.combatants
            if (who.engaged == crowd[0].id or crowd[0].engaged == who.id)
            and who.present
            and who.standing
            and who is not attacker
        ]
    if len(crowd) < 2:
        raise RuleError("Who else is in that melee? List them, such as `target:Orc, Bo`.")
    return [health.require_foe(attacker, who) for who in crowd]
