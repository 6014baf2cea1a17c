"""Attacking, aiming, changing weapon, and the choices that an exchange leaves."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from engine import limits
from engine.acts import gate, reach
from engine.acts.gate import Leeway
from engine.acts.kinds import USUAL, Aim, Attack, Seize, Style, Wield
from engine.acts.rule import AT_ONE, HARM, ActRule, Aiming, Appraisal, Blurb, friendly_fire
from engine.content.effects import KNOCKED_DOWN
from engine.content.entries import Weapon
from engine.content.items import Item
from engine.context import Stage
from engine.errors import AskFirst, RuleError
from engine.events.attack import HitHarder, NoLuckForEnemies
from engine.events.base import Audience
from engine.events.gear import ItemsMoved
from engine.events.turns import TookAim
from engine.games.troika import advancement, appraisals, exchange, turns
from engine.gear import carrying, weapons
from engine.initiative import cycle
from engine.mechanics import effects, fitness, health, hits, luck
from engine.state import arms
from engine.state.combatant import Combatant
from engine.state.table import Opening, Table

MOST_COVER = 6
NOT_OURS = "`edge` and `damage` are 5e's. In Troika!, use `bonus` and `weapon`."
_STYLES: dict[Style, str] = {
    "unawares": "Unawares",
    "grapple": "Grapple",
    "into_melee": "Into melee",
}
_AT_A_CROWD = AT_ONE._replace(most=limits.COMBATANTS)
_attack = lru_cache(maxsize=1024)(Attack)  # a tactic weighs the same few on every turn


class Attacking(ActRule[Attack]):
    serves = HARM

    def ideas(self, table: Table, who: Combatant) -> Iterable[Attack]:
        return [act for act, _ in _attacks(table, who)]

    def prospects(self, table: Table, who: Combatant) -> Iterable[tuple[Attack, Appraisal]]:
        for act, item in _attacks(table, who):
            yield act, Appraisal(appraisals.of_weapon(who, item))

    def check(self, table: Table, act: Attack, leeway: Leeway) -> None:
        who = fitness.require_active(table[act.who])
        if act.edge or act.level or act.times != 1:
            raise RuleError(NOT_OURS)
        item = weapons.require_kept(who, weapon_of(who, act))
        row = weapons.row_of(item)
        if act.style == "into_melee" and not row.ranged:
            raise RuleError("`into_melee` is for shots. Name a ranged `weapon`, such as Bow.")
        if act.style == "grapple" and (act.using or act.borrowed):
            raise RuleError("A grapple uses no weapon. Leave out `weapon`.")
        limits.within("A bonus", act.bonus, -limits.STAT)
        limits.within("Cover", act.cover, 0, MOST_COVER)
        limits.within("A damage bonus", act.damage_bonus, -limits.STAT)
        gate.require_action(table, who, "attack", leeway)
        if act.using and reach.out_of_reach(table, who, [item]):
            if not (who.numbered_slots or leeway.fiat):
                raise RuleError(
                    "“{}” is not in hand or Fast. `/inventory grab` gets it out, and takes the "
                    "action.",
                    item.name,
                )
            reach.require_reach(table, who, [item], leeway)
        if act.style != "grapple":
            weapons.require_shot(who, row)

    def aiming(self, table: Table, act: Attack) -> Aiming:
        return _AT_A_CROWD if act.style == "into_melee" else AT_ONE

    def check_target(self, table: Table, act: Attack, target: Combatant) -> None:
        health.require_attackable(table[act.who], target)
        if act.style == "into_melee" and len(_crowd(table, act, target)) < 2:
            raise RuleError("Who else is in that melee? List them, such as `target:Orc, Bo`.")

    def manners(self, table: Table, act: Attack) -> Iterable[tuple[str, Attack]]:
        if act.style:
            yield "A plain attack", replace(act, style=None)
        elif table[act.who].luck and not act.luck:
            yield "Attack, testing Luck if it helps", replace(act, luck=True)
        for style, label in _STYLES.items():
            if style != act.style:
                yield label, replace(act, style=style)

    def appraise(self, table: Table, act: Attack) -> Appraisal:
        who = table[act.who]
        return Appraisal(appraisals.of_weapon(who, weapon_of(who, act)))

    def warning(self, table: Table, act: Attack, leeway: Leeway) -> AskFirst | None:
        return friendly_fire(table, act, leeway)

    def perform(self, table: Table, ctx: Stage, act: Attack) -> None:
        who, defender = table[act.who], table[act.targets[0]]
        item = weapon_of(who, act)
        if not turns.begin(table, ctx, who):
            return
        packed = act.using and reach.out_of_reach(table, who, [item])
        if packed and not reach.take_up(table, ctx, who, [item], "grabs"):
            return
        row = weapons.row_of(item)
        aimed = cycle.spend_action(table, who) and row.ranged
        if act.luck and who.is_foe:
            ctx.tell(NoLuckForEnemies(), to=Audience.GMS)
        crowd = tuple(_crowd(table, act, defender)) if act.style == "into_melee" else ()
        lucky = act.luck and not who.is_foe
        how = exchange.Manner(
            act.style, act.bonus, act.cover, act.damage_bonus, aimed, lucky, crowd
        )
        exchange.fight(table, ctx, who, defender, item, how)

    def blurb(self, table: Table, act: Attack) -> Blurb:
        item = weapon_of(table[act.who], act)
        return Blurb(_STYLES[act.style] if act.style else item.name, about=", ".join(item.traits))


class TakingAim(ActRule[Aim]):
    serves = frozenset()

    def ideas(self, table: Table, who: Combatant) -> Iterable[Aim]:
        return [Aim(who.id)] if table.turn and weapons.may_shoot(who) else ()

    def check(self, table: Table, act: Aim, leeway: Leeway) -> None:
        who = table[act.who]
        gate.require_turn(table, who)
        gate.require_action(table, who, "aim", leeway)
        ranged = any(weapons.row_of(item).ranged for item in weapons.options(who))
        if ranged and not weapons.may_shoot(who):
            raise RuleError(
                "{} has nothing left to shoot, so there is no point in aiming.", who.name
            )

    def perform(self, table: Table, ctx: Stage, act: Aim) -> None:
        who = table[act.who]
        if turns.begin(table, ctx, who):
            cycle.spend_action(table, who)
            who.aiming = True
            ctx.tell(TookAim(who.name))

    def blurb(self, table: Table, act: Aim) -> Blurb:
        return Blurb("Aim", about="the next shot rolls twice")


class Wielding(ActRule[Wield]):
    serves = HARM

    def ideas(self, table: Table, who: Combatant) -> Iterable[Wield]:
        return [Wield(who.id, using=item.tag) for item in weapons.options(who)[1:]]

    def check(self, table: Table, act: Wield, leeway: Leeway) -> None:
        who = fitness.require_alive(table[act.who])
        if not leeway.fiat:
            fitness.require_conscious(who)
        reach.require_reach(
            table, who, [weapons.require_kept(who, _tagged(who, act.using))], leeway
        )

    def prospects(self, table: Table, who: Combatant) -> Iterable[tuple[Wield, Appraisal]]:
        packed = reach.out_of_reach(table, who, weapons.options(who)[1:]) if who.items else ()
        for item in packed:
            if worth := appraisals.of_unpacking(who, item):
                yield Wield(who.id, using=item.tag), worth

    def appraise(self, table: Table, act: Wield) -> Appraisal | None:
        """What is to hand needs no wielding."""
        who = table[act.who]
        item = _tagged(who, act.using)
        packed = reach.out_of_reach(table, who, [item])
        return appraisals.of_unpacking(who, item) if packed else None

    def perform(self, table: Table, ctx: Stage, act: Wield) -> None:
        who = table[act.who]
        item = _tagged(who, act.using)
        reach.pay(table, ctx, who, [item])
        with carrying.rearming(ctx, who):
            for other in who.gear:
                other.equipped = other is item or (other.equipped and not other.wieldable)
        ctx.tell(ItemsMoved(who.name, "grabs", (item.name,)), who)

    def blurb(self, table: Table, act: Wield) -> Blurb:
        who = table[act.who]
        item, cost = _tagged(who, act.using), ""
        if reach.out_of_reach(table, who, [item]):
            cost = "may take the action" if who.numbered_slots else "takes the action"
        return Blurb(item.name, cost=cost, about=" · ".join(item.traits))


class Seizing(ActRule[Seize]):
    def ideas(self, table: Table, who: Combatant) -> Iterable[Seize]:
        return [Seize(who.id, opening=each.id) for each in table.openings if each.who == who.id]

    def check(self, table: Table, act: Seize, leeway: Leeway) -> None:
        opening = table.opening(act.opening)
        target = table.get(opening.target)
        if (
            opening.who != act.who
            or opening.kind == "parry"
            or not (target and target.standing and table[act.who].standing)
        ):
            raise RuleError("That chance has passed.")

    def perform(self, table: Table, ctx: Stage, act: Seize) -> None:
        opening = table.opening(act.opening)
        table.openings.remove(opening)
        _take_up(table, ctx, table[act.who], table[opening.target], opening)

    def blurb(self, table: Table, act: Seize) -> Blurb:
        kind = table.opening(act.opening).kind
        return Blurb(
            "Slam" if kind == "slam" else "Test Luck", about=exchange.LUCK_FOR.get(kind, "")
        )


def _attacks(table: Table, who: Combatant) -> Iterator[tuple[Attack, Item]]:
    """One with each weapon that is to hand."""
    held, *others = weapons.options(who)
    yield _attack(who.id), held
    packed = [item.name for item in reach.out_of_reach(table, who, others)]
    for item in others:
        if item.name not in packed:
            yield _attack(who.id, using=item.tag), item


def weapon_of(who: Combatant, act: Attack) -> Item:
    if isinstance(act.borrowed, Weapon):
        return arms.for_weapon(act.borrowed)
    if act.borrowed:
        raise RuleError(NOT_OURS)
    return arms.in_hand(who) if act.using == USUAL else _tagged(who, act.using)


def _tagged(who: Combatant, tag: int) -> Item:
    if item := weapons.tagged(who, tag):
        return item
    raise RuleError("That item is no longer there. `/sheet` shows what is.")


def _crowd(table: Table, act: Attack, target: Combatant) -> list[Combatant]:
    """Those named, or else the target and whoever has been fighting them."""
    if len(act.targets) > 1:
        return [table[each] for each in act.targets]
    there = (who for who in table.combatants if who.present and who.standing and who.id != act.who)
    return [target, *(who for who in there if who.engaged == target.id or target.engaged == who.id)]


def _take_up(table: Table, ctx: Stage, who: Combatant, target: Combatant, opening: Opening) -> None:
    if opening.kind == "slam":
        health.blow(table, ctx, target, opening.weapon, bonus=opening.amount, by=who)
        effects.inflict(table, ctx, who, KNOCKED_DOWN)
    elif not luck.try_luck(ctx, who, exchange.LUCK_FOR[opening.kind]):
        return
    elif opening.kind == "tie":
        exchange.land(table, ctx, target, opening.weapon, opening.amount, by=who)
        advancement.tick(table, ctx, who, opening.skill)
    else:
        ctx.tell(HitHarder(who.name))
        more = hits.plain(max(opening.amount, 0), by=who)
        health.take(table, ctx, target, replace(more, silver=opening.weapon.silver))
