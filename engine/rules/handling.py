"""Getting things into the hand, and using them."""

from engine.acts.kinds import Use, Wield
from engine.acts.reach import require_reach, take_up
from engine.content.entries import UNARMED
from engine.content.items import Item
from engine.context import Context
from engine.errors import RuleError
from engine.events.gear import How, ItemsMoved
from engine.gear import carrying, piles, weapons
from engine.gear.piles import Wanted
from engine.mechanics import access, finding, fitness
from engine.mechanics.finding import Ref
from engine.rules import acting, edit
from engine.rules.gear import carrier
from engine.state.combatant import Combatant
from engine.state.table import Table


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
    else:
        acting.do(table, ctx, Wield(who.id, using=weapons.require_kept(who, item).tag))


def use(table: Table, ctx: Context, items: Wanted, character: Ref | None = None) -> None:
    who = carrier(finding.subject(table, ctx, character))
    acting.do(table, ctx, Use(who.id, using=items), typed=isinstance(items, str))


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


def _take_up(table: Table, ctx: Context, who: Combatant, items: list[Item], how: How) -> None:
    if all(item.equipped for item in items):
        raise RuleError("{} is wearing or holding “{}” already.", who.name, items[0].name)
    require_reach(table, who, items, acting.leeway(table, ctx, typed=True))
    take_up(table, ctx, who, items, how)
    if lost := [item.name for item in items if not item.equipped]:
        raise RuleError(
            "One weapon, one suit of armour and one shield at a time: leave out “{}”.", lost[0]
        )
