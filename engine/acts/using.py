"""Using an item up."""

from collections.abc import Iterable

from engine.acts import reach
from engine.acts.gate import Leeway
from engine.acts.kinds import Use
from engine.acts.rule import MEND, ActRule, Appraisal, Blurb
from engine.content.items import Item
from engine.context import Stage
from engine.errors import AskFirst, RuleError
from engine.events.base import gauge
from engine.events.edit import Alteration, Fact
from engine.events.gear import ItemsMoved, Rearmed, SupplyLeft
from engine.gear import carrying, piles
from engine.mechanics import fitness, health
from engine.parsing import dice
from engine.parsing.durations import DAY
from engine.state.combatant import Combatant
from engine.state.table import Table

MEALS_A_DAY = 3
MEAL = "d6"
_A_MEAL = Appraisal(mends=dice.mean(MEAL), catches=0, spends=True)


class Using(ActRule[Use]):
    serves = MEND

    def ideas(self, table: Table, who: Combatant) -> Iterable[Use]:
        usable = [i for i in who.items if not (i.equippable or i.metal) and i.count != 0]
        usable.sort(key=lambda item: (item.supply != "provision", item.count is None))
        return (Use(who.id, using=tag) for tag in dict.fromkeys(item.tag for item in usable))

    def check(self, table: Table, act: Use, leeway: Leeway) -> None:
        who = fitness.require_alive(table[act.who])
        if not leeway.fiat:
            fitness.require_conscious(who)
        reach.require_reach(table, who, _whole_stacks(who, act), leeway)
        eaten = _eaten_today(table, who)
        if eaten + _meals(who, act) > MEALS_A_DAY:
            raise RuleError(
                "Provisions heal {} times a game day, and {} has had {}. `/rest` or `/time` moves "
                "on.",
                MEALS_A_DAY,
                who.name,
                eaten,
            )

    def appraise(self, table: Table, act: Use) -> Appraisal | None:
        food = any(i.supply == "provision" and i.tag == act.using for i in table[act.who].items)
        return _A_MEAL if food else None

    def prospects(self, table: Table, who: Combatant) -> Iterable[tuple[Use, Appraisal]]:
        food = (item.tag for item in who.items if item.supply == "provision" and item.count != 0)
        return [(Use(who.id, using=tag), _A_MEAL) for tag in dict.fromkeys(food)]

    def warning(self, table: Table, act: Use, leeway: Leeway) -> AskFirst | None:
        who = table[act.who]
        unhurt = who.stamina and who.stamina.now == who.stamina.max
        if unhurt and not leeway.typed and _meals(who, act):
            return AskFirst("Eat anyway", "{} is unhurt, so it would heal nothing.", who.name)
        return None

    def perform(self, table: Table, ctx: Stage, act: Use) -> None:
        who = table[act.who]
        reach.pay(table, ctx, who, _whole_stacks(who, act))
        spent = _taken_from(who.items, who, act)
        ctx.tell(ItemsMoved(who.name, "uses", tuple(map(_in_words, spent))), who)
        for item in spent:
            _enjoy(table, ctx, who, item)
        left = piles.without(who.items, spent)
        for stack in left:
            if stack.count and stack.tag in {item.tag for item in spent}:
                ctx.tell(SupplyLeft(stack.name, stack.count), who)
        if len(left) < len(who.items):
            carrying.carry(ctx, who, left)

    def blurb(self, table: Table, act: Use) -> Blurb:
        item = _whole_stacks(table[act.who], act)[0]
        heals = f"heals {MEAL}" if item.supply == "provision" else ""
        return Blurb(item.name, about=heals or ", ".join(item.traits))


def _in_words(spent: Item) -> str:
    """Its slots no longer matter, and one goes without saying."""
    return spent.name if spent.count in (None, 1) else f"{spent.name} ×{spent.count}"


def _handiest(item: Item) -> tuple[bool, bool, bool]:
    return item.count == 0, not item.equipped, not item.fast


def _whole_stacks(who: Combatant, act: Use) -> list[Item]:
    return piles.pick(who.items, act.using, f"{who.name} has", first=_handiest, split=False)


def _taken_from(pile: list[Item], who: Combatant, act: Use) -> list[Item]:
    return piles.pick(pile, act.using, f"{who.name} has", first=_handiest, each=1)


def _meals(who: Combatant, act: Use) -> int:
    trial = [item.model_copy() if item.count else item for item in who.items]  # stacks get split
    spent = _taken_from(trial, who, act)
    return sum(item.count or 1 for item in spent if item.supply == "provision")


def _eaten_today(table: Table, who: Combatant) -> int:
    return who.meals[1] if who.meals[0] == table.clock // DAY else 0


def _enjoy(table: Table, ctx: Stage, who: Combatant, item: Item) -> None:
    count = item.count or 1
    if item.supply == "provision":
        who.meals = table.clock // DAY, _eaten_today(table, who) + count
        health.mend(table, ctx, who, dice.roll(f"{count}{MEAL}", ctx.rng))
    if who.luck and (luck := item.bonuses.get("Luck")):
        before = gauge(who.luck)
        who.luck.now = max(min(who.luck.now + luck * count, who.luck.max), 0)
        ctx.tell(Rearmed(who.name, (Alteration(Fact.LUCK, before, gauge(who.luck)),)), who)
