"""What `/join` was asked for: someone new, or a new sheet for someone who is here."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine import limits
from engine.content import classes, ready_made
from engine.content.templates import Template
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Audience
from engine.events.characters import FileRead, Renewed
from engine.gear import purses
from engine.mechanics import access, outfitting
from engine.parsing import dice, names
from engine.rules import characters
from engine.state.combatant import Combatant
from engine.state.facets import Pool
from engine.state.table import Table
from engine.views import sheets

if TYPE_CHECKING:
    from engine.importing.characters.reading import Imported


@dataclass(frozen=True)
class Wish:
    display_name: str
    name: str | None = None
    stamina: int | None = None
    luck: int | None = None
    skill: int | None = None
    sanity: int | None = None
    player: int | None = None
    background: str | None = None
    saved: str | None = None
    ac: int | None = None
    attacks: str | None = None
    calling: str | None = None
    level: int | None = None


def grant(table: Table, ctx: Context, wish: Wish, file: "Imported | None" = None) -> None:
    if sum(source is not None for source in (wish.calling, wish.saved, file)) > 1:
        raise RuleError("Give only one of `class`, `file` and `saved`.")
    if wish.level is not None and wish.calling is None:
        raise RuleError("`level` goes with a `class`, such as `/join class:Fighter level:5`.")
    model = None if wish.saved is None else characters.saved_as(ctx, wish.saved)
    if file:
        _require_classes(table, "That character is")
        model = file.template
    name = model.name if model else wish.display_name
    name = name if wish.name is None else wish.name
    if wish.calling is not None:
        model = _of_class(table, ctx, wish.calling, wish.level)
    here = _namesake(table, name, wish.player or ctx.user)
    if here and model and (file or (wish.calling and _may_become(here, model))):
        _renew(table, ctx, here, model, wish)
    else:
        stats = wish.stamina, wish.luck, wish.skill, wish.sanity
        characters.join(
            table, ctx, name, *stats, wish.player, wish.background, wish.ac, wish.attacks, model
        )
    if file:
        ctx.discreet = True  # the answer has been deferred in private
        ctx.tell(FileRead(file.tool, file.left_out), to=Audience.CALLER)


def _require_classes(table: Table, subject: str) -> list[str]:
    if titles := table.rules.classes():
        return titles
    raise RuleError(
        subject + " 5e's, and this table plays {}. Try `/" + table.rules.first_join + "`, or have "
        "the GM use `/table settings game:5e`.",
        table.rules.title,
    )


def _of_class(table: Table, ctx: Context, typed: str, level: int | None = None) -> Template:
    titles = _require_classes(table, "Classes are")
    level = 1 if level is None else limits.within("Level", level, 1, classes.MOST_LEVEL)
    title = names.choose(typed, [*titles, "random"], "class")
    if title == "random":
        title = titles[dice.die(ctx.rng, len(titles)) - 1]
    return ready_made.character(title, level)


def _namesake(table: Table, name: str, player: int) -> Combatant | None:
    """This player's living character of that name."""
    own = (who for who in table.party if who.owner == player)
    return next((who for who in own if names.key(who.name) == names.fold(name)), None)


def _renew(table: Table, ctx: Context, who: Combatant, new: Template, wish: Wish) -> None:
    """A new sheet, with the same wounds, conditions and kit, and the same things spent."""
    access.require_ownership(table, ctx, who)
    if (wish.luck, wish.skill, wish.sanity, wish.background) != (None,) * 4:
        raise RuleError(
            "{} is already here. `/combatant edit` sets Luck, Skill and Sanity.", who.name
        )
    most = limits.within("HP", (new.stamina or 1) if wish.stamina is None else wish.stamina, 1)
    most = max(most + who.hp_shift, 1)
    now = max(most - who.tally, 1)
    if who.stamina:
        now = max(most - (who.stamina.max - who.stamina.now), 1) if who.standing else 0
    who.stamina, who.tally = Pool(now=now, max=most), 0
    if who.sheet is None and not purses.counted(table.rules.currency, who.items):
        outfitting.give_kit(ctx, who, new)  # only with a first sheet, or each level would pay again
    who.sheet, who.traits = new.sheet, new.traits
    who.ac = new.ac if wish.ac is None else limits.within("AC", wish.ac)
    if wish.attacks is not None:
        outfitting.teach_attacks(who, wish.attacks)
    ctx.tell(Renewed(sheets.whole(table, who)))


def _may_become(who: Combatant, new: Template) -> bool:
    """A ready-made sheet replaces only a blank one, or one of the same class."""
    calling = who.sheet and who.sheet.calling
    return not calling or (new.sheet is not None and calling == new.sheet.calling)
