"""Casting a spell, and saying who is caught in one."""

from collections.abc import Sequence

from engine import limits
from engine.content.effects import NO_EFFECTS
from engine.content.entries import Spell
from engine.context import Context
from engine.errors import RuleError
from engine.events.gear import SupplyLeft
from engine.events.spells import CastMute, CoreBackfired, CoreCracked, NobodyCaught
from engine.games.troika import spells
from engine.gear import carrying, piles
from engine.initiative import cycle
from engine.mechanics import access, finding, fitness, health, skills, verdicts
from engine.mechanics.finding import Ref
from engine.parsing import names
from engine.rules import acting
from engine.state.combatant import Combatant, Condition
from engine.state.table import Table

_NOBODY = ("none", "nobody", "nothing")


def cast(
    table: Table,
    ctx: Context,
    spell: str | int,
    targets: str | Sequence[int] | None = None,
    cost: int | None = None,
    character: Ref | None = None,
    core: bool = False,
    bonus: int | None = None,
    undoing: str | None = None,
) -> None:
    if "arms" not in table.rules.sheet_parts:
        raise RuleError(
            "`/cast` is Troika!'s. In 5e, use `/attack`, `/damage` or `/condition add`."
        )
    who = fitness.require_active(finding.subject(table, ctx, character, acting=True))
    chosen = spell_called(table, ctx, who, spell, cost)
    aimed_at = _targets(table, ctx, who, chosen, targets)
    if undoing is not None and chosen.rite != "undoing":
        raise RuleError("`undoing` goes with the spell Undo.")
    undone = spells.undone_by(aimed_at, undoing) if chosen.rite == "undoing" else None
    if cost is not None and chosen.cost and chosen in skills.spells(who).values():
        access.require_gm(table, ctx, "change what a known spell costs")
    price = _price(chosen, aimed_at, undone, cost)
    side = spells.casting_side(who, chosen, limits.within("A bonus", bonus or 0, -limits.STAT))
    if gag := next((c for c in who.conditions if c.effects.no_casting), None):
        raise RuleError("{} cannot cast until {} ends.", who.name, gag.name)
    if not acting.begin(table, ctx, who, "cast"):
        return
    if chosen.effects.vanishes:
        ctx.ask_first("Cast it", "If {} works, {} vanishes for ever.", chosen.name, who.name)
    cycle.spend_action(table, who)
    if core:
        _crack_core(ctx, who)
    elif price and not who.is_foe:
        _pay(table, ctx, who, chosen, price)
    if any(condition.effects.mute for condition in who.conditions):
        ctx.tell(CastMute(who.name))
    if spells.cast(table, ctx, side, chosen, aimed_at, price, undone) and core and not who.dead:
        ctx.tell(CoreBackfired(who.name))
        health.die(table, ctx, who)


def catch(table: Table, ctx: Context, fallout_id: int, caught: Sequence[int]) -> None:
    access.require_gm(table, ctx, "say who is near")
    fallout = next((each for each in table.fallout if each.id == fallout_id), None)
    if fallout is None:
        raise RuleError("That has been settled. `/status` shows what is still waiting.")
    table.fallout.remove(fallout)
    among = [fitness.require_present(finding.find(table, ctx, ref)) for ref in caught]
    if living := [who for who in among if not who.dead]:
        verdicts.reach(table, ctx, living, fallout.consequence)
    else:
        ctx.tell(NobodyCaught(fallout.consequence.name))


def spell_called(
    table: Table, ctx: Context, who: Combatant, typed: str | int, cost: int | None = None
) -> Spell:
    own = list(skills.spells(who).values())
    if isinstance(typed, int):
        if spell := next((each for each in own if each.tag == typed), None):
            return spell
        raise RuleError("{} no longer knows that spell.", who.name)
    exact = ctx.content.spells.named(typed)
    mine = names.match(typed, own, lambda each: each.name, by_word=True)
    if mine and (exact is None or mine.tag == exact.tag):
        return mine
    spell = exact or (None if cost is not None else ctx.content.spells.match(typed))
    if spell is None and cost is None:
        raise RuleError(
            "I know no spell called “{}”. For one of your own, add its `cost`.", names.tidy(typed)
        )
    if spell and not access.is_gm(table, ctx):
        raise RuleError(
            "{} does not know {}. `/sheet` lists their spells, and the GM can cast it for them.",
            who.name,
            spell.name,
        )
    return spell or Spell(names.clean(typed), reach="many")


def _targets(
    table: Table, ctx: Context, who: Combatant, spell: Spell, typed: str | Sequence[int] | None
) -> list[Combatant]:
    if (
        typed is None
        and spell.reach == "one"
        and (spell.effects != NO_EFFECTS or spell.rite == "exchange")
    ):
        raise RuleError(
            "Whom is {} for? Name them in `targets`, or type `none` for something off the table.",
            spell.name,
        )
    if typed is None or (isinstance(typed, str) and names.fold(typed) in _NOBODY):
        return []
    if isinstance(typed, str):
        others = [c for c in table.combatants if c is not who and c.present and c.standing]
        found = finding.find_each(table, ctx, typed, others)
    else:
        found = [finding.find(table, ctx, ref) for ref in typed]
    if len(found) > 1 and spell.reach in ("one", "friend"):
        called = names.listed([each.name for each in found], "or")
        raise RuleError("{} takes one target. Name {}.", spell.name, called)
    if spell.rite in ("exchange", "exorcism") and who in found:
        raise RuleError("{} needs a target other than its caster.", spell.name)
    return [health.require_target(fitness.require_present(each)) for each in found]


def _price(
    spell: Spell, targets: list[Combatant], undone: Condition | None, typed: int | None
) -> int:
    if typed is not None:
        return limits.within("A cost", typed)
    if spell.rite != "undoing":
        return spell.cost * (max(len(targets), 1) if spell.per_target else 1)
    if undone is None:
        raise RuleError(
            "Undo costs twice what the other spell did. Name someone who is under one in "
            "`targets`, or give the `cost`."
        )
    return 2 * undone.cost


def _pay(table: Table, ctx: Context, who: Combatant, spell: Spell, price: int) -> None:
    if who.stamina and price >= who.stamina.now:
        ctx.ask_first(
            "Cast it anyway",
            "{} costs {} Stamina, and {} has {}. That would leave them {}.",
            spell.name,
            price,
            who.name,
            who.stamina.now,
            "dying" if price == who.stamina.now else "dead",
        )
    health.pay(table, ctx, who, price)


def _crack_core(ctx: Context, who: Combatant) -> None:
    core = next((item for item in who.items if item.supply == "core" and item.count != 0), None)
    if core is None:
        raise RuleError("{} has no plasmic core to crack. Leave out `core`.", who.name)
    ctx.tell(CoreCracked(who.name))
    if core.count:
        core.count -= 1
        ctx.tell(SupplyLeft(core.name, core.count))
    else:
        carrying.carry(ctx, who, piles.without(who.items, [core]))
