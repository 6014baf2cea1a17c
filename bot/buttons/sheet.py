"""The sheet as a player's home: their turn, what waits for them, and a menu of all the rest."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.buttons.action import Tap, UnknownButton, moves, opens
from bot.buttons.acts import OFF_TURN
from bot.buttons.advancement import advance_these
from bot.buttons.auction import for_contest
from bot.buttons.characters import questions
from bot.buttons.gear import ask_items, new_items
from bot.buttons.homes import REFRESH, SHEET, Errand, do_menu, on_errand, sheet_id
from bot.buttons.log import open_log
from bot.buttons.luck import call_luck
from bot.buttons.menus import paged
from bot.buttons.orders import orders_button
from bot.buttons.spells import cast_button, spellbook
from bot.buttons.turns import for_moment, menus_for
from bot.layout import luck
from bot.layout.card import Button, Card, Menu, Option, Reply, SheetOf
from bot.layout.order import whose_turn
from bot.layout.sheet import written_out
from bot.layout.text import bold, escape, signed
from engine import limits
from engine.content.abilities import SKILLS, TITLES
from engine.content.items import Item
from engine.context import Context
from engine.errors import RuleError
from engine.events.characters import Sheet, Statistics, Stats
from engine.parsing import names
from engine.parsing.drains import SOURCES
from engine.rules import gear, handling, sanity, skill
from engine.rules.advancement import may_advance
from engine.rules.luck import luck as try_luck
from engine.rules.saves import save
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets
from engine.views.panels import Panel, item_holder, panel_of


@dataclass(frozen=True)
class _Verb:
    label: str
    move: Callable[[Table, Context, int, int], None]
    among: Callable[[Table, Combatant], list[Item]]
    about: str = ""


def _those(fits: Callable[[Item], object]) -> Callable[[Table, Combatant], list[Item]]:
    return lambda table, who: [item for item in who.items if fits(item)]


def _unequipped(table: Table, who: Combatant) -> list[Item]:
    own = who.items + [item for item in who.natural if item.wieldable]
    return [item for item in own if item.equippable and not item.equipped]


def _graspable(table: Table, who: Combatant) -> list[Item]:
    return [item for item in who.items if not (item.equipped or item.armour)]


def _usable(table: Table, who: Combatant) -> list[Item]:
    usable = (i for i in who.items if not (i.equippable or i.metal) and i.count != 0)
    return sorted(usable, key=lambda item: (item.supply != "provision", item.count is None))


def _not_fast(table: Table, who: Combatant) -> list[Item]:
    return [item for item in who.items if table.method == "inventory" and not item.fast]


def _below_the_top(table: Table, who: Combatant) -> list[Item]:
    return who.items[1:] if who.numbered_slots else []


_VERBS = {
    "equip": _Verb("Equip", handling.equip, _unequipped),
    "unequip": _Verb(
        "Put away", partial(handling.equip, remove=True), _those(lambda item: item.equipped)
    ),
    "grab": _Verb("Grab", handling.grab, _graspable, "Get it into your hand"),
    "use": _Verb("Use", handling.use, _usable),
    "drop": _Verb("Drop", gear.drop, lambda table, who: who.items),
    "take": _Verb("Pick up", gear.take, lambda table, who: table.ground[: -limits.GROUND - 1 : -1]),
    "discard": _Verb("Discard", gear.discard, lambda table, who: who.items, "Destroy it"),
    "fast": _Verb("Make Fast", gear.fast, _not_fast),
    "slow": _Verb("Out of Fast", partial(gear.fast, remove=True), _those(lambda item: item.fast)),
    "top": _Verb("Move to top", gear.order, _below_the_top, "Where it is easier to grab"),
}
_COMMON = ("equip", "use", "drop", "take")  # these have buttons too
_PLAIN_SKILL = 0
_CHECKS = (*SKILLS, *TITLES.values())


def sheet_card(sheet: Sheet, game: str, *, gm: bool, own: bool) -> Card:
    card, who = written_out(sheet, game), sheet.who
    card.sheet_of = SheetOf(who, gm)
    for condition in sheet.conditions:
        if gm and condition.row and condition.effects.gm_test:
            call = call_luck.id(who.id, condition.row)
            card.buttons.append(Button(f"Call Luck test: {condition.name}", call))
    if (gm or own) and who.colour is not None:
        card.buttons.append(Button("Add items", ask_items.id(who.id)))
    return card


def panel(table: Table, ctx: Context, ref: str | int | None) -> Card:
    seen = panel_of(table, ctx, ref)
    who = table[seen.sheet.who.id]
    card = sheet_card(seen.sheet, table.game, gm=seen.gm, own=seen.own)
    if not (seen.acts or seen.handles_items):
        return card
    card.prompts = [*seen.secret_prompts, *seen.prompts]
    if now := _now(seen):
        card.notes += ["", *now] if card.notes else now
    turn = _turn_buttons(seen)
    up = seen.moment and any(each.who.id == who.id for each in seen.moment.actors)
    # On their turn its controls are enough, and the Do… menu has the rest.
    card.buttons[:0] = [*_waiting_buttons(seen), *turn, *([] if up else _shortcuts(table, seen))]
    card.buttons += [orders_button(who.id)] if seen.acts else []
    card.buttons += _footing(who.id)
    if seen.moment and up and seen.acts:
        card.menus += [menu for menu in menus_for(seen.moment) if menu.options]
    card.menus += questions(sheets.whole(table, who))[: 2 - len(card.menus)] if seen.acts else []
    card.menus.append(do_menu(choose_errand.id(who.id), _errands(table, seen)))
    return card


def _footing(who: int) -> list[Button]:
    """The buttons that end every sheet."""
    return [Button(REFRESH, refresh_sheet.id(who))]


def _now(seen: Panel) -> list[str]:
    said = [whose_turn(seen.moment)] if seen.moment else []
    said += [luck.asked(prompt) for prompt in (*seen.secret_prompts, *seen.prompts)]
    for call in seen.calls:
        said.append(f"😱 {bold(call.name or 'A horror')} ({escape(call.drain)}): test your Sanity.")
    if seen.contest:
        said.append("💪 An auction waits for your bid.")
    return said


def _turn_buttons(seen: Panel) -> list[Button]:
    """Only on their own turn, or between turns: a sheet should not end someone else's."""
    moment, who = seen.moment, seen.sheet.who.id
    if not (moment and seen.acts):
        return []
    if any(each.who.id == who for each in moment.actors):
        return [button for button in for_moment(moment) if button.id != sheet_id(who)]
    waited_for = any(each.id == who for each in moment.held_for or ())
    return for_moment(moment) if moment.phase in ("between", "declared") or waited_for else []


def _waiting_buttons(seen: Panel) -> list[Button]:
    buttons = for_contest(seen.contest) if seen.contest else []
    for call in seen.calls[:1]:
        buttons.append(Button("Test Sanity", face_horror.id(seen.sheet.who.id, call.id), "primary"))
    return buttons


def _shortcuts(table: Table, seen: Panel) -> list[Button]:
    who, buttons = table[seen.sheet.who.id], []
    if seen.acts and may_advance(table, who):
        buttons.append(Button("Get better", advance_these.id(who.id), "primary"))
    if seen.acts and seen.may_cast:
        buttons.append(cast_button(who.id))
    for name in _COMMON if seen.handles_items else ():
        if _VERBS[name].among(table, who):
            buttons.append(Button(_VERBS[name].label, choose_item.id(who.id, name)))
    return buttons


def _errands(table: Table, seen: Panel, start: int = 0) -> dict[str, Errand]:
    who, stats = table[seen.sheet.who.id], seen.sheet.stats
    found: dict[str, Errand] = {}
    if seen.acts and stats:
        found |= _tests(seen.sheet, stats, start)
    if seen.acts and seen.may_cast:
        found["cast"] = Errand("Cast")
    for name, verb in _VERBS.items():
        if seen.handles_items and (items := verb.among(table, who)):
            found[name] = Errand(verb.label, verb.about, [_item_menu(who.id, name, items, start)])
    if seen.handles_items:
        found["add"] = Errand("Add items", "Type or paste a list")
    found["log"] = Errand("Catch up", "The log", buttons=[Button("Read the log", open_log.id())])
    return found


def _tests(sheet: Sheet, stats: Stats, start: int) -> dict[str, Errand]:
    who, found = sheet.who.id, {}
    if stats.skill is not None:
        options = [Option(f"Skill {stats.skill}", _PLAIN_SKILL, "With no advanced skill")]
        options += [
            Option(f"{name} {rank}", names.tag(name))
            for name, rank in stats.skills
            if name not in stats.spells
        ]
        menu = Menu("Which skill?", roll_skill.id(who), paged(options, start))
        found["skill"] = Errand("Test a skill", menus=[menu])
    if stats.fifth:
        checks = Menu("Which check?", roll_check.id(who), _checks(stats.fifth))
        found["check"] = Errand("Make a check", "A skill or an ability", [checks])
        saves = [Option(title, ability) for ability, title in TITLES.items()]
        found["save"] = Errand("Make a save", menus=[Menu("Which save?", roll_save.id(who), saves)])
    if stats.luck:
        spend = Button("Test Luck", roll_luck.id(who), "primary")
        found["luck"] = Errand("Test Luck", "It costs 1 Luck, pass or fail", buttons=[spend])
    if stats.sanity or sheet.veiled:
        sources = [Option(source, source, drain) for source, drain in SOURCES.items()]
        menu = Menu("The source of the horror", roll_sanity.id(who), sources)
        found["sanity"] = Errand("Test Sanity", menus=[menu])
    return found


def _checks(fifth: Statistics) -> list[Option]:
    """Those on the sheet come first."""
    trained = dict(fifth.skills)
    ordered = sorted(_CHECKS, key=lambda name: name not in trained)
    return [Option(f"{n} {signed(trained[n])}" if n in trained else n, n) for n in ordered]


def _item_menu(who: int, verb: str, items: list[Item], start: int) -> Menu:
    options = {
        item.tag: Option(
            item.name if item.count is None else f"{item.name} ×{item.count}",
            item.tag,
            ", ".join(item.traits),
        )
        for item in items
    }
    shown = paged(list(options.values()), start)
    return Menu(f"{_VERBS[verb].label}: which?", handle_item.id(who, verb), shown)


def _errand(tap: Tap, who_id: int, name: str) -> Reply:
    seen = panel_of(tap.table, tap.ctx, item_holder(tap.table, tap.ctx, who_id).id)
    errand = _errands(tap.table, seen, tap.start).get(name)
    return on_errand(_again(tap, who_id), errand, refresh_sheet.id(who_id))


def _items(tap: Tap, who_id: int, name: str) -> Reply:
    _verb(name)
    return _errand(tap, who_id, name)


def _again(tap: Tap, who: int, *_: object) -> Card:
    return panel(tap.table, tap.ctx, who)


def _name(tap: Tap, who: int) -> str:
    return item_holder(tap.table, tap.ctx, who).name


def _verb(name: str) -> _Verb:
    if name not in _VERBS:
        raise UnknownButton
    return _VERBS[name]


@opens(SHEET)
def show_sheet(tap: Tap, who: int) -> Card:
    return panel(tap.table, tap.ctx, who)


@opens("gear")
def choose_item(tap: Tap, who: int, verb: str) -> Reply:
    return _items(tap, who, verb)


@opens("pick_up")
def pick_up(tap: Tap) -> Reply:
    """From a public card, for whoever taps it."""
    if not tap.table.ground:
        raise RuleError("There is nothing on the ground now.")
    who = panel_of(tap.table, tap.ctx, None).sheet.who.id
    return replace(_items(tap, who, "take"), in_place=False)


@moves("handle", more=_items, refresh=_again)
def handle_item(tap: Tap, who: int, verb: str) -> None:
    _verb(verb).move(tap.table, tap.ctx, tap.number, who)


@opens("sheet_again")
def refresh_sheet(tap: Tap, who: int) -> Reply:
    return Reply(private=_again(tap, who), in_place=True)


@opens("sheet_do")
def choose_errand(tap: Tap, who: int) -> Reply:
    if tap.choice == "add":
        return new_items(tap.table, tap.ctx, who)
    if tap.choice == "cast":
        book = spellbook(tap, OFF_TURN, who).menus
        return on_errand(_again(tap, who), Errand("Cast", menus=book), refresh_sheet.id(who))
    return _errand(tap, who, tap.choice)


@moves("sheet_skill", more=lambda tap, who: _errand(tap, who, "skill"), refresh=_again)
def roll_skill(tap: Tap, who: int) -> None:
    stats = panel_of(tap.table, tap.ctx, who).sheet.stats
    known = {names.tag(name): name for name, _ in (stats.skills if stats else ())}
    if tap.number != _PLAIN_SKILL and tap.number not in known:
        raise RuleError("That skill is no longer on the sheet. Tap **Back**.")
    skill.skill(tap.table, tap.ctx, known.get(tap.number), None, _name(tap, who))


@moves("sheet_check", refresh=_again)
def roll_check(tap: Tap, who: int) -> None:
    skill.skill(tap.table, tap.ctx, tap.choice, None, _name(tap, who))


@moves("sheet_save", refresh=_again)
def roll_save(tap: Tap, who: int) -> None:
    if tap.choice not in TITLES:
        raise UnknownButton
    save(tap.table, tap.ctx, tap.choice, who=_name(tap, who))


@moves("sheet_luck", refresh=_again)
def roll_luck(tap: Tap, who: int) -> None:
    try_luck(tap.table, tap.ctx, _name(tap, who))


@moves("sheet_sanity", refresh=_again)
def roll_sanity(tap: Tap, who: int) -> None:
    sanity.sanity(tap.table, tap.ctx, tap.choice, who)


@moves("sheet_face", refresh=_again)
def face_horror(tap: Tap, who: int, horror: int) -> None:
    waiting = panel_of(tap.table, tap.ctx, item_holder(tap.table, tap.ctx, who).id).calls
    if not any(call.id == horror for call in waiting[:1]):
        raise RuleError("That test is no longer waiting. Tap **Refresh**.")
    sanity.sanity(tap.table, tap.ctx, None, who)
