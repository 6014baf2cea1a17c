"""What's in the box? (d6)"""

from dataclasses import dataclass

HEAD = 2
WAX = 4


@dataclass(frozen=True)
class Contents:
    seen: str
    secret: str = ""  # for the GM; {} takes the roll of `dice`
    dice: str | None = None


BOX = {
    1: Contents(
        "A smaller box. Inside that, a smaller box. Somebody evidently thinks this is funny.",
        "Box number {} is the last, and is a portal to a dead sorcerer's hoard. Past the 20th or "
        "so, opening them takes fine instruments and an expert.",
        "d100",
    ),
    HEAD: Contents(
        "A severed head gazes up from the straw. It is the opener's own.",
        "An illusion. The opener tests Luck: failure is death by fright, and a pass finds the "
        "nose-sized ruby that powers it.",
    ),
    3: Contents("Skittles, in every colour."),
    WAX: Contents(
        "A lump of wax with something dark at its heart. It tastes of brown bread.",
        "When they break the wax, spring it. It is even odds: nerve gas (test Luck or lose 1 "
        "Skill for good), or a lead bar that turns anything chewable into a ration.",
    ),
    5: Contents(
        "The parlour of a very small couple. He fires a warning shot; she makes off with the "
        "valuables.",
        "They leave behind tiny silverware worth {} coins.",
        "2d6",
    ),
    6: Contents("Skittles, but only the yellow ones."),
}
