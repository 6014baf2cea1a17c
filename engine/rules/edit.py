"""Setting a combatant's stats by hand."""

from dataclasses import dataclass

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.edit import DeputyChanged, Edited, OwnerChanged
from engine.gear import weapons
from engine.mechanics import access, finding, health, naming, outfitting, reports, skills, veil
from engine.parsing import lists, names
from engine.state import arms
from engine.state.combatant import Combatant
from engine.state.facets import Mob, Pool
from engine.state.table import Table


@dataclass(frozen=True)
class Edits:
    rename: str | None = None
    stamina: int | None = None
    max_stamina: int | None = None
    luck: int | None = None
    max_luck: int | None = None
    sanity: int | None = None
    max_sanity: int | None = None
    skill: int | None = None
    skills: str | None = None
    initiative: int | None = None
    armour: int | None = None
    shield: bool | None = None
    weapon: str | None = None
    slots: int | None = None
    load: int | None = None
    owner: int | None = None
    away: bool | None = None
    hidden: bool | None = None
    dead: bool | None = None
    ac: int | None = None
    attacks: str | None = None
    deputy: int | None = None


def edit(table: Table, ctx: Context, name: finding.Ref, edits: Edits) -> None:
    named = finding.find_all(table, ctx, name, hidden=None)
    chosen = [access.require_control(table, ctx, who) for who in named]
    if (edits.owner, edits.deputy, edits.rename, edits.sanity, edits.max_sanity) != (None,) * 5:
        chosen = [access.require_ownership(table, ctx, who) for who in chosen]
    if (edits.sanity, edits.max_sanity) != (None, None):
        if not all(access.sees_behind(table, ctx, who) for who in chosen):
            access.require_gm(table, ctx, "change Sanity that is kept secret")
        ctx.discreet |= not all(veil.sanity_is_public(table, who) for who in chosen)
    if edits.rename is not None and len({who.group or who.id for who in chosen}) > 1:
        raise RuleError("Rename one combatant or one group at a time.")
    if edits == Edits():
        raise RuleError("Say what to change, such as `stamina:12` or `weapon:Sword`.")
    if any(value is not None for value in (edits.initiative, edits.slots, edits.hidden)):
        access.require_gm(table, ctx, "change Initiative or slots, or hide someone")

    pairs = [(reports.remembered(who), who) for who in chosen]
    group = _new_group(table, ctx, chosen, edits.rename)
    for who in chosen:
        if group:
            who.name, who.group = group[who.id], names.clean(edits.rename or "")
        elif edits.rename is not None:
            who.name, who.group = naming.claim(table, ctx, edits.rename, who), None
        _set_stats(who, edits)
        _set_arms(ctx, who, edits)
        if edits.skills is not None:
            _set_skills(ctx, who, edits.skills)
        _set_life(table, ctx, who, edits)
        _set_presence(who, edits)
        if edits.owner is not None:
            ctx.tell(OwnerChanged(who.name, edits.owner), who)
        if edits.deputy is not None:
            ctx.tell(DeputyChanged(who.name, who.deputy), who)
    if not reports.tell_changes(table, ctx, pairs) and (edits.owner, edits.deputy) == (None, None):
        ctx.tell(Edited(tuple(who.name for who in chosen), ()), *chosen)
    for was, who in pairs:
        if who.dead and not was.dead:
            health.die(table, ctx, who, final=True)
        elif was.standing and not who.standing:
            health.warn_if_dying(table, ctx, who)


def _new_group(
    table: Table, ctx: Context, members: list[Combatant], rename: str | None
) -> dict[int, str]:
    if rename is None or len(members) == 1:
        return {}
    hidden = all(who.hidden for who in members)
    for who in members:
        who.name = ""  # their old numbers are free again
    called = naming.numbered(table, ctx, names.clean(rename), len(members), hidden=hidden)
    visible_first = sorted(members, key=lambda who: who.hidden)
    return {who.id: name for who, name in zip(visible_first, called, strict=True)}


def _set_stats(who: Combatant, edits: Edits) -> None:
    for field, most in (
        ("skill", limits.STAT),
        ("initiative", limits.INITIATIVE),
        ("slots", limits.STAT),
        ("load", limits.STAT),
        ("ac", limits.STAT),
    ):
        if (value := getattr(edits, field)) is not None:
            setattr(who, field, limits.within(field.capitalize(), value, 0, most))
    if edits.load is not None and not who.is_foe:
        raise RuleError("{} carries items, not a `load`. Use `/inventory add`.", who.name)
    for label, pool, now, most_, least in (
        ("Luck", who.luck, edits.luck, edits.max_luck, 0),
        ("Sanity", who.sanity, edits.sanity, edits.max_sanity, -limits.STAT),
    ):
        if pool:
            _set_pool(label, pool, now, most_, least)
        elif (now, most_) != (None, None):
            raise RuleError("{} has no {}; only characters do.", who.name, label)


def _set_arms(ctx: Context, who: Combatant, edits: Edits) -> None:
    if edits.attacks is not None:
        outfitting.teach_attacks(who, edits.attacks)
    if edits.armour is not None:
        arms.write(who, arms.for_armour(limits.within("Armour", edits.armour, 0, limits.ARMOUR)))
    if edits.shield is not None:
        arms.write(who, arms.for_shield(edits.shield))
    if edits.weapon is not None:
        weapons.wield(who, weapons.named(ctx, who, edits.weapon))


def _set_skills(ctx: Context, who: Combatant, typed: str) -> None:
    had = len(who.skills)
    for name, rank in lists.ranks(typed):
        skills.learn(ctx, who, name, rank)
    if len(who.skills) > max(had, limits.SKILLS):
        raise RuleError("A combatant can have {} skills at most.", limits.SKILLS)


def _set_pool(label: str, pool: Pool, now: int | None, most: int | None, least: int) -> None:
    if now is not None:
        pool.now = limits.within(label, now, least)
        pool.max = max(pool.max, pool.now)
    if most is not None:
        pool.max = limits.within(f"Maximum {label}", most)
        if now is not None and now > most:
            raise RuleError("{} cannot be {} with a maximum of {}.", label, now, most)
        pool.now = min(pool.now, pool.max)


def _set_life(table: Table, ctx: Context, who: Combatant, edits: Edits) -> None:
    was_dead = who.dead
    if (edits.stamina, edits.max_stamina) != (None, None):
        if who.stamina is None:
            most = min(max(edits.max_stamina or edits.stamina or 0, 0), limits.STAT)
            who.stamina, who.tally = Pool(now=max(most - who.tally, 0), max=most), 0
        if who.mob and who.standing and edits.max_stamina:
            _resize(
                who, who.mob, who.stamina, limits.within("Maximum Stamina", edits.max_stamina, 1)
            )
        _set_pool("Stamina", who.stamina, edits.stamina, edits.max_stamina, -limits.STAT)
        if edits.stamina is not None:
            health.set_stamina(table, who, edits.stamina)
    if edits.dead is not None:
        who.dead = edits.dead
        if (
            not who.dead
            and who.stamina
            and who.stamina.now < 1
            and (was_dead or who.is_foe or who.stamina.now)
        ):
            who.stamina.now, who.stamina.max = 1, max(who.stamina.max, 1)
    if was_dead and not who.dead:
        access.require_gm(table, ctx, "raise the dead")


def _set_presence(who: Combatant, edits: Edits) -> None:
    if edits.owner is not None:
        if who.is_foe:
            raise RuleError("The GM runs every enemy, so {} cannot have an `owner`.", who.name)
        who.owner = edits.owner
    if edits.deputy is not None:
        if who.is_foe:
            raise RuleError("The GM runs every enemy, so {} cannot have a `deputy`.", who.name)
        who.deputy = edits.deputy
    if who.deputy == who.owner:
        who.deputy = None
    if edits.hidden and who.kind == "character":
        raise RuleError("A character cannot be hidden. To sit {} out, use `away:True`.", who.name)
    if edits.hidden is not None:
        who.hidden = edits.hidden
    if edits.away is not None:
        who.away = edits.away


def _resize(who: Combatant, mob: Mob, stamina: Pool, most: int) -> None:
    """Each monster grows or shrinks with the mob, so the same heads stand."""
    fallen = mob.heads - who.heads_left
    mob.each = min(max(mob.each * most // max(stamina.max, 1), 1), limits.STAT)
    stamina.max, stamina.now = most, max(most - fallen * mob.each, 1)
