"""Combatants joining and leaving."""

from dataclasses import replace
from typing import Literal

from engine import limits
from engine.content.templates import Template
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Audience, person
from engine.events.roster import Briefed, CannotFall, KnownBeast, Moved
from engine.events.sanity import Unveiled
from engine.mechanics import access, finding, fitness, outfitting, roster, veil
from engine.mechanics.finding import Ref
from engine.mechanics.roster import dismiss
from engine.parsing import dice, names
from engine.state.combatant import Combatant, Kind
from engine.state.facets import Bond
from engine.state.table import Table
from engine.views import sheets


def add(
    table: Table,
    ctx: Context,
    name: str,
    kind: Literal["enemy", "henchman", "neutral"] = "enemy",
    count: int | None = None,
    initiative: int | None = None,
    stamina: int | None = None,
    skill: int | None = None,
    armour: int | None = None,
    weapon: str | None = None,
    load: int | None = None,
    owner: int | None = None,
    hidden: bool = False,
    stamina_dice: str | None = None,
    ac: int | None = None,
    attacks: str | None = None,
) -> None:
    access.claim_gm(table, ctx, "add combatants", quietly=hidden)
    if stamina is not None and stamina_dice is not None:
        raise RuleError("Give `stamina` or `stamina_dice`, not both.")
    if kind == "enemy" and owner is not None:
        raise RuleError("The GM runs every enemy. For an `owner`, add `kind:henchman`.")
    if kind != "enemy" and load is not None:
        called = "henchman" if kind == "henchman" else "bystander"
        raise RuleError("A {} carries items, not a `load`. Use `/inventory add`.", called)
    count = 1 if count is None else limits.within("Count", count, 1, limits.COMBATANTS)
    template = Template(
        name,
        skill,
        stamina,
        initiative,
        armour,
        weapon,
        load,
        ac=ac,
        attacks=() if attacks is None else (attacks,),
    )
    limits.within("Armour", armour or 0, 0, limits.ARMOUR)
    model = outfitting.creature(ctx, _like_its_group(table, template, kind, hidden), kind)
    model.owner, model.hidden = owner, hidden
    recruits = roster.enlist(table, ctx, model, count)
    for who in recruits if stamina_dice is not None else ():
        rolled = dice.parse_amount(stamina_dice or "").roll(ctx.rng).total
        who.stamina = roster.full(limits.within("Stamina", max(rolled, 1), 1))
    if hidden or (model.is_foe and (stamina_dice or template != Template(name))):
        brief(table, ctx, recruits)
    if model.is_foe and recruits[0].stamina is None:
        known = ctx.content.monsters[table.game].named(model.name)
        ctx.tell(CannotFall(person(recruits[0]), model.name, bool(known)), to=Audience.GMS)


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
    model = outfitting.creature(ctx, _from_bestiary(table, ctx, name, stamina), "enemy")
    roster.band_together(model, count, 1 if extra_tokens is None else extra_tokens, morale=morale)
    model.hidden = hidden
    brief(table, ctx, roster.enlist(table, ctx, model))


def companion(
    table: Table,
    ctx: Context,
    name: str,
    ranger: str,
    acts: Literal["with_ranger", "own_token"] = "with_ranger",
    stamina: int | None = None,
) -> None:
    access.require_gm(table, ctx, "add a companion")
    master = fitness.require_alive(finding.find(table, ctx, ranger))
    if master.kind != "character":
        raise RuleError("A companion's ranger must be a character, and {} is not.", master.name)
    template = _from_bestiary(table, ctx, name, stamina)
    model = outfitting.creature(ctx, template, "companion")
    model.owner, model.bond = master.owner, Bond(ranger=master.id, own_token=acts == "own_token")
    (beast,) = roster.enlist(table, ctx, model)
    if template.ac is not None:
        ctx.tell(KnownBeast(sheets.sheet(table, beast)), beast)
    table.rules.remark_on_tokens(table, ctx)


def remove(table: Table, ctx: Context, name: Ref) -> None:
    leaving = [
        access.require_ownership(table, ctx, who) for who in finding.find_all(table, ctx, name)
    ]
    for hidden in (False, True):
        if some := [who for who in leaving if who.hidden == hidden]:
            ctx.tell(Moved(tuple(who.name for who in some), "removed"), *some)
    dismiss(table, ctx, leaving)


def reveal(table: Table, ctx: Context, name: Ref) -> None:
    access.require_gm(table, ctx, "reveal a combatant")
    unseen = [who for who in table.combatants if who.hidden or who.veil]
    named = finding.find_all(table, ctx, name, unseen, hidden=True)
    found, veiled = [who for who in named if who.hidden], [who for who in named if who.veil]
    if not (found or veiled):
        lurking = names.listed([who.name for who in unseen])
        raise RuleError("{} is not hidden. Hidden now: {}.", named[0].name, lurking or "nobody")
    for who in found:
        who.hidden = False
    if found:
        ctx.tell(Moved(tuple(who.name for who in found), "revealed"))
    for who in veiled:
        veil.lift(table, who)
        ctx.tell(Unveiled(sheets.sheet(table, who)), who)


def brief(table: Table, ctx: Context, recruits: list[Combatant]) -> None:
    first, *rest = recruits
    told = sheets.whole(table, first, gm=True), *(sheets.sheet(table, w, gm=True) for w in rest)
    ctx.tell(Briefed(told), to=Audience.GMS)


def _from_bestiary(table: Table, ctx: Context, name: str, stamina: int | None) -> Template:
    """These commands take no AC or attacks, so a monster of that name lends its own."""
    shelf = ctx.content.monsters[table.game]
    known = shelf.named(name) or shelf.named(names.singular(names.fold(name)))
    if known is None or known.ac is None:
        return Template(name, stamina=stamina)
    return replace(
        known, name=name, initiative=None, stamina=known.stamina if stamina is None else stamina
    )


def _like_its_group(table: Table, given: Template, kind: Kind, hidden: bool) -> Template:
    """A bare name takes the stats of those who have it already."""
    alike = (
        who
        for who in table.combatants
        if who.kind == kind == "enemy"
        and names.key(who.group or "") == names.key(given.name)
        and (hidden or not who.hidden)
    )
    sibling = next(alike, None) if given == Template(given.name) else None
    return outfitting.template_of(sibling, table.game) if sibling else given
