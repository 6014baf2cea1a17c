"""The turn card, and the rest of the turn cycle."""

from bot.cards import controls, text, trials
from bot.cards.card import Card, line
from bot.cards.render import Setting, shows
from bot.cards.text import bold, dotted, escape, listed, plural, token, verb
from engine.data.madness import ROWS
from engine.events.characters import Sheet
from engine.events.declare import Declared, Resorted
from engine.events.encounter import EncounterEnded, EncounterStarted, MethodChanged
from engine.events.turns import Arrival, Arrived, Moment, Now, Order, OrderLine, Passed, RoundEnded
from engine.parsing import names
from engine.state.encounter import MethodName

METHODS: dict[MethodName, str] = {
    "bag": "Token bag",
    "list": "Numbered list",
    "divining": "Divining",
    "pool": "Dice pool",
    "inventory": "Inventory initiative",
}
_ARRIVALS: dict[Arrival, str] = {
    "tokens": "can act this round: their tokens are in.",
    "shared": "can act this round, on any enemy token.",
    "with_ranger": "can act this round, on the ranger's first token.",
    "rolled": "rolled for a place, and can act this round.",
    "round_start": "will roll with everyone at the next draw, and can act this round.",
    "next_round": "can act from the next round.",
    "declare": "can declare, and act this round.",
    "order": "can act this round, in IV order among those still to come.",
}
NO_ENEMY_STANDS = "No enemy stands. The GM can `/encounter end`."
_TOKENS_SHOWN = 14
_PLACES_SHOWN = 16
_ACTORS_SHOWN = 6


@shows(Now)
def _now(event: Now, at: Setting) -> Card:
    return moment_card(event.moment, at)


def moment_card(moment: Moment, at: Setting) -> Card:
    people = [sheet.who for sheet in moment.actors]
    called = listed([who.name for who in people], most=3)
    marks = "".join(dict.fromkeys(token(who.colour) for who in people[:3]))
    card = Card(
        colour=text.colour_of(people[0]) if people else None,
        footer=_footer(moment),
        pings=at.players_of(*people),
        buttons=controls.for_moment(moment),
        prompts=list(moment.prompts),
        rank=1,
    )
    if moment.phase == "turn":
        many = len(people) > 3 or (moment.actors[-1].kind == "mob" and called.endswith("s"))
        card.title = f"{marks} {called}' turn" if many else f"{marks} {called}'s turn"
        for sheet in moment.actors[:_ACTORS_SHOWN]:
            card.notes += _actor(sheet, moment, at)
            card.menus += controls.flights(sheet.who, sheet.conditions)
        card.notes += [trials.asked(prompt) for prompt in moment.prompts]
        if len({who.owner for who in people}) > 1:
            card.notes.append("*A tie: draw when all have acted.*")
        if at.game == "5e" and any(sheet.kind == "character" for sheet in moment.actors):
            card.notes.append("*One levelled spell per turn.*")
    elif moment.phase == "enemies":
        card.title, card.colour, card.pings = "🔴 Enemies' turn", text.RED, list(at.gms)
        card.notes.append("The GM picks any enemy to act.")
        card.menus.append(controls.who_acts(moment))
    elif moment.phase == "declare":
        card.title = f"{marks} {called} to declare"
        card.notes.append("Say what you will do. The slowest declare first.")
    elif moment.phase == "declared":
        card.title, card.pings = "Everyone has declared", list(at.gms)
        card.notes.append("Draw to resolve, from the top down.")
    if moment.foes_beaten:
        card.notes.append(NO_ENEMY_STANDS)
    card.notes += _order(moment.order, moment.method)
    return card


def _footer(moment: Moment) -> str:
    coming = moment.next_method != moment.method
    return dotted(
        f"Round {moment.round}", coming and f"next round: {METHODS[moment.next_method].lower()}"
    )


def _actor(sheet: Sheet, moment: Moment, at: Setting) -> list[str]:
    name = f"{bold(sheet.who.name)}: " if len(moment.actors) > 1 else ""
    vitals = text.vitals(sheet, at.game)
    lines = [name + (vitals if name else vitals[:1].upper() + vitals[1:])]
    panicking = any(p.who == sheet.who and p.reason == "panic" for p in moment.prompts)
    for condition in sheet.conditions:
        # Panic's prompt, just below, says all that its rule does.
        asked = panicking and condition.row and ROWS[condition.row].effects.turn_test == "panic"
        lines.append(text.described(condition, with_rule=not asked))
    if sheet.kind == "mob" and at.game == "5e":
        lines.append("The mob has advantage on every attack.")
    if sheet.aiming:
        lines.append("🎯 Aiming: a ranged attack rolls twice.")
    if sheet.burden != "unburdened":
        lines.append(text.BURDENS[sheet.burden])
    for place in moment.order.places if moment.method == "inventory" else ():
        if place.standing == "now":
            said = (
                f"Declared: {_action(place)}" if place.action else "Nothing declared: act freely."
            )
            lines.append(said)
    return lines


def _order(order: Order, method: MethodName) -> list[str]:
    if order.left is not None:
        earlier = "… " if len(order.drawn) > _TOKENS_SHOWN else ""
        drawn = " ".join(token(colour) for colour in order.drawn[-_TOKENS_SHOWN:])
        if not drawn:
            return [f"{plural(order.left, 'token')} in the bag, End of Round included"]
        return [f"Drawn {earlier}{drawn} · {order.left:,} left in the bag"]
    places = order.places
    now = next((index for index, place in enumerate(places) if place.standing == "now"), 0)
    start = max(min(now - _PLACES_SHOWN // 3, len(places) - _PLACES_SHOWN), 0)
    later = len(places) - start - _PLACES_SHOWN
    return [
        *([""] if places else []),
        *([f"*… {start:,} above*"] if start else []),
        *(_place(place, method) for place in places[start : start + _PLACES_SHOWN]),
        *([f"*… {later:,} below*"] if later > 0 else []),
    ]


def _place(place: OrderLine, method: MethodName) -> str:
    label = f"`{'IV ' if method == 'inventory' else ''}{text.number(place.number)}`"
    called = text.counted(place.names, most=6)
    said = f": {_action(place, 60)}" if place.action else ""
    if place.standing == "now":
        return f"{label} **{called}** ◀"
    if place.standing == "done":
        return f"{label} ~~{called}~~"
    return f"{label} {called}{' (no action)' if place.standing == 'out' else said}"


def _action(place: OrderLine, most: int | None = None) -> str:
    action = place.action or ""
    if most and len(action) > most:
        action = action[:most].rstrip() + "…"
    return ("✨ " if place.magic else "") + escape(action) + (" (magic)" if place.magic else "")


@shows(EncounterStarted)
def _started(event: EncounterStarted, at: Setting) -> Card:
    allies = names.listed([text.named(who) for who in event.allies], most=12)
    foes = f"🔴 {listed(event.foes, most=12)}" if event.foes else ""
    rules = dotted(METHODS[event.method], "5e" if event.game == "5e" else "Troika!")
    lines = [part for part in (rules, allies, foes) if part]
    return Card("⚔️ The encounter begins", lines, colour=text.GOLD, rank=2)


@shows(EncounterEnded)
def _ended(event: EncounterEnded, at: Setting) -> Card:
    card = Card("The encounter is over", colour=text.GOLD)
    if event.rounds:
        card.lines.append(f"It lasted {plural(event.rounds, 'round')}.")
    if event.removed:
        card.lines.append(f"Gone from the table: {listed(event.removed)}.")
    return card


@shows(MethodChanged)
def _method(event: MethodChanged, at: Setting) -> Card:
    if event.begins:
        return line(f"Round {event.from_round} uses the new method: **{METHODS[event.method]}**.")
    return line(f"From the next round (round {event.from_round}): **{METHODS[event.method]}**.")


@shows(RoundEnded)
def _round_ended(event: RoundEnded, at: Setting) -> Card:
    card = Card(f"⚫ End of round {event.number}", colour=text.GREY, rank=2)
    if event.empty:
        card.notes.append("Nobody acted. An empty round is normal: draw again.")
    return card


@shows(Passed)
def _passed(event: Passed, at: Setting) -> Card:
    if event.name is None:
        why = "no enemy stands" if event.reason == "nobody" else "every enemy is losing turns"
        return line(f"🔴 An enemy token is passed over: {why}.")
    if event.reason == "spent":
        return line(f"{bold(event.name)}'s extra token is spent: no turn.")
    return line(f"{bold(event.name)} loses a turn to {escape(event.cause)}.")


@shows(Arrived)
def _arrived(event: Arrived, at: Setting) -> Card:
    return line(f"{listed(event.names, most=4)} {_ARRIVALS[event.when]}")


@shows(Declared)
def _declared(event: Declared, at: Setting) -> Card:
    declares = verb(event.names, "declares", "declare") + (" magic" if event.magic else "")
    return line(f"**{listed(event.names, most=4)}** {declares}: {escape(event.action)}")


@shows(Resorted)
def _resorted(event: Resorted, at: Setting) -> Card:
    return line(f"The order changes. Still to come: {listed(event.names, most=12)}.")
