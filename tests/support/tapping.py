"""A fight played by the first button of each card, counting what that takes."""

from dataclasses import dataclass, field

from tests.support.simulator import controls

PARTIES = {
    "troika": ({"background": "Questing Knight"}, {"background": "Red Priest"}),
    "5e": (
        {"stamina": 30, "ac": 16, "attacks": "Longsword +5: 1d8+3"},
        {"stamina": 24, "ac": 14, "attacks": "Fire Bolt +5: 1d10; Dagger +4: 1d4+2"},
    ),
}


@dataclass
class Count:
    taps: int = 0
    cards: int = 0  # left in the channel
    pinged: list = field(default_factory=list)


async def seat(room, game, monster="Goblin", count=4, **settings):
    await room.gm("table settings", game=game, sanity="off", **settings)
    for player, sheet in zip((room.ada, room.bo), PARTIES[game], strict=True):
        await player("join", **sheet)
    await room.gm("combatant summon", monster=monster, count=count)


def public(room):
    return [m for m in room.messages(room.stranger) if not m.ephemeral]


def latest(room):
    return public(room)[-1]


def first_button(message):
    return next(control for control in controls(message) if "label" in control)


def awaited(room, message):
    """Whoever the card calls on, or else the GM."""
    people = (room.ada, room.bo, room.gm)
    return next((each for each in people if f"<@{each.id}>" in (message.content or "")), room.gm)


async def fight_it_out(room, most=200):
    """Up to the card whose first button ends the encounter."""
    count, channel = Count(), room.env.backend.messages[room.channel.id]
    before = set(channel)
    while first_button(card := latest(room))["label"] != "End encounter":
        assert count.taps < most
        seen = await awaited(room, card).tap(card, first_button(card)["label"])
        assert not seen.refusals, seen.text
        count.taps += 1
        if seen.public:
            count.pinged += room.pinged()
    count.cards = sum(m.visible_to(room.stranger.id) for n, m in channel.items() if n not in before)
    return count
