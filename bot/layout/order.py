"""The round so far: the bag, the list, the countdown or the order."""

from collections.abc import Sequence

from bot.layout import text
from bot.layout.text import escape, plural, token
from engine.events.turns import Moment, Order, OrderLine
from engine.parsing import names
from engine.state.encounter import MethodName

_TOKENS_SHOWN = 14
PLACES_SHOWN = 16


def whose_turn(moment: Moment) -> str:
    called = text.listed([sheet.who.name for sheet in moment.actors], most=3)
    now = {"enemies": "Enemies' turn", "declare": f"{called} to declare"}.get(moment.phase)
    if moment.phase == "turn":
        now = f"{names.possessive(called)} turn"
    return f"⚔️ Round {moment.round}: **{now or 'waiting for a draw'}**"


def order_lines(order: Order, method: MethodName) -> list[str]:
    if order.left is not None:
        earlier = "… " if len(order.drawn) > _TOKENS_SHOWN else ""
        drawn = " ".join(token(colour) for colour in order.drawn[-_TOKENS_SHOWN:])
        if not drawn:
            return [f"{plural(order.left, 'token')} in the bag, End of Round included"]
        return [f"Drawn {earlier}{drawn} · {order.left:,} left in the bag"]
    places = order.places
    now = next((index for index, place in enumerate(places) if place.standing == "now"), 0)
    start = max(min(now - PLACES_SHOWN // 3, len(places) - PLACES_SHOWN), 0)
    later = len(places) - start - PLACES_SHOWN
    return [
        *([""] if places else []),
        *([f"*… {start:,} above*"] if start else []),
        *place_lines(places[start : start + PLACES_SHOWN], method),
        *([f"*… {later:,} below*"] if later > 0 else []),
    ]


def place_lines(places: Sequence[OrderLine], method: MethodName) -> list[str]:
    return [_place(place, method) for place in places]


def _place(place: OrderLine, method: MethodName) -> str:
    label = f"`{'IV ' if method == 'inventory' else ''}{text.number(place.number)}`"
    called = text.counted(place.names, most=6)
    said = f": {declared(place, 60)}" if place.action else ""
    aside = ""
    if place.delayed:
        aside = " · delayed"
    elif place.rolled is not None:
        aside = f" · rolled {text.number(place.rolled)}"
    if place.standing == "now":
        return f"{label} **{called}**{aside} ◀"
    if place.standing == "done":
        return f"{label} ~~{called}~~{aside}"
    return f"{label} {called}{' (no action)' if place.standing == 'out' else said}{aside}"


def declared(place: OrderLine, most: int | None = None) -> str:
    action = place.action or ""
    if most and len(action) > most:
        action = action[:most].rstrip() + "…"
    return ("✨ " if place.magic else "") + escape(action) + (" (magic)" if place.magic else "")
