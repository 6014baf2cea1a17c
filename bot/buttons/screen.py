"""The GM's screen: pick anyone, then do something to them. It posts nothing unless asked to."""

from bot.buttons.action import Tap, UnknownButton, moves, opens
from bot.buttons.menus import paged
from bot.cards.screen import screen_card
from bot.cards.sheet import sheet_card
from bot.layout.card import Button, Card, Form, Menu, Option, Reply
from engine import limits
from engine.context import Context
from engine.mechanics import access, finding
from engine.rules import conditions, edit, health, roster
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets, status

_NOBODY = 0
_FORMS = {
    "hurt": ("Hurt", "How much?", "4, or 2d6+1"),
    "heal": ("Heal", "How much?", "4, or 2d6+1"),
    "afflict": ("Afflict", "A name, then how long and what it does", "Burning, 3 rounds, d6"),
}
_EDITS = {
    "hide": edit.Edits(hidden=True),
    "reveal": edit.Edits(hidden=False),
    "fell": edit.Edits(dead=True),
    "raise": edit.Edits(dead=False),
}


def screen_panel(
    table: Table, ctx: Context, who_id: int = _NOBODY, aloud: bool = False, start: int = 0
) -> Card:
    access.require_gm(table, ctx, "look behind the screen")
    card = screen_card(status.everything(table), table.game)
    card.lines = card.lines or ["Nobody is here yet. `/combatant summon` brings on monsters."]
    options = [Option(who.name, who.id, "hidden" * who.hidden) for who in table.combatants]
    card.menus.insert(0, Menu("Pick anyone…", pick_on_screen.id(aloud), paged(options, start)))
    if who := table.get(who_id):
        shown = sheet_card(sheets.whole(table, who, gm=True), table.game, gm=True, own=False)
        card.title, card.lines, card.colour = shown.title, shown.lines, shown.colour
        card.buttons[:0] = [*_verbs(who, aloud), Button("Everyone", open_screen.id(_NOBODY, aloud))]
        card.buttons += shown.buttons
        held = [Option(condition.name, condition.id) for condition in who.conditions]
        card.menus.insert(1, Menu("End a condition…", end_on_screen.id(who.id, aloud), held))
    switch = "Announce changes: on" if aloud else "Announce changes: off"
    card.buttons.append(Button(switch, open_screen.id(who_id, not aloud)))
    return card


def _verbs(who: Combatant, aloud: bool) -> list[Button]:
    forms = [] if who.dead else [verb for verb in _FORMS if verb != "hurt" or who.standing]
    taps = ["reveal" if who.hidden else "hide"] * (who.kind != "character")
    taps += ["fell" if who.standing or not (who.dead or who.is_foe) else "raise", "remove"]
    return [
        *(Button(verb.capitalize(), ask_on_screen.id(who.id, aloud, verb)) for verb in forms),
        *(Button(verb.capitalize(), do_on_screen.id(who.id, aloud, verb)) for verb in taps),
    ]


def _again(tap: Tap, who: int, aloud: bool, verb: str = "") -> Card:
    return screen_panel(tap.table, tap.ctx, who, aloud)


def _page(tap: Tap, aloud: bool) -> Reply:
    return Reply(private=screen_panel(tap.table, tap.ctx, _NOBODY, aloud, tap.start), in_place=True)


@opens("screen")
def open_screen(tap: Tap, who: int, aloud: bool) -> Reply:
    return Reply(private=_again(tap, who, aloud), in_place=True)


@opens("new_screen")
def new_screen(tap: Tap) -> Card:
    return screen_panel(tap.table, tap.ctx)


@opens("screen_pick", more=_page)
def pick_on_screen(tap: Tap, aloud: bool) -> Reply:
    return Reply(private=_again(tap, tap.number, aloud), in_place=True)


@opens("screen_ask")
def ask_on_screen(tap: Tap, who: int, aloud: bool, verb: str) -> Reply:
    access.require_gm(tap.table, tap.ctx, "use the screen")
    if verb not in _FORMS:
        raise UnknownButton
    doing, label, example = _FORMS[verb]
    title = f"{doing} {finding.find(tap.table, tap.ctx, who).name}"
    return Reply(form=Form(title, do_on_screen.id(who, aloud, verb), label, example, limits.TEXT))


@moves("screen_do", refresh=_again)
def do_on_screen(tap: Tap, who: int, aloud: bool, verb: str) -> None:
    table, ctx = tap.table, tap.ctx
    access.require_gm(table, ctx, "use the screen")
    ctx.quiet = not aloud and verb != "reveal"
    if verb in _EDITS:
        target = finding.find(table, ctx, who)
        down = verb == "raise" and target.stamina is not None and not target.dead
        edit.edit(table, ctx, who, edit.Edits(stamina=1) if down else _EDITS[verb])
    elif verb == "remove":
        roster.remove(table, ctx, who)
    elif verb == "afflict":
        conditions.add_as_typed(table, ctx, who, tap.typed)
    elif verb in ("hurt", "heal"):
        (health.damage if verb == "hurt" else health.heal)(table, ctx, who, tap.typed)
    else:
        raise UnknownButton


@moves("screen_end", refresh=_again)
def end_on_screen(tap: Tap, who: int, aloud: bool) -> None:
    access.require_gm(tap.table, tap.ctx, "use the screen")
    tap.ctx.quiet = not aloud
    conditions.end(tap.table, tap.ctx, who, tap.number)
