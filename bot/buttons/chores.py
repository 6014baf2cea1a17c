"""Which move each control under the screen's Do… menu makes."""

from bot.buttons.action import Tap, UnknownButton
from bot.buttons.screen_errands import other_settings
from bot.buttons.turns import end_encounter
from engine.parsing.drains import SOURCES
from engine.rules import bestiary, downtime, encounter, nights, sanity, screen, tables
from engine.views.screen import desk

# The title, label and example of each chore that is typed.
FORMS = {
    "muster": ("Summon monsters", "Who comes?", "3 goblins, hidden troll"),
    "drain": ("Call for Sanity", "What does it drain?", "1/d6"),
    "wait": ("Pass time", "How long?", "2 days"),
}


def carry_out(tap: Tap, chore: str) -> None:
    table, ctx = tap.table, tap.ctx
    at = desk(table, ctx)
    match chore.split("."):
        case ["summon"]:
            bestiary.summon(table, ctx, screen.tagged(at.monsters, tap.number))
        case ["muster"]:
            screen.summon_list(table, ctx, tap.typed)
        case ["start"]:
            encounter.start(table, ctx)
        case ["prepared"]:
            encounter.start(table, ctx, prepared=screen.tagged(at.prepared, tap.number))
        case ["end", fight] if fight.isdecimal():
            end_encounter.answer(tap, int(fight))
        case ["horror"]:
            sanity.horror(table, ctx, screen.tagged([*SOURCES, *at.horrors], tap.number))
        case ["drain"]:
            sanity.horror(table, ctx, tap.typed)
        case ["roll", horror] if horror.isdecimal():
            sanity.roll_for_the_rest(table, ctx, int(horror))
        case ["luck"]:
            screen.call_luck(table, ctx, tap.numbers)
        case ["rest", "breather"]:
            downtime.rest(table, ctx, "breather")
        case ["rest", "safe" | "rough" as place]:
            nights.call_night(table, ctx, safe=place == "safe")
        case ["time"]:
            downtime.pass_time(table, ctx, tap.choice)
        case ["wait"]:
            downtime.pass_time(table, ctx, tap.typed)
        case ["setting"] if any(each.value == tap.choice for each in other_settings(at)):
            name, _, value = tap.choice.partition("=")
            tables.change_settings(table, ctx, None, {name: value})
        case _:
            raise UnknownButton
