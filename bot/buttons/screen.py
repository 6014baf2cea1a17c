"""The GM's home: the turn, a Do… menu, and anyone to pick and change without a word posted."""

from functools import partial

from bot.buttons import madness
from bot.buttons.action import Flows, Tap, UnknownButton, moves, opens, runs_flow
from bot.buttons.box import offer_to_spring
from bot.buttons.chores import FORMS, carry_out
from bot.buttons.homes import REFRESH, Errand, do_menu, on_errand
from bot.buttons.menus import paged
from bot.buttons.orders import orders_button
from bot.buttons.sanity import unveil
from bot.buttons.screen_errands import errands
from bot.buttons.sheet import sheet_card
from bot.buttons.turns import for_moment
from bot.layout import groups
from bot.layout.card import Button, Card, Form, Menu, Option, Reply
from bot.layout.order import whose_turn
from bot.layout.screen import group_secrets, on_screen, veiled_lines
from bot.layout.text import bold, listed, token
from engine import limits
from engine.context import Context
from engine.rules import screen
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets
from engine.views.screen import Desk, desk, fingerprint, name_of, opened
from engine.views.status import Screen

_NOBODY = 0
_FORMS = {
    "hurt": ("Hurt {name}", "How much?", "4, or 2d6+1"),
    "heal": ("Heal {name}", "How much?", "4, or 2d6+1"),
    "afflict": (
        "Afflict {name}",
        "A name, then how long and what it does",
        "Burning, 3 rounds, d6",
    ),
}


def screen_card(screen: Screen, game: str) -> Card:
    card = Card("Behind the GM's screen")
    for alike in groups.gathered(screen.sheets, lambda sheet: (sheet.hidden, sheet.stats)):
        said = group_secrets(alike, game) if alike[1:] else on_screen(alike[0], game)
        card.lines.append(f"{token(alike[0].who.colour)} {said}")
    for box in screen.boxes:
        card.notes.append(f"📦 Box {box.row} has still to be sprung.")
        offer_to_spring(card, box)
    for veiled in screen.veiled:
        card.notes += veiled_lines(veiled)
        card.prompts += veiled.prompts
        card.menus += madness.flights(veiled.sheet.who, veiled.sheet.conditions)
        card.buttons.append(
            Button(f"Reveal {veiled.sheet.who.name}", unveil.id(veiled.sheet.who.id))
        )
    return card


def screen_panel(
    table: Table, ctx: Context, who_id: int = _NOBODY, aloud: bool = False, start: int = 0
) -> Card:
    card = screen_card(opened(table, ctx), table.game)
    card.lines = card.lines or [
        "Nobody is here yet. Players `/join`, and **Do…** summons monsters."
    ]
    options = [
        Option(who.name, who.id, "hidden" if who.hidden else None) for who in table.combatants
    ]
    card.menus.insert(0, Menu("Pick anyone…", pick_on_screen.id(aloud), paged(options, start)))
    if who := table.get(who_id):
        shown = sheet_card(sheets.whole(table, who, gm=True), table.game, gm=True, own=False)
        card.title, card.lines, card.colour = shown.title, shown.lines, shown.colour
        card.sheet_of = shown.sheet_of
        card.buttons[:0] = [
            *_verbs(table, who, aloud),
            Button("Everyone", open_screen.id(_NOBODY, aloud)),
        ]
        card.buttons += [*shown.buttons, orders_button(who.id)]
        held = [Option(condition.name, condition.id) for condition in who.conditions]
        card.menus.insert(1, Menu("End a condition…", end_on_screen.id(who.id, aloud), held))
        switch = "Announce changes: on" if aloud else "Announce changes: off"
        card.buttons.append(Button(switch, open_screen.id(who_id, not aloud)))
    else:
        _overview(card, desk(table, ctx), aloud)
    card.buttons += _footing(who.id if who else _NOBODY, aloud)
    return card


def _footing(who: int, aloud: bool) -> list[Button]:
    """The buttons that end every screen. `who` is whoever is picked, or 0."""
    return [Button(REFRESH, open_screen.id(who, aloud))]


def _overview(card: Card, at: Desk, aloud: bool) -> None:
    now, said, buttons = at.status, [], []
    if now.moment:
        said.append(whose_turn(now.moment))
        buttons += for_moment(now.moment)
    elif at.can_start:
        buttons.append(Button("Start encounter", do_chore.id(aloud, "start"), "primary"))
    for call in now.calls[:1]:
        waiting = listed([who.name for who in call.waiting])
        said.append(f"😱 {bold(call.name or 'A horror')}: {waiting} to roll.")
        buttons.append(Button("Roll for the rest", do_chore.id(aloud, f"roll.{call.id}")))
    if now.prompts:
        said.append(f"🍀 {listed([prompt.who.name for prompt in now.prompts])} to test Luck.")
    if said:
        card.notes[:0] = said
    card.buttons[:0] = buttons
    # Third at the latest, since a card shows only three menus.
    card.menus.insert(2, do_menu(choose_errand.id(aloud), _errands(at, aloud)))


def _errands(at: Desk, aloud: bool, seen: int = 0, start: int = 0) -> dict[str, Errand]:
    do, ask = partial(do_chore.id, aloud), partial(ask_chore.id, aloud)
    return errands(at, do, ask, undo_on_screen.id(seen), start)


def _errand(tap: Tap, aloud: bool, name: str) -> Reply:
    found = _errands(desk(tap.table, tap.ctx), aloud, fingerprint(tap.table), tap.start).get(name)
    return on_errand(_again(tap, _NOBODY, aloud), found, open_screen.id(_NOBODY, aloud))


def _verbs(table: Table, who: Combatant, aloud: bool) -> list[Button]:
    hurtable = who.standing or not who.is_foe
    forms = [] if who.dead else [verb for verb in _FORMS if verb != "hurt" or hurtable]
    taps = []
    if who.kind != "character":
        taps.append("reveal" if who.hidden else "hide")
    if who.dead or not hurtable:
        taps.append("raise")
    else:
        taps.append("kill" if screen.only_drops(table, who) and not who.standing else "fell")
    taps.append("remove")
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
    if verb not in _FORMS:
        raise UnknownButton
    heading, label, example = _FORMS[verb]
    title = heading.format(name=name_of(tap.table, tap.ctx, who))
    return Reply(form=Form(title, do_on_screen.id(who, aloud, verb), label, example, limits.TEXT))


@moves("screen_do", refresh=_again)
def do_on_screen(tap: Tap, who: int, aloud: bool, verb: str) -> None:
    if verb not in screen.VERBS:
        raise UnknownButton
    screen.do(tap.table, tap.ctx, who, verb, tap.typed, aloud=aloud)


@moves("screen_end", refresh=_again)
def end_on_screen(tap: Tap, who: int, aloud: bool) -> None:
    screen.end_condition(tap.table, tap.ctx, who, tap.number, aloud=aloud)


@opens("screen_errand")
def choose_errand(tap: Tap, aloud: bool) -> Reply:
    return _errand(tap, aloud, tap.choice)


@opens("screen_type")
def ask_chore(tap: Tap, aloud: bool, chore: str) -> Reply:
    opened(tap.table, tap.ctx)
    if chore not in FORMS:
        raise UnknownButton
    title, label, example = FORMS[chore]
    return Reply(form=Form(title, do_chore.id(aloud, chore), label, example, limits.TEXT))


def _after_chore(tap: Tap, aloud: bool, chore: str) -> Card:
    """Monsters seldom come alone, so that menu stays."""
    again = _errand(tap, aloud, chore).private if chore == "summon" else None
    return again or _again(tap, _NOBODY, aloud)


@moves("screen_chore", more=_errand, refresh=_after_chore)
def do_chore(tap: Tap, aloud: bool, chore: str) -> None:
    carry_out(tap, chore)


@runs_flow("screen_undo")
async def undo_on_screen(flows: Flows, seen: int) -> None:
    await flows.undo(seen)
