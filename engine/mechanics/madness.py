"""The onset of a d66 row. What a row does as time passes is in `upkeep`."""

from engine import limits
from engine.content.builtin import BUILT_IN, ROWS
from engine.content.effects import Effects
from engine.content.entries import Row
from engine.context import Context
from engine.errors import RuleError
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
from engine.parsing import dice, durations, lists, names
from engine.state.combatant import Combatant, Condition
from engine.state.table import Horror, Table

TEETH = 32


def go_mad(table: Table, ctx: Context, who: Combatant, picked: int | None = None) -> None:
    number = picked or dice.d66(ctx.rng)
    while picked is None and number in table.settings.skip_rows:
        number = dice.d66(ctx.rng)
    row = ctx.content.madness.by_roll[number]
    ctx.tell(WentMad(person(who), number, rolled=picked is None), who)
    if row.lasts:
        _last(table, ctx, who, row, row.lasts)
    if not who.dead:
        _strike(table, ctx, who, row.effects)


def for_good(table: Table, ctx: Context, who: Combatant, number: int) -> None:
    row = ctx.content.madness.by_roll[number]
    conditions.afflict(
        table, ctx, who, _condition(table, ctx, row, durations.Duration("permanent"))
    )


def _last(table: Table, ctx: Context, who: Combatant, row: Row, length: str) -> None:
    lasts = durations.Duration("luck") if length == "luck" else durations.read(length, ctx.rng)
    if lasts.roll and lasts.roll.total == 6 and row.on_six:
        if row.on_six == "dies":
            ctx.tell(LaughedLast(who.name), who)
            health.kill(ctx, who)
            return
        lasts = durations.Duration("permanent", roll=lasts.roll)
    conditions.afflict(table, ctx, who, _condition(table, ctx, row, lasts), lasts.roll)


def _condition(table: Table, ctx: Context, row: Row, lasts: durations.Duration) -> Condition:
    effects = row.effects
    return Condition(
        id=table.new_id(),
        name=row.name,
        source="madness",
        entry=row.id,
        row=row.roll,
        rule=row.rule,
        effects=effects,
        until=lasts.until,
        left=lasts.amount,
        modifier=effects.modifier,
        skill=dice.roll(effects.skill_dice, ctx.rng).total if effects.skill_dice else 0,
        loses_turns=effects.loses_turns,
        owes_turn=effects.owes_turn,
        flight="undecided" if effects.flight else None,
    )


def _strike(table: Table, ctx: Context, who: Combatant, effects: Effects) -> None:
    if effects.cost:
        health.hurt(table, ctx, who, effects.cost)
    if effects.drops_fast:
        held = [item for item in who.items if item.fast or (item.equipped and not item.armour)]
        gear.let_fall(table, ctx, who, held)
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
    known, spells = {names.key(name) for name in who.skills}, BUILT_IN.spells.by_roll
    new = {number for number, spell in spells.items() if names.key(spell.name) not in known}
    if not new:
        ctx.tell(KnowsEverySpell(who.name), who)
        return
    while (number := dice.d66(ctx.rng)) not in new:
        pass
    who.skills[spells[number].name] = 1
    ctx.tell(SpellLearnt(who.name, spells[number].name), who)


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


def read_row(text: str) -> int:
    """A d66 row by number or name, or both as autocomplete shows it."""
    folded = names.fold(names.clean(text, "A row"))
    for number, entry in ROWS.items():
        if folded in (str(number), names.key(f"{number} {entry.name}")):
            return number
    found = names.match(text, ROWS, lambda number: ROWS[number].name)
    if found is None:
        raise RuleError(
            "“{}” is not a d66 row. Give two digits from 1 to 6, such as `13`, or a name, "
            "such as `Panic`.",
            names.tidy(text),
        )
    return found


def read_rows(text: str) -> list[int]:
    if names.fold(text) in ("none", "off"):
        return []
    parts = [
        part
        for entry in lists.entries(text) or [""]
        for part in (entry.split() if entry.replace(" ", "").isdecimal() else [entry])
    ]
    return sorted({read_row(part) for part in parts})
