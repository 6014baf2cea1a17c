"""The one way in which a madness, a spell or a mishap takes hold. `upkeep` does the rest."""

from engine import limits
from engine.content.builtin import BUILT_IN
from engine.content.effects import KNOCKED_DOWN, Consequence, Effects
from engine.content.entries import Weapon
from engine.content.templates import Template
from engine.context import Stage
from engine.events.advancement import TicksWiped
from engine.events.base import Audience
from engine.events.gear import ItemsMoved
from engine.events.madness import KnowsEverySpell, SanityChanged, SpellLearnt, TeethLost
from engine.events.sanity import HorrorCalled, call_of
from engine.events.specials import NothingComes
from engine.events.spells import FalloutLeft, near
from engine.gear import carrying, piles
from engine.mechanics import conditions, health, hits, luck, outfitting, roster, skills, veil
from engine.mechanics.hits import Hit
from engine.parsing import dice, durations, names
from engine.parsing.durations import Duration
from engine.state.combatant import Combatant
from engine.state.condition import Condition, other_effects
from engine.state.table import Fallout, Horror, Table

TEETH = 32


def inflict(
    table: Table, ctx: Stage, who: Combatant, what: Consequence, lasts: Duration | None = None
) -> None:
    if what.lasts:
        endure(table, ctx, who, what, lasts or duration(ctx, what.lasts))
    if not who.dead:
        onset(table, ctx, who, what)


def duration(ctx: Stage, lasts: str) -> Duration:
    return Duration("luck") if lasts == "luck" else durations.read(lasts, ctx.rng)


def endure(table: Table, ctx: Stage, who: Combatant, what: Consequence, lasts: Duration) -> None:
    effects = what.effects
    condition = Condition(
        id=table.new_id(),
        name=what.name,
        source=what.source,
        entry=what.entry,
        row=what.row,
        rule=what.rule,
        effects=other_effects(effects),
        until=lasts.until,
        left=lasts.amount,
        edge=lasts.edge,
        modifier=effects.modifier,
        skill=_amount(ctx, effects.skill_dice) if effects.skill_dice else 0,
        loses_turns=effects.loses_turns,
        owes_turn=effects.owes_turn,
        flight="undecided" if effects.flight else None,
        cost=what.cost,
        chosen=what.source == "spell" and what.by == who.id,
        potency=what.potency,
    )
    conditions.afflict(table, ctx, who, condition, lasts.roll)
    if effects.summons_at_end:
        _keep_heralds(ctx, who)


def onset(table: Table, ctx: Stage, who: Combatant, what: Consequence) -> None:
    effects = what.effects
    _harm(table, ctx, who, what)
    if effects.knocks_down and who.standing and not who.prone:
        inflict(table, ctx, who, KNOCKED_DOWN)
    if effects.drops_fast:
        held = [item for item in who.items if item.fast or (item.equipped and not item.armour)]
        carrying.let_fall(table, ctx, who, held)
    if effects.loses_money and (money := [i for i in who.items if i.metal or i.supply == "coin"]):
        ctx.tell(ItemsMoved(who.name, "loses", carrying.labels(money)), who)
        carrying.carry(ctx, who, piles.without(who.items, money))
    _change_mind(table, ctx, who, effects)
    if effects.teeth:
        lost = min(_amount(ctx, effects.teeth), max(TEETH - who.teeth_lost, 0))
        who.teeth_lost += lost
        ctx.tell(TeethLost(who.name, lost), who)
    if effects.scream and who.present and table.settings.sanity != "off":
        _scream(table, ctx, who, effects.scream)
    if effects.summons and not effects.summons_at_end:
        summon(table, ctx, who, effects)
    if effects.onset_test:
        luck.ask(table, ctx, who, effects.onset_test)
    if effects.kills or effects.vanishes:
        health.die(table, ctx, who, vanished=effects.vanishes)


def summon(table: Table, ctx: Stage, beside: Combatant, effects: Effects) -> None:
    count = min(_amount(ctx, effects.summoned), limits.COMBATANTS - len(table.combatants))
    template = _summonable(ctx, beside, effects.summons or "")
    _keep_heralds(ctx, beside)
    if template is None and effects.summons:
        ctx.tell(NothingComes(effects.summons), beside)
    elif template and count:
        model = outfitting.creature(ctx, template, "enemy")
        model.hidden = beside.hidden
        roster.enlist(table, ctx, model, count, numbering=True)


def _summonable(ctx: Stage, beside: Combatant, name: str) -> Template | None:
    kept = (each for each in beside.heralds if names.key(each.name) == names.key(name))
    return next(kept, None) or ctx.content.summonable.named(name)


def _keep_heralds(ctx: Stage, who: Combatant) -> None:
    due = {names.key(c.effects.summons or "") for c in who.conditions if c.effects.summons_at_end}
    found = (_summonable(ctx, who, name) for name in sorted(due))
    who.heralds = [each for each in found if each and each != BUILT_IN.creatures.named(each.name)]


def leave_to_the_gm(table: Table, ctx: Stage, question: str, what: Consequence) -> None:
    fallout = Fallout(id=table.new_id(), question=question, consequence=what)
    if near(table, fallout).among:
        table.fallout = [*table.fallout, fallout][-limits.WAITING_TESTS :]
        ctx.tell(FalloutLeft(near(table, fallout)))


def _amount(ctx: Stage, amount: str) -> int:
    return min(max(dice.roll(amount, ctx.rng).total, 0), limits.STAT)


def _harm(table: Table, ctx: Stage, who: Combatant, what: Consequence) -> None:
    effects, magical = what.effects, what.source in ("spell", "mishap")
    kind = effects.damage_type or hits.UNTYPED
    if effects.cost:
        health.hurt(table, ctx, who, effects.cost)
    named = ctx.content.weapons.named(effects.strikes or "")
    if weapon := Weapon(what.name, effects.row) if effects.row else named:
        health.blow(
            table,
            ctx,
            who,
            weapon,
            bonus=effects.damage_roll,
            cause=what.name,
            ignoring_armour=effects.ignores_armour,
            kind=kind,
            magical=magical,
        )
    if effects.wounds:
        roll = dice.roll(effects.wounds, ctx.rng)
        parts = tuple((typed or kind, amount) for typed, amount in hits.by_type(roll))
        dealt = health.take(
            table, ctx, who, Hit(parts, magical=magical), roll=roll, cause=what.name
        )
        if effects.leeches and dealt and (caster := table.get(what.by)) and not caster.dead:
            health.mend(table, ctx, caster, dice.fixed(dealt // 2))


def _change_mind(table: Table, ctx: Stage, who: Combatant, effects: Effects) -> None:
    if effects.max_sanity and (sanity := who.sanity):
        sanity.max = max(sanity.max + effects.max_sanity, 0)
        gained = sanity.now + max(effects.max_sanity, 0)
        sanity.now = sanity.max if effects.refills_sanity else min(gained, sanity.max)
        veil.tell_of_sanity(table, ctx, SanityChanged(who.name, (sanity.now, sanity.max)), who)
    if effects.teaches_spell:
        if spell := skills.random_spell(ctx, who.skills):
            who.skills[spell.name] = 1
        ctx.tell(SpellLearnt(who.name, spell.name) if spell else KnowsEverySpell(who.name), who)
    if effects.no_ticks and table.session in who.ticks.values():
        who.ticks = {skill: when for skill, when in who.ticks.items() if when != table.session}
        ctx.tell(TicksWiped(who.name), who)


def _scream(table: Table, ctx: Stage, who: Combatant, drain: str) -> None:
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
