"""Making a character."""

import re

from engine import limits
from engine.content.pack import Shelf
from engine.content.templates import Template
from engine.context import Context
from engine.errors import RuleError
from engine.events.characters import BackgroundTaken, ChoiceMade, Joined, NeedsHp
from engine.mechanics import access, effects, finding, fitness, naming, outfitting, roster
from engine.mechanics.finding import Ref
from engine.parsing import dice, names
from engine.parsing.durations import Duration
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets


def join(
    table: Table,
    ctx: Context,
    name: str,
    stamina: int | None = None,
    luck: int | None = None,
    skill: int | None = None,
    sanity: int | None = None,
    player: int | None = None,
    background: str | None = None,
    ac: int | None = None,
    attacks: str | None = None,
    saved: Template | None = None,
) -> None:
    if player not in (None, ctx.user):
        access.require_gm(table, ctx, "make a character for someone else")
    roster.require_seats(table, 1)
    name = naming.claim(table, ctx, name)
    typed = {"Skill": skill, "Stamina": stamina, "Luck": luck, "Sanity": sanity}
    if saved:
        kept = saved.skill, saved.stamina, saved.luck, saved.sanity
        typed = {
            k: old if v is None else v for (k, v), old in zip(typed.items(), kept, strict=True)
        }
    stats, rolls = {}, []
    for label, value in typed.items():
        if value is not None:
            stats[label] = limits.within(label, value, 1 if label == "Stamina" else 0)
        elif label in table.rules.starting_dice:
            rolls.append((label, dice.roll(table.rules.starting_dice[label], ctx.rng)))
            stats[label] = rolls[-1][1].total
    who = Combatant(
        id=table.new_id(),
        name=name,
        kind="character",
        owner=player or ctx.user,
        skill=stats["Skill"],
        stamina=roster.full(stats.get("Stamina")),
        luck=roster.full(stats["Luck"]),
        sanity=roster.full(stats["Sanity"]),
    )
    roster.seat(table, who)
    if saved:
        _recall(table, ctx, who, saved)
    who.ac = who.ac if ac is None else limits.within("AC", ac)
    if attacks is not None:
        outfitting.teach_attacks(who, attacks)
    if table.settings.sanity != "open":
        rolls = [roll for roll in rolls if roll[0] != "Sanity"]
        ctx.discreet |= sanity is not None
    plain = background is None and saved is None
    ctx.tell(
        Joined(
            sheets.whole(table, who), tuple(rolls), plain, plain and _has_backgrounds(table, ctx)
        )
    )
    if background is not None:
        take_background(table, ctx, who.id, background)
    if who.stamina is None:
        ctx.tell(NeedsHp(who.name))


def take_background(table: Table, ctx: Context, character: Ref, typed: str = "random") -> None:
    who = fitness.require_alive(finding.subject(table, ctx, character))
    if not _has_backgrounds(table, ctx):
        raise RuleError("Backgrounds are Troika!'s, and this table plays {}.", table.rules.title)
    if who.background or who.kind != "character":
        raise RuleError("{} cannot take another background. `/join` makes someone new.", who.name)
    template = _background(ctx, table.rules.backgrounds(ctx.content), typed)
    kitted = any(not item.metal for each in table.combatants for item in each.items)
    first_kit = not (who.numbered_slots or table.ground or kitted)
    outfitting.take_background(table, ctx, who, template)
    ctx.tell(BackgroundTaken(sheets.whole(table, who), template.roll, template.story, first_kit))


def choose(table: Table, ctx: Context, character: Ref, choice_id: int, answer: int) -> None:
    who = finding.subject(table, ctx, character)
    choice = who.choices.pop(choice_id, None)
    if choice is None or not 0 <= answer < len(choice.options):
        raise RuleError("{} has made that choice already.", who.name)
    outfitting.choose(ctx, who, choice, choice.options[answer])
    ctx.tell(ChoiceMade(sheets.whole(table, who), choice.options[answer].label))


def saved_as(ctx: Context, typed: str) -> Template:
    found = names.match(typed, ctx.library.characters, lambda each: each.name, by_word=True)
    if found is None:
        raise RuleError(
            "You have saved nobody called “{}” in this server. `/library save` keeps a character.",
            names.tidy(typed),
        )
    return found


def _background(ctx: Context, shelf: Shelf[Template], typed: str) -> Template:
    folded = names.fold(names.clean(typed, limit=limits.TEXT))
    if folded in ("random", "roll", "d66"):
        return shelf.by_roll[dice.d66(ctx.rng)]
    number, name = re.split(r"(?<=^\d\d)\b[ .:-]*|^(?!\d\d\b)", folded, maxsplit=1)
    found = shelf.match(name) if name else shelf.by_roll.get(int(number))
    if found is None:
        raise RuleError(
            "“{}” is not a background. Try `random`, a name such as `Burglar`, or a d66 such as "
            "`13`.",
            names.tidy(typed),
        )
    return found


def _recall(table: Table, ctx: Context, who: Combatant, saved: Template) -> None:
    who.background = saved.background
    if saved.initiative is not None:
        who.initiative = saved.initiative
    who.features = [name for name in saved.features if ctx.content.features.named(name)]
    outfitting.equip(ctx, who, saved)
    outfitting.put_questions(table, who, saved)
    for what in saved.lasting:
        effects.endure(table, ctx, who, what, Duration("permanent"))


def _has_backgrounds(table: Table, ctx: Context) -> bool:
    return bool(table.rules.backgrounds(ctx.content).by_roll)
