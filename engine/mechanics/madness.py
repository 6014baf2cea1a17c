"""The onset of a d66 row. What a row does as time passes is in `upkeep`."""

from engine import limits
from engine.context import Context
from engine.data.madness import ROWS, Effects
from engine.data.spells import SPELLS
from engine.events.base import Audience, person
from engine.events.madness import (
    KnowsEverySpell,
    LaughedLast,
    SanityChanged,
    SpellLearnt,
    TeethLost,
    WentMad,
)
from engine.events.sanity import HorrorCalled, call_of
from engine.mechanics import conditions, gear, health, luck
from engine.parsing import dice, durations, names
from engine.state.combatant import Combatant, Condition
from engine.state.table import Horror, Table

TEETH = 32


def go_mad(table: Table, ctx: Context, who: Combatant, picked: int | None = None) -> None:
    number = picked or dice.d66(ctx.rng)
    while picked is None and number in table.settings.skip_rows:
        number = dice.d66(ctx.rng)
    ctx.tell(WentMad(person(who), number, rolled=picked is None), who)
    if ROWS[number].lasts:
        _last(table, ctx, who, number)
    if not who.dead:
        _strike(table, ctx, who, number)


def for_good(table: Table, ctx: Context, who: Combatant, number: int) -> None:
    condition = Condition(id=table.new_id(), name=ROWS[number].name, row=number, until="permanent")
    conditions.afflict(table, ctx, who, condition)


def _last(table: Table, ctx: Context, who: Combatant, number: int) -> None:
    row = ROWS[number]
    assert row.lasts
    lasts = (
        durations.Duration("luck") if row.lasts == "luck" else durations.read(row.lasts, ctx.rng)
    )
    if lasts.roll and lasts.roll.total == 6 and row.on_six:
        if row.on_six == "dies":
            ctx.tell(LaughedLast(who.name), who)
            health.kill(ctx, who)
            return
        lasts = durations.Duration("permanent", roll=lasts.roll)
    effects = row.effects
    condition = Condition(
        id=table.new_id(),
        name=row.name,
        row=number,
        until=lasts.until,
        left=lasts.amount,
        modifier=effects.modifier,
        skill=dice.roll(effects.skill_dice, ctx.rng).total if effects.skill_dice else 0,
        loses_turns=effects.loses_turns,
        owes_turn=effects.owes_turn,
        flight="undecided" if effects.flight else None,
    )
    conditions.afflict(table, ctx, who, condition, lasts.roll)


def _strike(table: Table, ctx: Context, who: Combatant, number: int) -> None:
    effects = ROWS[number].effects
    if effects.cost:
        health.hurt(table, ctx, who, effects.cost)
    if effects.drops_fast:
        gear.let_fall(table, ctx, who, [item for item in who.items if item.fast])
    if effects.max_sanity:
        _reshape_sanity(ctx, who, effects)
    if effects.teaches_spell:
        _teach_spell(ctx, who)
    if effects.teeth:
        lost = min(dice.roll(effects.teeth, ctx.rng).total, max(TEETH - who.teeth_lost, 0))
        who.teeth_lost += lost
        ctx.tell(TeethLost(who.name, lost), who)
    if effects.scream and who.present:
        _scream(table, ctx, who, effects.scream)
    if effects.onset_test:
        luck.ask(table, ctx, who, effects.onset_test)
    if effects.kills:
        health.kill(ctx, who)


def _reshape_sanity(ctx: Context, who: Combatant, effects: Effects) -> None:
    if sanity := who.sanity:
        sanity.max += effects.max_sanity
        gained = sanity.now + max(effects.max_sanity, 0)
        sanity.now = sanity.max if effects.refills_sanity else min(gained, sanity.max)
        ctx.tell(SanityChanged(who.name, (sanity.now, sanity.max)), who)


def _teach_spell(ctx: Context, who: Combatant) -> None:
    known = {names.key(name) for name in who.skills}
    new = {number for number, spell in SPELLS.items() if names.key(spell) not in known}
    if not new:
        ctx.tell(KnowsEverySpell(who.name), who)
        return
    while (number := dice.d66(ctx.rng)) not in new:
        pass
    who.skills[SPELLS[number]] = 1
    ctx.tell(SpellLearnt(who.name, SPELLS[number]), who)


def _scream(table: Table, ctx: Context, who: Combatant, drain: str) -> None:
    # Once for each screamer in a scene, which is why a chain of screams ends.
    if who.id in table.screamers or len(table.horrors) >= limits.HORRORS:
        return
    table.screamers.append(who.id)
    if hearers := [other.id for other in table.party if other is not who]:
        name = f"{who.name}'s scream"
        horror = Horror(id=table.new_id(), drain=drain, name=name, waiting=hearers)
        table.horrors.append(horror)
        # Everyone hears it, even when the test behind it was secret.
        ctx.tell(HorrorCalled(call_of(table, horror), by_gm=False), to=Audience.TABLE)
