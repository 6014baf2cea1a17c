"""Combatants joining and leaving."""

from collections import Counter
from typing import Literal

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Audience, Narrated
from engine.events.characters import Joined
from engine.events.roster import Added, Briefed, Moved
from engine.parsing import dice, names
from engine.rules import access, inventory, naming
from engine.rules.attack import choose_weapon
from engine.state.combatant import COLOURS, Bond, Combatant, Mob, Pool
from engine.state.table import Table
from engine.views import sheets

ENEMY_LOAD = 5
_STARTING_DICE = {"Skill": "d3+3", "Stamina": "2d6+12", "Luck": "d6+6", "Sanity": "d6+6"}


def join(
    table: Table,
    ctx: Context,
    name: str,
    stamina: int | None = None,
    luck: int | None = None,
    skill: int | None = None,
    sanity: int | None = None,
    player: int | None = None,
) -> None:
    if player not in (None, ctx.user):
        access.require_gm(table, ctx, "make a character for someone else")
    _require_room(table, 1)
    name = naming.claim(table, ctx, name)
    typed = {"Skill": skill, "Stamina": stamina, "Luck": luck, "Sanity": sanity}
    stats, rolls = {}, []
    for label, value in typed.items():
        if value is not None:
            stats[label] = limits.within(label, value, 1 if label == "Stamina" else 0)
        elif label != "Stamina" or table.game == "troika":
            rolls.append((label, dice.roll(_STARTING_DICE[label], ctx.rng)))
            stats[label] = rolls[-1][1].total
    who = Combatant(
        id=table.new_id(),
        name=name,
        kind="character",
        owner=player or ctx.user,
        skill=stats["Skill"],
        stamina=_full(stats.get("Stamina")),
        luck=_full(stats["Luck"]),
        sanity=_full(stats["Sanity"]),
    )
    _seat(table, who)
    ctx.tell(Joined(sheets.sheet(table, who), tuple(rolls)))
    if who.stamina is None:
        ctx.tell(Narrated("needs_hp", who.name))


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
    _require_room(table, count)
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
    _enlist(table, ctx, template, count)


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
    _require_room(table, 1)
    heads, each = limits.within("Count", count, 2), limits.within("Stamina", stamina, 1)
    extra = 1 if extra_tokens is None else limits.within("Extra tokens", extra_tokens, 1, 2)
    template = Combatant(
        id=1,
        name=names.clean(name),
        kind="mob",
        initiative=2 + extra,
        stamina=_full(each * (heads if morale else (heads + 1) // 2)),
        load=ENEMY_LOAD,
        mob=Mob(heads=heads, each=each, morale=morale),
        hidden=hidden,
    )
    ctx.discreet = True
    _enlist(table, ctx, template, 1)


def companion(
    table: Table,
    ctx: Context,
    name: str,
    ranger: str,
    acts: Literal["with_ranger", "own_token"] = "with_ranger",
    stamina: int | None = None,
) -> None:
    access.require_gm(table, ctx, "add a companion")
    _require_room(table, 1)
    master = access.require_alive(access.find(table, ctx, ranger))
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
    _enlist(table, ctx, template, 1)
    if table.game != "5e":
        ctx.tell(Narrated("only_5e"))


def remove(table: Table, ctx: Context, name: str) -> None:
    leaving = [access.require_control(table, ctx, who) for who in access.find_all(table, ctx, name)]
    for hidden in (False, True):
        if some := [who for who in leaving if who.hidden == hidden]:
            ctx.tell(Moved(tuple(who.name for who in some), "removed"), *some)
    dismiss(table, ctx, leaving)


def reveal(table: Table, ctx: Context, name: str) -> None:
    access.require_gm(table, ctx, "reveal a combatant")
    found = [who for who in access.find_all(table, ctx, name) if who.hidden]
    if not found:
        lurking = names.listed([who.name for who in table.combatants if who.hidden])
        raise RuleError("{} is not hidden. Hidden now: {}.", names.tidy(name), lurking or "nobody")
    for who in found:
        who.hidden = False
    ctx.discreet = False  # the name is no secret now
    ctx.tell(Moved(tuple(who.name for who in found), "revealed"))


def dismiss(table: Table, ctx: Context, leaving: list[Combatant]) -> None:
    gone = {who.id for who in leaving}
    table.combatants = [who for who in table.combatants if who.id not in gone]
    table.screamers = [screamer for screamer in table.screamers if screamer not in gone]
    for who in leaving:
        inventory.leave_behind(table, ctx, who)
    for who in table.combatants:
        if who.bond and who.bond.ranger in gone:
            who.kind, who.bond = "henchman", None
    if fight := table.encounter:
        fight.tallies = {key: tally for key, tally in fight.tallies.items() if key not in gone}
        fight.round.dice = [die for die in fight.round.dice if die.who not in gone]
        fight.round.declarations = [d for d in fight.round.declarations if d.who not in gone]


def _equip(
    who: Combatant,
    stamina: int | None,
    skill: int | None = None,
    armour: int | None = None,
    weapon: str | None = None,
) -> None:
    if stamina is not None:
        who.stamina = _full(limits.within("Stamina", stamina, 1))
    if skill is not None:
        who.skill = limits.within("Skill", skill)
    if armour is not None:
        who.armour = limits.within("Armour", armour, 0, limits.ARMOUR)
    if weapon is not None:
        who.weapon = choose_weapon(weapon)


def _enlist(table: Table, ctx: Context, template: Combatant, count: int) -> None:
    groups = {names.key(who.group): who.group for who in table.combatants if who.group}
    shown = {who.group for who in table.combatants if template.hidden or not who.hidden}
    known = groups.get(names.key(template.name))
    if count > 1 or (known and known in shown):
        template.group = known if known and known in shown else template.name
        called = naming.numbered(table, ctx, template.group, count, hidden=template.hidden)
    else:
        called = [naming.claim(table, ctx, template.name)]
    recruits = [
        template.model_copy(update={"id": table.new_id(), "name": name}, deep=True)
        for name in called
    ]
    for who in recruits:
        _seat(table, who)
    ctx.discreet |= template.hidden
    ranger = table[template.bond.ranger].name if template.bond else None
    heads = template.mob.heads if template.mob else None
    ctx.tell(Added(tuple(called), template.kind, template.hidden, heads, ranger), template)
    if ctx.discreet:
        ctx.tell(Briefed(tuple(sheets.sheet(table, c, gm=True) for c in recruits)), to=Audience.GMS)


def _seat(table: Table, who: Combatant) -> None:
    if not who.is_foe:
        worn = Counter(c.colour for c in table.combatants if not c.is_foe and not c.hidden)
        # The hidden choose from the far end, so the others' colours show no gap.
        palette = reversed(range(COLOURS)) if who.hidden else range(COLOURS)
        who.colour = min(palette, key=worn.__getitem__)
    table.combatants.append(who)


def _require_room(table: Table, more: int) -> None:
    if len(table.combatants) + more > limits.COMBATANTS:
        raise RuleError(
            "A table holds {} combatants at most. Use `/combatant remove`, or `/combatant mob` "
            "for a horde.",
            limits.COMBATANTS,
        )


def _full(value: int | None) -> Pool | None:
    return None if value is None else Pool(now=value, max=value)
