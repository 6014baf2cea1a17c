"""Plain rolls."""

from engine.context import Context
from engine.events.base import Audience
from engine.events.rolls import Rolled
from engine.parsing import dice
from engine.state.table import Table


def roll(table: Table, ctx: Context, text: str, secret: bool = False) -> None:
    rolls, comment = dice.parse_several(text)
    for parsed in rolls:
        ctx.tell(Rolled(parsed.roll(ctx.rng), comment), to=Audience.SECRET if secret else None)
        comment = ""
