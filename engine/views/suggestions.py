"""What to offer while someone types an option. Only what they may see is offered."""

import contextlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from engine import limits
from engine.content.builtin import every_pack
from engine.content.items import Item
from engine.context import Context
from engine.errors import RuleError
from engine.mechanics import access, finding
from engine.parsing import drains, names
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets


@dataclass(frozen=True)
class Typing:
    table: Table
    ctx: Context
    options: Mapping[str, str]  # the command's other options, as far as they are filled in


Source = Callable[[Typing], Iterable[str]]


def best(options: Iterable[str], typed: str) -> list[str]:
    """The options that hold what was typed, those that start with it first."""
    wanted = names.fold(typed[: limits.TEXT])
    found = [option for option in dict.fromkeys(options) if wanted in names.key(option)]
    return sorted(found, key=lambda option: not names.key(option).startswith(wanted))


def continuing(options: Iterable[str], typed: str) -> list[str]:
    """Complete the last entry of a list."""
    head, comma, last = typed.replace(";", ",").rpartition(",")
    return [f"{head}{comma} {option}".lstrip() for option in best(options, last)]


def _subject(at: Typing, *, acting: bool = False) -> Combatant:
    who = finding.subject(at.table, at.ctx, at.options.get("character"), acting=acting)
    return access.as_known(at.table, at.ctx, who)


def anyone(at: Typing) -> list[str]:
    seen = access.visible(at.table, at.ctx)
    return [who.name for who in sorted(seen, key=lambda who: not who.standing)]


def targets(at: Typing) -> list[str]:
    """The other side first."""
    gm = access.is_gm(at.table, at.ctx)
    living = [who for who in access.visible(at.table, at.ctx) if who.standing or not who.is_foe]
    return [who.name for who in sorted(living, key=lambda who: who.is_foe == gm) if not who.dead]


def mine(at: Typing) -> list[str]:
    seen = access.visible(at.table, at.ctx)
    return [who.name for who in seen if access.controls(at.table, at.ctx, who)]


def mine_or_groups(at: Typing) -> list[str]:
    seen = [w for w in access.visible(at.table, at.ctx) if access.controls(at.table, at.ctx, w)]
    return [name for who in seen for name in (who.group, who.name) if name]


def hidden(at: Typing) -> list[str]:
    seen = [who for who in access.visible(at.table, at.ctx) if who.hidden or who.veil]
    return [name for who in seen for name in (who.group, who.name) if name]


def characters(at: Typing) -> list[str]:
    return [who.name for who in at.table.combatants if who.kind == "character" and not who.dead]


def allies(at: Typing) -> list[str]:
    return [who.name for who in access.visible(at.table, at.ctx) if not who.is_foe and not who.dead]


def sharers(at: Typing) -> list[str]:
    return ["party", *allies(at), *mine_or_groups(at)]


def patients(at: Typing) -> list[str]:
    return allies(at) + mine(at)


def carried(at: Typing) -> list[str]:
    who = _subject(at)
    return _typeable(who.items)


def equippable(at: Typing) -> list[str]:
    who = _subject(at)
    return _typeable(item for item in who.gear if item.equippable and not item.stand_in)


def discardable(at: Typing) -> list[str]:
    return [*(on_the_ground(at) if at.options.get("ground") else carried(at)), "everything"]


def on_the_ground(at: Typing) -> list[str]:
    return _typeable(at.table.ground[-limits.GROUND :])


def victims(at: Typing) -> list[str]:
    groups = [who.group for who in at.table.living if who.group]
    return [*targets(at), *groups]


def monsters(at: Typing) -> list[str]:
    return [each.name for each in at.ctx.content.monsters[at.table.game]]


def any_monsters(at: Typing) -> list[str]:
    return [each.name for each in at.ctx.library.creatures] + monsters(at)


def prepared(at: Typing) -> list[str]:
    return [each.name for each in at.ctx.content.encounters]


def random_tables(at: Typing) -> list[str]:
    return [each.name for each in (*at.ctx.library.tables, *at.ctx.content.tables)]


def classes(at: Typing) -> list[str]:
    titles = at.table.rules.classes()
    return [*titles, "random"] if titles else []


def every_spell(at: Typing) -> list[str]:
    _, every = at.table.rules.spell_names(at.ctx.content, None)
    return every


def saved(at: Typing) -> list[str]:
    return [each.name for each in at.ctx.library.characters]


def kept(at: Typing) -> list[str]:
    return [entry.name for _, entry in at.ctx.library.entries()]


def readable(at: Typing) -> list[str]:
    """Built-in entries join in once something is typed."""
    packs = every_pack() if at.options.get("name") else ()
    return kept(at) + [entry.name for pack in packs for _, entry in pack.entries()]


def keepable(at: Typing) -> list[str]:
    gm = access.is_gm(at.table, at.ctx)
    return mine(at) + [horror.name for horror in at.table.horrors if gm and horror.name]


def real_times(at: Typing) -> list[str]:
    return ["off", "5 minutes", "1 hour", "12 hours", "1 day", "2 days", "1 week"]


def _typeable(items: Iterable[Item]) -> list[str]:
    """A stack goes without its count, or choosing it would use it all."""
    return [item.label if item.count is None else item.name for item in items]


def skills(at: Typing) -> list[str]:
    return at.table.rules.skill_names(_subject(at, acting=True))


def conditions(at: Typing) -> list[str]:
    target = at.options.get("target")
    seen = (
        finding.find_all(at.table, at.ctx, target) if target else access.visible(at.table, at.ctx)
    )
    return [c.name for who in seen for c in access.conditions_seen(at.table, at.ctx, who)]


def own_features(at: Typing) -> list[str]:
    return _subject(at).features


def features(at: Typing) -> list[str]:
    return [f"{each.name} ({each.holder})" for each in at.ctx.content.features if each.holder]


def sources(at: Typing) -> list[str]:
    kept = [horror.name for horror in at.ctx.content.horrors]
    return kept + [drains.describe(source) for source in drains.SOURCES]


def weapons(at: Typing) -> list[str]:
    return [weapon.name for weapon in at.ctx.content.weapons]


def own_weapons(at: Typing) -> list[str]:
    try:
        who = _subject(at, acting=True)
    except RuleError:
        return weapons(at)
    return at.table.rules.weapon_names(at.ctx.content, who)


def rows(at: Typing) -> list[str]:
    return [f"{number} {row.name}" for number, row in at.ctx.content.madness.by_roll.items()]


def durations(at: Typing) -> list[str]:
    return [
        "next turn",
        "3 turns",
        "3 rounds",
        "1 hour",
        "d6 days",
        "scene",
        "session",
        "permanent",
    ]


def spans(at: Typing) -> list[str]:
    return ["1 turn", "10 minutes", "1 hour", "1 day", "1 week", "1 month", "scene", "session"]


def backgrounds(at: Typing) -> list[str]:
    return ["random", *(each.name for each in at.ctx.content.backgrounds)]


def spells(at: Typing) -> list[str]:
    """Their own, and for a GM every other."""
    who = None
    with contextlib.suppress(RuleError):
        who = _subject(at, acting=True)
    own, every = at.table.rules.spell_names(at.ctx.content, who)
    return own + every if not own or access.is_gm(at.table, at.ctx) else own


def ticked(at: Typing) -> list[str]:
    return list(_subject(at).ticks)


def their_skills(at: Typing) -> list[str]:
    who = finding.find(at.table, at.ctx, at.options.get("target", ""))
    stats = sheets.looked_up(at.table, at.ctx, who.id).stats
    known = [name for name, _ in stats.skills] if stats else []
    return [*known, "Awareness", "Run", "Strength"]
