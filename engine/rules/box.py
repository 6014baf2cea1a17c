"""Opening the box."""

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Audience
from engine.events.box import BoxOpened, BoxSecret, LeadBarFound, unsprung
from engine.gear import carrying
from engine.mechanics import access, finding, fitness, luck
from engine.parsing import dice
from engine.state.table import HEAD, WAX, Box, Table


def open_box(table: Table, ctx: Context, opener: str | None = None, row: int | None = None) -> None:
    access.require_gm(table, ctx, "open the box")
    who = None if opener is None else fitness.require_active(finding.find(table, ctx, opener))
    if who is None and len(table.party) == 1:
        who = table.party[0]
    ctx.discreet |= row is not None
    row = dice.die(ctx.rng) if row is None else limits.within("A box's row", row, 1, 6)
    ctx.tell(BoxOpened(row, who.name if who else None))
    contents, waiting = ctx.content.box.by_roll[row], None
    if row == HEAD and who:
        luck.ask(table, ctx, who, "head")
    elif row in (HEAD, WAX) and (who or table.party):
        box = Box(id=table.new_id(), row=2 if row == HEAD else 4, opener=who.id if who else None)
        table.boxes = [*table.boxes, box][-limits.BOXES :]
        waiting = unsprung(table, box)
    if contents.leaves:
        carrying.find(table, ctx, None, contents.leaves)
    if contents.secret:
        rolled = dice.roll(contents.dice, ctx.rng).total if contents.dice else None
        ctx.tell(BoxSecret(row, rolled, waiting), to=Audience.GMS)


def spring(table: Table, ctx: Context, box_id: int, opener: int | None = None) -> None:
    access.require_gm(table, ctx, "spring the box")
    box = next((box for box in table.boxes if box.id == box_id), None)
    if box is None:
        raise RuleError("That box has given up its secret already.")
    if opener is None and unsprung(table, box).openers:
        raise RuleError(
            "Whoever opened it is in no state to. `/screen` lets you pick someone else."
        )
    who = fitness.require_active(finding.find(table, ctx, opener or box.opener or 0))
    table.boxes.remove(box)
    if box.row == HEAD:
        luck.ask(table, ctx, who, "head")
    elif dice.die(ctx.rng, 2) == 1:
        luck.ask(table, ctx, who, "gas")
    else:
        ctx.tell(LeadBarFound(who.name))
        carrying.find(table, ctx, who, "lead bar")
