"""The buttons and menus that offer the next legal action."""

from collections.abc import Iterable, Sequence

from bot.cards.card import Button, Card, Menu, Option, custom_id
from bot.cards.message import OPTIONS
from engine.events.auction import Contest
from engine.events.base import Person
from engine.events.box import Unsprung
from engine.events.conditions import Affliction
from engine.events.sanity import Call
from engine.events.turns import Moment
from engine.state.table import HEAD

WALL = 0
WINDOW_HEIGHTS = (2, 4, 6, 8, 10, 12, 16, 20, 30, 40)


def draw(stamp: int) -> Button:
    return Button("Draw", custom_id("draw", stamp), "primary")


def for_moment(moment: Moment) -> list[Button]:
    stamp = moment.stamp
    if moment.phase == "declare":
        awaited, key = moment.actors[0], (moment.encounter, moment.round)
        buttons = [
            Button("Declare", custom_id("ask_declare", *key, 0, 0), "primary"),
            Button("Declare magic", custom_id("ask_declare", *key, 1, 0)),
        ]
        if awaited.group:
            buttons.append(Button("Declare for the group", custom_id("ask_declare", *key, 0, 1)))
        return [*buttons, Button("Pass", custom_id("draw", stamp))]
    offered = [
        (moment.can_attack, Button("Attack", custom_id("targets", stamp))),
        (moment.can_delay, Button("Delay", custom_id("delay", stamp))),
        (moment.can_attack, Button("Aim", custom_id("aim", stamp))),
    ]
    return [draw(stamp), *(button for legal, button in offered if legal)]


def people(placeholder: str, menu_id: str, among: Sequence[Person], start: int = 0) -> Menu:
    return Menu(placeholder, menu_id, paged([Option(who.name, who.id) for who in among], start))


def paged(options: list[Option], start: int) -> list[Option]:
    """One menu's worth. A negative value asks for the page that starts there."""
    if len(options) - start <= OPTIONS:
        return options[start:]
    end = start + OPTIONS - 1
    return [*options[start:end], Option(f"{len(options) - end} more…", -end)]


def who_acts(moment: Moment, start: int = 0) -> Menu:
    return people("GM: who acts?", custom_id("pick", moment.stamp), moment.candidates, start)


def for_call(call: Call, *, named: bool = False, withdrawable: bool = False) -> list[Button]:
    which = f": {call.name or call.drain}" if named else ""
    buttons = [
        Button(f"Test Sanity{which}", custom_id("face", call.id), "primary"),
        Button(f"Roll for the rest{which}", custom_id("rest_roll", call.id)),
        Button(f"Withdraw{which}", custom_id("withdraw", call.id)),
    ]
    return buttons if withdrawable else buttons[:2]


def for_contest(contest: Contest) -> list[Button]:
    bid = Button("Bid", custom_id("bids", contest.id), "primary")
    return [bid] if contest.sealed else [bid, Button("Yield", custom_id("yield", contest.id))]


def flights(who: Person, conditions: Iterable[Affliction]) -> list[Menu]:
    options = [
        Option("At the wall", WALL, "Club damage each turn"),
        *(Option(f"Through a window, {m} m up", m, f"{m // 2}d6 damage") for m in WINDOW_HEIGHTS),
    ]
    return [
        Menu(f"GM: where does {who.name} run?", custom_id("flight", condition.id), options)
        for condition in conditions
        if condition.flight == "undecided"
    ]


def offer_to_spring(card: Card, box: Unsprung) -> None:
    spring = custom_id("spring", box.id)
    if box.openers:
        question = "Who opened the box?" if box.row == HEAD else "Who breaks the wax?"
        card.menus.append(people(question, spring, box.openers))
    else:
        card.buttons.append(Button("Break the wax", spring, "danger"))
