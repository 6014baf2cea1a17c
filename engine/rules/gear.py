"""Items, Fast slots, the ground and Strain."""

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.gear import ItemsMoved
from engine.mechanics import access, finding, gear
from engine.mechanics.finding import Ref
from engine.mechanics.gear import change_strain, let_fall
from engine.parsing import lists, names
from engine.state.combatant import FAST_SLOTS, Combatant, Item
from engine.state.table import Table


def add(table: Table, ctx: Context, items: str, character: Ref | None = None) -> None:
    who = _carrier(finding.subject(table, ctx, character))
    entries = lists.items(items)
    _require_room(who, sum(entry.copies for entry in entries))
    for entry in entries:
        if names.key(entry.name) == "strain":
            raise RuleError("“{}” is not an item. Take Strain with `/strain`.", entry.typed)
    new = [
        Item(name=entry.name, slots=1 if entry.slots is None else entry.slots)
        for entry in entries
        for _ in range(entry.copies)
    ]
    ctx.tell(ItemsMoved(who.name, "adds", gear.labels(new)), who)
    gear.carry(ctx, who, who.items + new)


def drop(table: Table, ctx: Context, items: str, character: str | None = None) -> None:
    who = _carrier(finding.subject(table, ctx, character))
    let_fall(table, ctx, who, _pick(items, who.items, f"{who.name} has"))


def take(table: Table, ctx: Context, items: str, character: str | None = None) -> None:
    who = _carrier(access.require_alive(finding.subject(table, ctx, character)))
    taken = _pick(items, table.ground, "The ground has")
    _require_room(who, len(taken))
    table.ground = gear.without(table.ground, taken)
    ctx.tell(ItemsMoved(who.name, "takes", gear.labels(taken)), who)
    gear.carry(ctx, who, who.items + taken)


def give(table: Table, ctx: Context, items: str, to: str, character: str | None = None) -> None:
    who = _carrier(finding.subject(table, ctx, character))
    receiver = _carrier(access.require_alive(finding.find(table, ctx, to)))
    if receiver is who:
        raise RuleError("{} has those already. Name someone else in `to`.", who.name)
    given = _pick(items, who.items, f"{who.name} has")
    _require_room(receiver, len(given))
    ctx.tell(ItemsMoved(who.name, "gives", gear.labels(given), receiver.name), who, receiver)
    gear.carry(ctx, who, gear.without(who.items, given))
    gear.carry(ctx, receiver, receiver.items + gear.stowed(given))


def fast(
    table: Table, ctx: Context, items: str, character: str | None = None, remove: bool = False
) -> None:
    who = _carrier(finding.subject(table, ctx, character))
    chosen = _pick(items, who.items, f"{who.name} has", fast_first=remove)
    for item in chosen:
        item.fast = not remove
    needed = sum(max(item.slots, 1) for item in who.items if item.fast)
    if needed > FAST_SLOTS:
        raise RuleError(
            "There are {} Fast slots, and that would need {}. Free some with "
            "`/inventory fast remove:True`.",
            FAST_SLOTS,
            needed,
        )
    ctx.tell(ItemsMoved(who.name, "stows" if remove else "readies", gear.labels(chosen)), who)
    gear.carry(ctx, who, who.items)


def strain(
    table: Table, ctx: Context, amount: int | None = None, character: str | None = None
) -> None:
    who = access.require_alive(finding.subject(table, ctx, character, acting=True))
    amount = 1 if amount is None else limits.within("Strain", amount, -limits.STAT)
    if amount == 0:
        raise RuleError("0 Strain changes nothing. Try `/strain amount:2`.")
    if amount < 0:
        access.require_gm(table, ctx, "clear Strain")
    limits.within("Total Strain", max(who.strain + amount, 0))
    change_strain(ctx, who, amount)


def _pick(typed: str, pile: list[Item], has: str, *, fast_first: bool = False) -> list[Item]:
    """The items that a typed list means. Of several alike, Fast ones go last."""
    chosen: list[Item] = []
    kinds: dict[str, list[Item]] = {}
    for item in pile:
        kinds.setdefault(names.key(item.name), []).append(item)
    for entry in lists.items(typed):
        kind = _kind_meant(entry.name, kinds)
        if not kind and names.key(entry.name) == "strain":
            raise RuleError(
                "Strain cannot be dropped or handed on. Only `/rest` or the GM clears it."
            )
        alike = [item for item in gear.without(kind, chosen) if entry.slots in (None, item.slots)]
        if len(alike) < entry.copies:
            raise RuleError(
                "{} {} “{}”, so nothing was changed. What is there: {}.",
                has,
                f"only {len(alike)} for" if alike else "no",
                entry.typed,
                names.listed(list(dict.fromkeys(gear.labels(pile))), most=15) or "nothing",
            )
        chosen += sorted(alike, key=lambda item: item.fast != fast_first)[: entry.copies]
    return chosen


def _kind_meant(typed: str, kinds: dict[str, list[Item]]) -> list[Item]:
    """By name or prefix, or else by a word that one kind alone has: `armour` for plate armour."""
    wanted = names.key(typed)
    if wanted in kinds:
        return kinds[wanted]
    starting = [kind for key, kind in kinds.items() if key.startswith(wanted)]
    worded = [kind for key, kind in kinds.items() if not starting and wanted in key.split()]
    found = names.match(typed, starting, lambda kind: kind[0].name)
    return found or (worded[0] if len(worded) == 1 else [])


def _carrier(who: Combatant) -> Combatant:
    if who.is_foe:
        raise RuleError(
            "{} has a load instead of items. The GM sets it with `/combatant edit load:`.", who.name
        )
    return who


def _require_room(who: Combatant, more: int) -> None:
    if len(who.items) + more > limits.ITEMS:
        raise RuleError("{} can carry {} items at most. Drop some first.", who.name, limits.ITEMS)
