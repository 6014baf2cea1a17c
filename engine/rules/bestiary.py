"""Bringing on monsters from the packs and the GMs' libraries."""

from collections.abc import Iterable
from dataclasses import replace

from engine import limits
from engine.content.entries import Prepared
from engine.content.pack import Content
from engine.content.rulesets import rules_of
from engine.content.templates import Template
from engine.context import Context, Stage
from engine.errors import RuleError
from engine.mechanics import access, finding, outfitting, roster
from engine.parsing import dice, musters, names
from engine.parsing.musters import Muster
from engine.rules.roster import brief
from engine.state.combatant import Combatant
from engine.state.facets import Pool
from engine.state.table import Table


def summon(
    table: Table,
    ctx: Context,
    monster: str,
    count: int | None = None,
    name: str | None = None,
    hidden: bool = False,
    mob: bool = False,
    weapon: str | None = None,
    *,
    announced: bool = True,
) -> None:
    access.claim_gm(table, ctx, "add combatants", quietly=hidden)
    template = monster_called(ctx.content, table.game, monster)
    count = 1 if count is None else count
    recruits = enlist(
        table,
        ctx,
        template,
        count,
        name=name,
        hidden=hidden,
        mob=mob,
        weapon=weapon,
        announced=announced,
    )
    brief(table, ctx, recruits)


def enlist(
    table: Table,
    ctx: Stage,
    template: Template,
    count: int,
    *,
    name: str | None = None,
    hidden: bool = False,
    mob: bool = False,
    weapon: str | None = None,
    announced: bool = True,
) -> list[Combatant]:
    called = f"{template.name[: limits.NAME - 4]} mob" if mob else template.name
    model = outfitting.creature(ctx, replace(template, name=name or called), "enemy")
    model.hidden = hidden
    if weapon is not None:
        table.rules.arm(ctx, model, weapon)
    if template.mien:
        model.mien = template.mien[dice.die(ctx.rng, len(template.mien)) - 1]
    if mob:
        roster.band_together(model, count)
    count = 1 if mob else limits.within("Count", count, 1, limits.COMBATANTS)
    return roster.enlist(table, ctx, model, count, numbering=True, announced=announced)


def muster_all(table: Table, ctx: Context, listed: Iterable[Muster]) -> None:
    for muster in listed:
        count = headcount(ctx, muster)
        mob = muster.mob and count > 1
        # A new encounter's own card lists them.
        running = table.encounter is not None
        summon(table, ctx, muster.monster, count, hidden=muster.hidden, mob=mob, announced=running)


def headcount(ctx: Stage, muster: Muster) -> int:
    return max(muster.number.roll(ctx.rng).total, 1)


def prepared_list(ctx: Stage, typed: str) -> list[Muster]:
    return [musters.one(each) for each in prepared_called(ctx, typed).monsters]


def prepared_called(ctx: Stage, typed: str) -> Prepared:
    if found := ctx.content.encounters.match(typed):
        return found
    raise RuleError(
        "No encounter called “{}” is prepared. `/encounter prepare` keeps one.", names.tidy(typed)
    )


def monster_called(content: Content, game: str, typed: str) -> Template:
    if found := content.monsters[game].match(typed):
        return found
    for other, shelf in content.monsters.items():
        if found := shelf.named(typed):
            raise RuleError(
                "{} is a {} monster, and this is a {} table. `/table settings game:` changes that.",
                found.name,
                rules_of(other).title,
                rules_of(game).title,
            )
    raise RuleError(
        "I know no monster called “{}”. Try `Goblin`, or add your own with `/library paste`.",
        names.tidy(typed),
    )


def restat(table: Table, ctx: Context, who_id: int) -> None:
    """Those of this one's group who have no Stamina become the monster of its name."""
    access.require_gm(table, ctx, "change an enemy's stats")
    first = finding.find(table, ctx, who_id)
    template = monster_called(ctx.content, table.game, first.group or first.name)
    group = [w for w in table.combatants if w is first or (w.group and w.group == first.group)]
    bare = [who for who in group if who.kind == "enemy" and who.stamina is None]
    if not bare:
        raise RuleError("{} has stats already.", first.name)
    for who in bare:
        who.skill = who.skill if template.skill is None else template.skill
        who.initiative = who.initiative if template.initiative is None else template.initiative
        outfitting.equip(ctx, who, template)
        if most := template.stamina:
            who.stamina, who.tally = Pool(now=max(most - who.tally, 0), max=most), 0
    brief(table, ctx, bare)
