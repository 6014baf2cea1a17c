"""Giving bare enemies a monster's stats."""

from bot.buttons.action import Tap, moves
from engine.mechanics import access, finding, health
from engine.rules import bestiary, edit


@moves("bestiary")
def use_bestiary(tap: Tap, who: int) -> None:
    bestiary.restat(tap.table, tap.ctx, who)


@moves("fell")
def fell(tap: Tap, who: int) -> None:
    access.require_gm(tap.table, tap.ctx, "say who falls")
    health.require_target(finding.find(tap.table, tap.ctx, who))
    edit.edit(tap.table, tap.ctx, who, edit.Edits(dead=True))
