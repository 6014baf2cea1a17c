"""Casting a spell: who may, at whom, and what it costs."""

from collections.abc import Iterable
from dataclasses import replace

from engine import limits
from engine.acts import gate
from engine.acts.gate import Leeway
from engine.acts.kinds import Cast
from engine.acts.rule import HARM, ActRule, Aiming, Appraisal, Blurb, friendly_fire
from engine.content.actions import Action
from engine.content.effects import NO_EFFECTS
from engine.content.entries import Spell
from engine.content.items import Item
from engine.context import Stage
from engine.errors import AskFirst, RuleError
from engine.events.gear import SupplyLeft
from engine.events.spells import CastMute, CoreBackfired, CoreCracked
from engine.games.troika import appraisals, spells, turns
from engine.gear import carrying, piles
from engine.initiative import cycle
from engine.mechanics import fitness, health, skills
from engine.parsing import names
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table

_MOST_TARGETS = {"caster": 0, "friend": 1, "one": 1, "many": limits.COMBATANTS}


class Casting(ActRule[Cast]):
    serves = HARM
    lists_all = True

    def ideas(self, table: Table, who: Combatant) -> Iterable[Cast]:
        return [Cast(who.id, using=spell.tag) for spell in skills.spells(who).values()]

    def prospects(self, table: Table, who: Combatant) -> Iterable[tuple[Cast, Appraisal]]:
        for spell in skills.spells(who).values():
            if worth := appraisals.of_spell(who, spell):
                yield Cast(who.id, using=spell.tag), worth

    def check(self, table: Table, act: Cast, leeway: Leeway) -> None:
        who = fitness.require_active(table[act.who])
        spell = spell_of(who, act)
        if act.borrowed and spell.id and not leeway.fiat:
            raise RuleError(
                "{} does not know {}. `/sheet` lists their spells, and the GM can cast it for "
                "them.",
                who.name,
                spell.name,
            )
        if act.undoing is not None and spell.rite != "undoing":
            raise RuleError("`undoing` goes with the spell Undo.")
        if act.cost is not None and spell.cost and not (act.borrowed or leeway.fiat):
            raise RuleError("Only the GM can change what a known spell costs. Leave out `cost`.")
        limits.within("A cost", act.cost or 0)
        limits.within("A bonus", act.bonus, -limits.STAT)
        if gag := next((c for c in who.conditions if c.effects.no_casting), None):
            raise RuleError("{} cannot cast until {} ends.", who.name, gag.name)
        gate.require_action(table, who, "cast", leeway)
        if not leeway.typed and turns.declared_no_magic(table, who):
            raise RuleError(
                "{} declared no magic this round. `/cast` still works, out of turn.", who.name
            )
        if act.core and _core(who) is None:
            raise RuleError("{} has no plasmic core to crack. Leave out `core`.", who.name)

    def aiming(self, table: Table, act: Cast) -> Aiming:
        spell = spell_of(table[act.who], act)
        matters = spell.effects != NO_EFFECTS or spell.rite == "exchange"
        return Aiming(
            _MOST_TARGETS[spell.reach],
            needed=spell.rite == "undoing" and act.cost is None,
            expected=spell.reach == "one" and matters,
            friendly=spell.reach == "friend",
        )

    def check_target(self, table: Table, act: Cast, target: Combatant) -> None:
        spell = spell_of(table[act.who], act)
        fitness.require_present(target)
        if spell.rite != "raising":
            health.require_target(target)
        elif target.standing or not (target.dead or target.is_foe):
            raise RuleError("{} needs a corpse, and {} is not one.", spell.name, target.name)
        if spell.rite in ("exchange", "exorcism") and target.id == act.who:
            raise RuleError("{} needs a target other than its caster.", spell.name)
        if spell.rite == "undoing":
            _price(spell, [target], spells.undone_by([target], act.undoing), act.cost)

    def manners(self, table: Table, act: Cast) -> Iterable[tuple[str, Cast]]:
        return () if act.core else [("Pay with a core", replace(act, core=True))]

    def appraise(self, table: Table, act: Cast) -> Appraisal | None:
        who = table[act.who]
        return appraisals.of_spell(who, spell_of(who, act))

    def warning(self, table: Table, act: Cast, leeway: Leeway) -> AskFirst | None:
        who = table[act.who]
        spell, _, _, price = _read(table, act)
        if spell.effects.vanishes:
            return AskFirst("Cast it", "If {} works, {} vanishes for ever.", spell.name, who.name)
        if act.core or who.is_foe or not who.stamina or price < who.stamina.now:
            return friendly_fire(table, act, leeway) if appraisals.is_hostile(spell) else None
        return AskFirst(
            "Cast it anyway",
            "{} costs {} Stamina, and {} has {}. That would leave them {}.",
            spell.name,
            price,
            who.name,
            who.stamina.now,
            "dying" if price == who.stamina.now else "dead",
        )

    def perform(self, table: Table, ctx: Stage, act: Cast) -> None:
        who = table[act.who]
        spell, targets, undone, price = _read(table, act)
        side = spells.casting_side(who, spell, act.bonus)
        if not turns.begin(table, ctx, who, magic=True):
            return
        cycle.spend_action(table, who)
        if act.core:
            _crack_core(ctx, who)
        elif price and not who.is_foe:
            health.pay(table, ctx, who, price)
        if any(condition.effects.mute for condition in who.conditions):
            ctx.tell(CastMute(who.name))
        oops = spells.cast(table, ctx, side, spell, targets, price, undone)
        if oops and act.core and not who.dead:
            ctx.tell(CoreBackfired(who.name))
            health.die(table, ctx, who)

    def blurb(self, table: Table, act: Cast) -> Blurb:
        who = table[act.who]
        spell = spell_of(who, act)
        rank = who.skills.get(skills.known(who, spell.name) or "")
        chance = spells.chance(spell, spells.casting_side(who, spell).bonus)
        cost = "" if who.is_foe else _cost_in_words(spell, act)
        return Blurb(spell.name, rank, cost, spell.rule or "", float(chance))


def spell_of(who: Combatant, act: Cast) -> Spell:
    if act.level or isinstance(act.borrowed, Action):
        raise RuleError("`level` is 5e's. In Troika!, a spell costs Stamina.")
    if act.borrowed:
        return act.borrowed
    for spell in skills.spells(who).values():
        if spell.tag == act.using:
            return spell
    raise RuleError("{} no longer knows that spell.", who.name)


def named(ctx: Stage, who: Combatant, act: Cast, typed: str) -> Cast:
    """Their own, else one from a pack, else with a `cost` one that is made up."""
    exact = ctx.content.spells.named(typed)
    mine = names.match(typed, skills.spells(who).values(), lambda each: each.name, by_word=True)
    if mine and (exact is None or mine.tag == exact.tag):
        return replace(act, using=mine.tag)
    spell = exact or (None if act.cost is not None else ctx.content.spells.match(typed))
    if spell:  # its id is what marks it as needing to be learnt
        return replace(act, borrowed=replace(spell, id=spell.id or names.slug(spell.name)))
    if act.cost is None:
        raise RuleError(
            "I know no spell called “{}”. For one of your own, add its `cost`.", names.tidy(typed)
        )
    return replace(act, borrowed=Spell(names.clean(typed), reach="many"))


def _read(table: Table, act: Cast) -> tuple[Spell, list[Combatant], Condition | None, int]:
    spell, targets = spell_of(table[act.who], act), [table[each] for each in act.targets]
    undone = spells.undone_by(targets, act.undoing) if spell.rite == "undoing" else None
    return spell, targets, undone, _price(spell, targets, undone, act.cost)


def _price(
    spell: Spell, targets: list[Combatant], undone: Condition | None, typed: int | None
) -> int:
    if typed is not None:
        return typed
    if spell.rite != "undoing":
        return spell.cost * (max(len(targets), 1) if spell.per_target else 1)
    if undone is None:
        raise RuleError(
            "Undo costs twice what the other spell did. Name someone who is under one in "
            "`targets`, or give the `cost`."
        )
    return 2 * undone.cost


def _cost_in_words(spell: Spell, act: Cast) -> str:
    if act.core:
        return "Cracking a core: an Oops! kills"
    if spell.rite == "undoing":
        return "Costs double"
    return f"Costs {spell.cost} each" if spell.per_target else f"Costs {spell.cost}"


def _core(who: Combatant) -> Item | None:
    return next((item for item in who.items if item.supply == "core" and item.count != 0), None)


def _crack_core(ctx: Stage, who: Combatant) -> None:
    core = _core(who)
    assert core
    ctx.tell(CoreCracked(who.name))
    if core.count:
        core.count -= 1
        ctx.tell(SupplyLeft(core.name, core.count))
    else:
        carrying.carry(ctx, who, piles.without(who.items, [core]))
