"""Monsters' specials, and acts that bend the rules."""

from engine.events.health import Damaged

_DEFENCES = {
    "immune": "immune to {}",
    "resists": "halved: resists {}",
    "vulnerable": "doubled: vulnerable to {}",
}


def defences(event: Damaged) -> list[str]:
    return [_DEFENCES[how].format(against) for how, against in event.defences]
