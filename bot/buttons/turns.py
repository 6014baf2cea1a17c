"""The turn card's controls."""

from dataclasses import replace

from bot.buttons import playing
from bot.buttons.action import Stamp, Tap, moves, opens
from bot.buttons.attack import choose_target, seize_button, take_aim
from bot.buttons.declare import ask_declare_for
from bot.buttons.homes import sheet_id
from bot.buttons.menus import people
from bot.buttons.spells import cast_button
from bot.layout.card import Button, Card, Menu, Reply
from bot.layout.order import PLACES_SHOWN, place_lines
from bot.layout.text import bold, escape
from engine.acts.kinds import GetUp
from engine.context import Context
from engine.errors import RuleError
from engine.events.turns import Chance, Moment
from engine.rules import encounter, permits, turns
from engine.state.table import Table
from engine.views import sheets
from engine.views.turns import moment

_PLACES_A_PAGE = 30


def draw(stamp: int) -> Button:
    return Button("Draw", next_turn.id(stamp), "primary")


def for_moment(moment: Moment) -> list[Button]:
    """The first is the likeliest next step, and does all of it."""
    first = first_buttons(moment)
    riding = [_seize(moment, chance) for chance in moment.chances]
    if _is_stopped(moment):
        others = [draw(moment.stamp)] if moment.held_for is None else []
    else:
        others = _moves(moment)
    if moment.interloping and not _is_stopped(moment):
        others.append(Button("GM: legendary action", playing.interlope.id(moment.stamp)))
    if len(moment.order.places) > PLACES_SHOWN:
        others.append(Button("Whole list", whole_order.id(0)))
    rest = [Button(each.label, each.id) for each in others] if first else others
    taken = {button.id for button in first}
    return [*first, *(button for button in (*rest, *riding) if button.id not in taken)]


def next_buttons(moment: Moment) -> list[Button]:
    """The few that are worth repeating on a card about something else."""
    first, plain = first_buttons(moment), draw(moment.stamp)
    if moment.phase == "between" and not _is_stopped(moment):
        return [plain]
    return [*first, replace(plain, style="secondary")] if first else [plain]


def first_buttons(moment: Moment) -> list[Button]:
    stamp = moment.stamp
    if moment.foes_beaten or moment.party_beaten:
        return [end_button(moment.encounter)]
    if moment.held_for is not None:
        lucky = [each for each in moment.chances if each.pressing]
        seizes = [replace(_seize(moment, chance), style="primary") for chance in lucky]
        passing = "GM: play on" if not lucky else "Take the hit" if lucky[0].about else "Keep Luck"
        return [*seizes, Button(passing, playing.play_on.id(stamp))]
    if moment.stalled:
        return [Button("Play on", playing.play_on.id(stamp), "primary")]
    several = len(moment.pending) > 1
    buttons = [playing.button(stamp, choice, named=several) for choice in moment.likeliest]
    if moment.candidates or any(who.colour is None for who in moment.pending):
        buttons.append(Button("Play it", playing.play_it.id(stamp), "primary"))
        buttons.append(Button("Choose…", playing.choose.id(stamp)))
    elif not (moment.pending or moment.prompts):
        buttons.append(Button("Next turn", playing.play_on.id(stamp), "primary"))
    return buttons


def menus_for(moment: Moment) -> list[Menu]:
    if moment.phase == "enemies":
        return [who_acts(moment)]
    return [playing.menu(moment.stamp, moment.choices, named=len(moment.pending) > 1)]


def offer_of_auto(moment: Moment, enemy_turns: str) -> list[Button]:
    if enemy_turns == "auto" or moment.party_beaten:
        return []
    return [Button("Always play enemies", playing.always.id(moment.stamp))]


def end_button(encounter_id: int) -> Button:
    return Button("End encounter", end_encounter.id(encounter_id), "primary")


def _seize(moment: Moment, chance: Chance) -> Button:
    alike = [c for c in moment.chances if (c.who, c.kind) == (chance.who, chance.kind)]
    name = f"{chance.who.name} → {chance.target}" if alike[1:] else chance.who.name
    return seize_button(chance.opening, name, chance.kind, chance.about)


def _moves(moment: Moment) -> list[Button]:
    stamp = moment.stamp
    if moment.phase == "declare":
        awaited, key = moment.actors[0], (moment.encounter, moment.round, moment.actors[0].who.id)
        buttons = [
            Button("Declare", ask_declare_for.id(*key, False, False), "primary"),
        ]
        # An enemy's spells are secret, and someone veiled may have one that the table has not seen.
        if moment.has_spells or awaited.who.colour is None or awaited.veiled:
            buttons.append(Button("Declare magic", ask_declare_for.id(*key, True, False)))
        if awaited.group:
            buttons.append(Button("Declare for the group", ask_declare_for.id(*key, False, True)))
        return [*buttons, Button("Pass", next_turn.id(stamp)), *_gear(moment)]
    rises_first = any(isinstance(choice.act, GetUp) for choice in moment.likeliest)
    offered = [
        (moment.can_attack, Button("Attack", choose_target.id(stamp))),
        (moment.can_cast, cast_button(0, stamp)),
        (moment.can_rise and not rises_first, Button("Get up", get_up.id(stamp))),
        (moment.can_delay, Button("Delay", delay.id(stamp))),
        (moment.can_aim, Button("Aim", take_aim.id(stamp))),
        (moment.has_special, Button("GM: special", show_special.id(stamp))),
    ]
    return [draw(stamp), *(button for legal, button in offered if legal), *_gear(moment)]


def _gear(moment: Moment) -> list[Button]:
    """Someone veiled may have a test waiting on their sheet. Their button is there regardless."""
    bearers = [
        sheet for sheet in moment.actors if sheet.veiled or (sheet.stats and sheet.stats.items)
    ]
    buttons = []
    for sheet in bearers[:3]:
        label = "Sheet" if sheet.veiled else "Gear"
        label = f"{label}: {sheet.who.name}" if moment.actors[1:] else label
        buttons.append(Button(label, sheet_id(sheet.who.id)))
    return buttons


def who_acts(moment: Moment, start: int = 0) -> Menu:
    return people("GM: who acts?", pick.id(moment.stamp), moment.candidates, start)


def more_enemies(table: Table, ctx: Context, stamp: int, start: int) -> Card:
    permits.pick_who_acts(table, ctx)
    return Card("More enemies", menus=[who_acts(moment(table), start)])


@moves("draw", bare=True, of_play=True)
def next_turn(tap: Tap, stamp: Stamp) -> None:
    turns.draw(tap.table, tap.ctx, stamp)


@moves("anyway")
def draw_anyway(tap: Tap, stamp: Stamp) -> None:
    turns.draw(tap.table, tap.ctx, stamp, anyway=True)


@moves("rise", of_play=True)
def get_up(tap: Tap, stamp: Stamp) -> None:
    turns.get_up(tap.table, tap.ctx, stamp)


@moves("delay", of_play=True)
def delay(tap: Tap, stamp: Stamp) -> None:
    turns.delay(tap.table, tap.ctx, stamp)


@moves("pick", more=lambda tap, stamp: more_enemies(tap.table, tap.ctx, stamp, tap.start))
def pick(tap: Tap, stamp: Stamp) -> None:
    turns.pick(tap.table, tap.ctx, stamp, tap.number)


@opens("special")
def show_special(tap: Tap, stamp: Stamp) -> Card:
    permits.see_specials(tap.table, tap.ctx)
    card = Card()
    for who in (each for each in tap.table.actors if each.is_foe):
        stats = sheets.whole(tap.table, who, gm=True).stats
        said = ". ".join(filter(None, (*(stats.applied if stats else ()), who.special)))
        card.lines.append(f"{bold(who.name)}: {escape(said or 'none')}")
    return card


@moves("end", of_play=True)
def end_encounter(tap: Tap, encounter_id: int) -> None:
    if tap.table.encounter is None or tap.table.encounter.id != encounter_id:
        raise RuleError("That encounter is over.")
    encounter.end(tap.table, tap.ctx)


@opens("order")
def whole_order(tap: Tap, page: int) -> Reply:
    """Page 0 is the first too, as a new card."""
    now, start = moment(tap.table), max(page - 1, 0) * _PLACES_A_PAGE
    places = now.order.places
    card = Card(
        f"Round {now.round}", place_lines(places[start : start + _PLACES_A_PAGE], now.method)
    )
    if page > 1:
        card.buttons.append(Button("Earlier", whole_order.id(page - 1)))
    if start + _PLACES_A_PAGE < len(places):
        card.buttons.append(Button("Later", whole_order.id(max(page, 1) + 1)))
    return Reply(private=card, in_place=page > 0)


def _is_stopped(moment: Moment) -> bool:
    over = moment.foes_beaten or moment.party_beaten
    return over or moment.held_for is not None or moment.stalled
