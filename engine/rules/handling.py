"""Getting things into the hand, and using them."""

from engine.content.entries import UNARMED
from engine.content.items import Item
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import gauge
from engine.events.edit import Alteration, Fact
from engine.events.gear import ActionSpent, How, ItemsMoved, Rearmed, Rummaged, SupplyLeft
from engine.gear import carrying, piles, weapons
from engine.gear.piles import Wanted
from engine.initiative import cycle, method_of
from engine.mechanics import access, finding, fitness, health
from engine.mechanics.finding import Ref
from engine.parsing import dice
from engine.parsing.durations import DAY
from engine.rules import edit
from engine.rules.gear import carrier
from engine.state import arms
from engine.state.combatant import Combatant
from engine.state.table import Table

MEALS_A_DAY = 3
MEAL = "d6"


def equip(
    table: Table, ctx: Context, items: Wanted, character: Ref | None = None, remove: bool = False
) -> None:
    who = _handler(table, ctx, character)
    chosen = _pick(who, items, equipped=remove)
    for item in chosen:
        if remove and not item.equipped:
            raise RuleError("{} is not wearing or holding “{}”.", who.name, item.name)
        if not (remove or item.equippable):
            raise RuleError(
                "“{}” is no weapon, armour or shield. `/inventory grab` takes it in hand. To make "
                "it one, add it as `ladle (as mace)` or `coat (armour 2)`.",
                item.name,
            )
    if not remove:
        _take_up(table, ctx, who, chosen, "equips")
        return
    ctx.tell(ItemsMoved(who.name, "unequips", carrying.labels(chosen)), who)
    with carrying.rearming(ctx, who):
        for item in chosen:
            item.equipped = False


def grab(table: Table, ctx: Context, items: Wanted, character: Ref | None = None) -> None:
    who = _handler(table, ctx, character)
    _take_up(table, ctx, who, _pick(who, items), "grabs")


def change_weapon(table: Table, ctx: Context, weapon: str | int, character: Ref) -> None:
    who = finding.subject(table, ctx, character)
    item = weapons.named(ctx, who, weapon)
    if item.stand_in and item.name != UNARMED and item.name not in who.parted:
        edit.edit(table, ctx, who.id, edit.Edits(weapon=item.name))
        return
    require_kept(who, item)
    reach(table, ctx, who, [item])
    with carrying.rearming(ctx, who):
        for other in who.gear:
            other.equipped &= not other.wieldable
        item.equipped = True
    ctx.tell(ItemsMoved(who.name, "grabs", (item.name,)), who)


def use(table: Table, ctx: Context, items: Wanted, character: Ref | None = None) -> None:
    who = _handler(table, ctx, character)
    has = f"{who.name} has"
    reach(table, ctx, who, piles.pick(who.items, items, has, first=_handiest, split=False))
    spent = piles.pick(who.items, items, has, first=_handiest, each=1)
    ctx.tell(ItemsMoved(who.name, "uses", carrying.labels(spent)), who)
    for item in spent:
        if item.supply == "provision":
            if isinstance(items, int) and who.stamina and who.stamina.now == who.stamina.max:
                ctx.ask_first("Eat anyway", "{} is unhurt, so it would heal nothing.", who.name)
            _eat(table, ctx, who, item.count or 1)
        if who.luck and (luck := item.bonuses.get("Luck")):
            before = gauge(who.luck)
            who.luck.now = max(min(who.luck.now + luck * (item.count or 1), who.luck.max), 0)
            ctx.tell(Rearmed(who.name, (Alteration(Fact.LUCK, before, gauge(who.luck)),)), who)
    left = piles.without(who.items, spent)
    for stack in left:
        if stack.count and stack.tag in {item.tag for item in spent}:
            ctx.tell(SupplyLeft(stack.name, stack.count), who)
    if len(left) < len(who.items):
        carrying.carry(ctx, who, left)


def require_kept(who: Combatant, item: Item) -> Item:
    if item.stand_in and item.name in who.parted:
        raise RuleError(
            "{} no longer has a {}. `/inventory take` picks one up from the ground.",
            who.name,
            item.name,
        )
    return item


def draw_weapon(table: Table, ctx: Context, who: Combatant, item: Item) -> bool:
    """For an attack. Returns whether there is still an action to make it with."""
    if not out_of_reach(table, who, [item]):
        return True
    if not (who.ordered or access.is_gm(table, ctx)):
        raise RuleError(
            "“{}” is not in hand or Fast. `/inventory grab` gets it out, and takes the action.",
            item.name,
        )
    grab(table, ctx, item.tag, who.id)
    return not cycle.hindrance(table, who)


def reach(table: Table, ctx: Context, who: Combatant, items: list[Item]) -> bool:
    """Pay for getting these out. Returns whether that was free."""
    packed = out_of_reach(table, who, items)
    turn = table.turn
    if not packed:
        return True
    if turn is None or who.id not in turn.actors or who.id in turn.finished:
        if access.is_gm(table, ctx):
            return True
        raise RuleError(
            "Getting “{}” out can take an action, so {} must wait for a turn. The GM can allow it "
            "by doing it for them.",
            packed[0].name,
            who.name,
        )
    if reason := cycle.hindrance(table, who):
        raise RuleError("{} cannot reach for that: {}.", who.name, reason)
    if len(packed) > 1:
        raise RuleError(
            "Getting one thing out can take an action. Start with “{}” alone.", packed[0].name
        )
    turn.committed = True
    if who.ordered and _rummage(ctx, who, packed[0]):
        return True
    cycle.spend_action(table, who)
    turn.busy.append(who.id)
    ctx.tell(ActionSpent(who.name), who)
    return False


def out_of_reach(table: Table, who: Combatant, items: list[Item]) -> list[Item]:
    """Those that are not free to grab just now."""
    fight = table.encounter
    if fight is None or (fight.number == 1 and fight.round.untouched):
        return []
    has_fast = method_of(table).declares
    packed = [item for item in who.items if not item.equipped and not (has_fast and item.fast)]
    costly = has_fast or who.ordered
    return [item for item in items if costly and any(item is each for each in packed)]


def _rummage(ctx: Context, who: Combatant, item: Item) -> bool:
    faces, position = dice.two_d6(ctx.rng), carrying.position(who, item)
    found = faces != (1, 1) and sum(faces) >= position
    ctx.tell(Rummaged(who.name, item.name, faces, position, found), who)
    return found


def _handler(table: Table, ctx: Context, character: Ref | None) -> Combatant:
    who = carrier(fitness.require_alive(finding.subject(table, ctx, character)))
    return access.require_able(table, ctx, who)


def _pick(who: Combatant, items: Wanted, *, equipped: bool = False) -> list[Item]:
    own = who.items + [item for item in who.natural if item.wieldable]
    return piles.pick(
        own,
        items,
        f"{who.name} has",
        first=lambda item: (item.equipped != equipped, not item.fast),
        split=False,
    )


def _handiest(item: Item) -> tuple[bool, bool, bool]:
    return item.count == 0, not item.equipped, not item.fast


def _take_up(table: Table, ctx: Context, who: Combatant, items: list[Item], how: How) -> None:
    if all(item.equipped for item in items):
        raise RuleError("{} is wearing or holding “{}” already.", who.name, items[0].name)
    reach(table, ctx, who, items)
    ctx.tell(ItemsMoved(who.name, how, carrying.labels(items)), who)
    with carrying.rearming(ctx, who):
        for item in who.items:  # whatever else they held goes back in the pack
            item.equipped &= item.equippable or all(new.equippable for new in items)
        for item in items:
            arms.put_on(who, item)
    if lost := [item.name for item in items if not item.equipped]:
        raise RuleError(
            "One weapon, one suit of armour and one shield at a time: leave out “{}”.", lost[0]
        )


def _eat(table: Table, ctx: Context, who: Combatant, count: int) -> None:
    today = table.clock // DAY
    eaten = who.meals[1] if who.meals[0] == today else 0
    if eaten + count > MEALS_A_DAY:
        raise RuleError(
            "Provisions heal {} times a game day, and {} has had {}. `/rest` or `/time` moves on.",
            MEALS_A_DAY,
            who.name,
            eaten,
        )
    who.meals = today, eaten + count
    health.mend(table, ctx, who, dice.roll(f"{count}{MEAL}", ctx.rng))
