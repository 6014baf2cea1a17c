"""Combatants joining and leaving."""

from typing import Literal

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.features import OnlyIn5e
from engine.events.roster import Moved
from engine.mechanics import access, finding, roster
from engine.mechanics.roster import dismiss
from engine.parsing import names
from engine.rules.attack import choose_weapon
from engine.state.combatant import Bond, Combatant, Mob
from engine.state.table import Table

ENEMY_LOAD = 5


def add(
    table: Table,
    ctx: Context,
    name: str,
    kind: Literal["enemy", "henchman"] = "enemy",
    count: int | None = None,
    initiative: int | None = None,
    stamina: int | None = None,
    skill: int | None = None,
    armour: int | None = None,
    weapon: str | None = None,
    load: int | None = None,
    owner: int | None = None,
    hidden: bool = False,
) -> None:
    access.claim_gm(table, ctx, "add combatants", quietly=hidden)
    is_enemy = kind == "enemy"
    if is_enemy and owner is not None:
        raise RuleError("The GM runs every enemy. For an `owner`, add `kind:henchman`.")
    if not is_enemy and load is not None:
        raise RuleError("A henchman carries items, not a `load`. Use `/inventory add`.")
    count = 1 if count is None else limits.within("Count", count, 1, limits.COMBATANTS)
    roster.require_seats(table, count)
    template = Combatant(id=1, name=names.clean(name), kind=kind, owner=owner, hidden=hidden)
    template.initiative = 2 if is_enemy else 1
    if initiative is not None:
        template.initiative = limits.within("Initiative", initiative, 0, limits.INITIATIVE)
    if is_enemy:
        template.load = ENEMY_LOAD if load is None else limits.within("Load", load)
    _equip(template, stamina, skill, armour, weapon)
    ctx.discreet |= is_enemy and any(
        stat is not None for stat in (initiative, stamina, skill, armour, weapon, load)
    )
    roster.enlist(table, ctx, template, count)


def mob(
    table: Table,
    ctx: Context,
    name: str,
    count: int,
    stamina: int,
    extra_tokens: int | None = None,
    morale: bool = False,
    hidden: bool = False,
) -> None:
    access.claim_gm(table, ctx, "add combatants", quietly=hidden)
    if count < 2:
        raise RuleError("A mob needs at least 2 monsters. For one, use `/combatant add`.")
    roster.require_seats(table, 1)
    heads, each = limits.within("Count", count, 2), limits.within("Stamina", stamina, 1)
    extra = 1 if extra_tokens is None else limits.within("Extra tokens", extra_tokens, 1, 2)
    template = Combatant(
        id=1,
        name=names.clean(name),
        kind="mob",
        initiative=2 + extra,
        stamina=roster.full(each * (heads if morale else (heads + 1) // 2)),
        load=ENEMY_LOAD,
        mob=Mob(heads=heads, each=each, morale=morale),
        hidden=hidden,
    )
    ctx.discreet = True
    roster.enlist(table, ctx, template, 1)


def companion(
    table: Table,
    ctx: Context,
    name: str,
    ranger: str,
    acts: Literal["with_ranger", "own_token"] = "with_ranger",
    stamina: int | None = None,
) -> None:
    access.require_gm(table, ctx, "add a companion")
    roster.require_seats(table, 1)
    master = access.require_alive(finding.find(table, ctx, ranger))
    if master.kind != "character":
        raise RuleError("A companion's ranger must be a character, and {} is not.", master.name)
    template = Combatant(
        id=1,
        name=names.clean(name),
        kind="companion",
        owner=master.owner,
        initiative=1,
        bond=Bond(ranger=master.id, own_token=acts == "own_token"),
    )
    _equip(template, stamina)
    roster.enlist(table, ctx, template, 1)
    if not table.rules.features:
        ctx.tell(OnlyIn5e())


def remove(table: Table, ctx: Context, name: str) -> None:
    leaving = [
        access.require_control(table, ctx, who) for who in finding.find_all(table, ctx, name)
    ]
    for hidden in (False, True):
        if some := [who for who in leaving if who.hidden == hidden]:
            ctx.tell(Moved(tuple(who.name for who in some), "removed"), *some)
    dismiss(table, ctx, leaving)


def reveal(table: Table, ctx: Context, name: str) -> None:
    access.require_gm(table, ctx, "reveal a combatant")
    found = [who for who in finding.find_all(table, ctx, name) if who.hidden]
    if not found:
        lurking = names.listed([who.name for who in table.combatants if who.hidden])
        raise RuleError("{} is not hidden. Hidden now: {}.", names.tidy(name), lurking or "nobody")
    for who in found:
        who.hidden = False
    ctx.discreet = False  # the name is no secret now
    ctx.tell(Moved(tuple(who.name for who in found), "revealed"))


def _equip(
    who: Combatant,
    stamina: int | None,
    skill: int | None = None,
    armour: int | None = None,
    weapon: str | None = None,
) -> None:
    if stamina is not None:
        who.stamina = roster.full(limits.within("Stamina", stamina, 1))
    if skill is not None:
        who.skill = limits.within("Skill", skill)
    if armour is not None:
        who.armour = limits.within("Armour", armour, 0, limits.ARMOUR)
    if weapon is not None:
        who.weapon = choose_weapon(weapon)
