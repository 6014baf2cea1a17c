"""Dealing damage and healing by command."""

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.health import shape
from engine.events.rolls import Commented
from engine.mechanics import access, finding, hits
from engine.mechanics.finding import Ref
from engine.mechanics.health import bolster, mend, require_target, take
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.table import Table


def damage(
    table: Table,
    ctx: Context,
    target: Ref,
    amount: str,
    area: int | None = None,
    half: str | None = None,
) -> None:
    """One roll for all. Those in `half` are targets too."""
    access.require_seat(table, ctx)
    halved = [] if half is None else _victims(table, ctx, half)
    victims = {who.id: who for who in _victims(table, ctx, target) + halved}.values()
    multiplier = 1 if area is None else limits.within("Area", area, 2, 3)
    roll, comment = _roll(ctx, amount)
    mobs = [who for who in victims if who.mob] or victims
    for at, who in enumerate(victims):
        times, halves = multiplier if who in mobs else 1, who in halved
        shown = roll if at == 0 or who.hidden != next(iter(victims)).hidden else None
        hit = hits.as_described(hits.scaled(roll, times, halves), comment)
        take(table, ctx, who, hit, roll=shown, area=times, halved=halves)


def heal(table: Table, ctx: Context, target: Ref, amount: str, temporary: bool = False) -> None:
    access.require_seat(table, ctx)
    party = [who for who in table.living if who.side == "party"]
    patients = finding.find_each(table, ctx, target, party)
    if any(who.is_foe for who in patients):
        access.require_gm(table, ctx, "heal an enemy")
    roll, _ = _roll(ctx, amount)
    if not temporary:
        patients = [who for who in patients if shape(table, who) != "unhurt"] or patients
    for at, who in enumerate(patients):
        told = at and who.hidden == patients[0].hidden  # the dice are shown once
        (bolster if temporary else mend)(table, ctx, who, dice.fixed(roll.total) if told else roll)


def _roll(ctx: Context, amount: str) -> tuple[dice.Roll, str]:
    read, comment = dice.parse_amount_with_comment(amount)
    if comment:
        ctx.tell(Commented(detail=comment))
    return read.roll(ctx.rng), comment


def _victims(table: Table, ctx: Context, typed: Ref) -> list[Combatant]:
    named = finding.find_each(table, ctx, typed, table.living)
    for who in named:
        if not who.is_foe and not access.controls(table, ctx, who):
            raise RuleError("You can damage enemies and your own. Ask the GM to hurt {}.", who.name)
    return [who for who in named if who.standing or not who.is_foe] or [require_target(named[0])]
