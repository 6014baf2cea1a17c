"""The turn card, and the rest of the turn cycle."""

from bot.buttons import madness, turns
from bot.cards.render import Backdrop, says, shows
from bot.layout import luck, text
from bot.layout.card import Card, line, merge
from bot.layout.order import declared, order_lines
from bot.layout.text import bold, dotted, escape, listed, token
from engine.events.characters import Sheet
from engine.events.turns import (
    Arrival,
    Arrived,
    Delayed,
    Moment,
    Now,
    Passed,
    RoundEnded,
    SpecialRecalled,
    StoppedShort,
    TookAim,
    WentLast,
)
from engine.parsing import names
from engine.state.encounter import MethodName

METHODS: dict[MethodName, str] = {
    "bag": "Token bag",
    "list": "Numbered list",
    "divining": "Divining",
    "pool": "Dice pool",
    "inventory": "Inventory initiative",
    "clockwork": "Clockwork",
}
_ARRIVALS: dict[Arrival, str] = {
    "tokens": "{names} can act this round: their tokens are in.",
    "shared": "{names} can act this round, on any enemy token.",
    "with_ranger": "{names} can act this round, on the ranger's first token.",
    "rolled": "{names} rolled for a place, and can act this round.",
    "round_start": "{names} will roll with everyone at the next draw, and can act this round.",
    "next_round": "{names} can act from the next round.",
    "declare": "{names} can declare, and act this round.",
    "order": "{names} can act this round, in IV order among those still to come.",
    "placed": "{names} can act this round, at their place in the order.",
}
NO_ENEMY_STANDS = "No enemy stands. The GM can end the encounter."
_PRESSING = {
    "tie": "A pass wins the tie with {}. The test costs 1 Luck.",
    "harder": "A pass fells {}. The test costs 1 Luck.",
    "parry": "It turns the blow with which {} felled them.",
}
_ACTORS_SHOWN = 6


@shows(Now)
def _now(event: Now, at: Backdrop) -> Card:
    return moment_card(event.moment, at)


def moment_card(moment: Moment, at: Backdrop) -> Card:
    if moment.held_for is not None or moment.stalled:
        return _stopped(moment, at)
    begun = 0 < len(moment.pending) < len(moment.actors)  # some of a tie have acted
    people = list(moment.pending) if begun else [sheet.who for sheet in moment.actors]
    called = listed([who.name for who in people], most=3)
    marks = "".join(dict.fromkeys(token(who.colour) for who in people[:3]))
    card = Card(
        colour=text.colour_of(people[0]) if people else None,
        footer=_footer(moment),
        pings=at.players_of(*people),
        buttons=turns.for_moment(moment),
        menus=turns.menus_for(moment),
        prompts=list(moment.prompts),
        rank=1,
    )
    if moment.phase == "turn":
        card.title = f"{marks} {names.possessive(called)} turn"
        for sheet in [each for each in moment.actors if each.who in people][:_ACTORS_SHOWN]:
            card.notes += _actor(sheet, moment, at)
            card.menus += madness.flights(sheet.who, sheet.conditions)
        card.notes += [luck.asked(prompt) for prompt in moment.prompts]
        if len({who.owner for who in people}) > 1:
            card.notes.append("*A tie: draw when all have acted.*")
        card.notes += moment.reminders
    elif moment.phase == "enemies":
        card.title, card.colour, card.pings = "🔴 Enemies' turn", text.RED, list(at.gms)
    elif moment.phase == "declare":
        card.title = f"{marks} {called} to declare"
        card.notes.append("Say what you will do. The slowest declare first.")
        card.notes += _orders(moment.actors[0])
    elif moment.phase == "declared":
        card.title, card.pings = "Everyone has declared", list(at.gms)
        card.notes.append("Draw to resolve, from the top down.")
    if moment.phase == "enemies" or any(who.colour is None for who in moment.pending):
        card.buttons += turns.offer_of_auto(moment, at.settings.enemy_turns)
    if moment.foes_beaten:
        card.notes.append(NO_ENEMY_STANDS)
    card.notes += order_lines(moment.order, moment.method)
    return card


def after_a_run(moment: Moment, usual: Card) -> Card:
    """A new card, since the log still reads the moment's `usual` one."""
    if moment.foes_beaten or moment.party_beaten:
        title = "🏆 No enemy stands" if moment.foes_beaten else "☠️ None of the party stands"
        buttons = turns.for_moment(moment)
        return Card(title, colour=text.GOLD, footer=_footer(moment), buttons=buttons)
    card = merge([usual])
    card.title = card.title or "The next turn is yet to be drawn"
    return card


def _stopped(moment: Moment, at: Backdrop) -> Card:
    """A run has stopped, and it is nobody's turn to act."""
    card = Card(colour=text.GREY, footer=_footer(moment), buttons=turns.for_moment(moment), rank=1)
    if moment.held_for is None:
        card.title = "⏸️ That is enough turns in one go"
    elif moment.held_for:
        reaction = next((each.about for each in moment.chances if each.pressing), "")
        offer = f"🛡️ {escape(reaction)}" if reaction else "🍀 Luck"
        card.title = f"{offer} for {listed([who.name for who in moment.held_for], most=3)}?"
        card.pings, card.prompts = at.players_of(*moment.held_for), list(moment.prompts)
        card.notes = [luck.asked(prompt) for prompt in moment.prompts]
        for chance in (each for each in moment.chances if each.pressing):
            card.notes.append(_PRESSING[chance.kind].format(escape(chance.target)))
    else:
        card.title = "Waiting for the GM"
    return card


def _footer(moment: Moment) -> str:
    coming = moment.next_method != moment.method
    return dotted(
        f"Round {moment.round}", coming and f"next round: {METHODS[moment.next_method].lower()}"
    )


def _actor(sheet: Sheet, moment: Moment, at: Backdrop) -> list[str]:
    name = f"{bold(sheet.who.name)}: " if len(moment.actors) > 1 else ""
    vitals = text.vitals(sheet, at.game)
    lines = [name + (vitals if name else vitals[:1].upper() + vitals[1:])]
    panicking = any(p.who == sheet.who and p.reason == "panic" for p in moment.prompts)
    for condition in sheet.conditions:
        # The Luck prompt below explains panic, so its rule is not repeated here.
        asked = panicking and condition.effects.turn_test == "panic"
        lines.append(text.described(condition, with_rule=not asked))
    lines += _orders(sheet)
    if sheet.aiming:
        lines.append("🎯 Aiming: a ranged attack rolls twice.")
    if sheet.burden != "unburdened":
        lines.append(name + text.burden(sheet.burden, ordered=sheet.ordered, uses_iv=sheet.uses_iv))
    for place in moment.order.places if moment.method == "inventory" else ():
        if place.standing == "now":
            said = (
                f"Declared: {declared(place)}" if place.action else "Nothing declared: act freely."
            )
            lines.append(said)
    return lines


@shows(RoundEnded)
def _round_ended(event: RoundEnded, at: Backdrop) -> Card:
    card = Card(f"⚫ End of round {event.number}", colour=text.GREY, rank=2)
    if event.empty:
        card.notes.append("Nobody acted. An empty round is normal: draw again.")
    return card


@shows(Passed)
def _passed(event: Passed, at: Backdrop) -> Card:
    if event.name is None:
        if event.reason == "nobody":
            return line("🔴 An enemy token is passed over: no enemy stands.")
        return line("🔴 An enemy token is passed over: every enemy is losing turns.")
    if event.reason == "spent":
        return line(f"{bold(event.name)}'s extra token is spent: no turn.")
    if event.cause:
        return line(f"{bold(event.name)} loses a turn to {escape(event.cause)}.")
    return line(f"{bold(event.name)} loses a turn.")


@shows(Arrived)
def _arrived(event: Arrived, at: Backdrop) -> Card:
    return line(_ARRIVALS[event.when].format(names=listed(event.names, most=4)))


says(TookAim, "🎯 {name} takes aim. Next turn, a ranged attack rolls twice and keeps the better.")
says(Delayed, "{name} delays. The token goes back.", "{name} delay. The token goes back.")
says(
    WentLast,
    "{name} delays until the others have acted.",
    "{name} delay until the others have acted.",
)


says(SpecialRecalled, "{name}'s special: {detail}")


def _orders(sheet: Sheet) -> list[str]:
    return [f"📜 Orders: {escape(sheet.orders)}"] if sheet.orders else []


says(StoppedShort, "That is a great many lost turns. Draw again to go on.")
