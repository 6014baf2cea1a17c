"""Attacking, and the choices that an exchange leaves."""

from dataclasses import replace

from engine import limits
from engine.acts import legal
from engine.acts.kinds import Advantage, Attack, Seize, Style
from engine.context import Context
from engine.mechanics import finding, fitness
from engine.mechanics.finding import Ref
from engine.rules import acting
from engine.state.table import Table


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
    smite: int | None = None,
) -> None:
    who = fitness.require_active(finding.subject(table, ctx, character, acting=True))
    act = Attack(
        who.id,
        style=style,
        edge=edge,
        luck=luck,
        bonus=bonus or 0,
        cover=cover or 0,
        damage_bonus=damage_bonus or 0,
        level=0 if smite is None else limits.within("A slot", smite, 1, 9),
    )
    armed = table.rules.attack_with(ctx, who, act, weapon, damage)
    several = legal.rule_for(table, armed).aiming(table, armed).most > 1
    found = (
        finding.find_each(table, ctx, target, [w for w in table.living if w.opposes(who)])
        if several
        else [finding.find(table, ctx, target)]
    )
    acting.do(table, ctx, replace(armed, targets=tuple(each.id for each in found)), typed=True)


def seize(table: Table, ctx: Context, opening_id: int) -> None:
    """Take up what the last exchange offered."""
    opening = table.opening(opening_id)
    finding.find(table, ctx, opening.target)
    acting.tap(table, ctx, Seize(opening.who, opening=opening_id))
