"""A d20 in words."""

from bot.layout import text
from bot.layout.text import dotted, escape, number, signed
from engine.content.fifth import Ability
from engine.events.fifth_edition import Thrown

_ABILITIES: dict[Ability, str] = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}


def ability(short: Ability) -> str:
    return _ABILITIES[short]


def thrown(roll: Thrown, against: str = "") -> str:
    """`[14] + 5 = **19**`, and then each cause of what is more than a plain roll."""
    faces = ", ".join(str(face) if face == roll.face else f"~~{face}~~" for face in roll.faces)
    total, parts = " + ?", roll.parts or ()
    if roll.total is not None:
        bonuses = "".join(f" {text.term(amount)}" for _, amount in parts)
        total = f"{bonuses} = **{number(roll.total)}**"
    causes = escape(", ".join(roll.causes))
    edge = roll.edge or ("edges cancel" if causes else "")
    return dotted(
        f"[{faces}]{total}{against}",
        f"{edge}: {causes}" if causes else edge,
        len(parts) > 1 and ", ".join(f"{escape(what)} {signed(amount)}" for what, amount in parts),
    )
