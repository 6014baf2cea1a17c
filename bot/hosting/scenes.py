"""What the demo's table is doing when it opens."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Step:
    who: str
    command: str
    options: dict[str, Any]


@dataclass(frozen=True)
class Scene:
    title: str
    steps: tuple[Step, ...]
    tips: tuple[str, ...]
    viewer: str = "GM"  # whose page opens: someone who can tap its first button


def _step(who: str, command: str, /, **options: Any) -> Step:
    return Step(who, command, options)


def _level_5(calling: str) -> dict[str, Any]:
    return {"class": calling, "level": 5}


_FIFTH = {"game": "5e", "sanity": "off", "death_saves": "on"}
_PARTY = (
    _step("Ada", "join", background="Questing Knight"),
    _step("Bo", "join", background="Red Priest"),
)
_GOBLINS = _step("GM", "combatant summon", monster="Goblin", count=2)
_TABLES = b"""
# Crypt encounters

| d6  | Result |
|-----|--------|
| 1-2 | d3+1 goblins, squabbling over [[Grave goods]] |
| 3   | A troll, asleep across the stairs |
| 4   | d2+1 goblins and a harpy |
| 5-6 | An open coffin. Inside: [[Grave goods]] |

# Grave goods

1. 2d6x10 silver pence
2. a jar of d6+1 glass eyes
3. a wedding ring, still warm
4. a map of this crypt, with one room too many
"""
LIBRARY = _step("GM", "library import", file=("crypt.md", _TABLES))

SCENES = {
    "fight": Scene(
        "A fight in the crypt",
        (*_PARTY, _GOBLINS, _step("GM", "encounter start")),
        (
            "Tap the first button on each card. As the GM, you can tap anyone's.",
            "Then try **Always play enemies**, `/screen`, and `/sheet` as Ada.",
            "For what comes next, `/roll` on the `table` Crypt encounters.",
        ),
    ),
    "horror": Scene(
        "Something in the well",
        (*_PARTY, _step("GM", "horror", source="Cutroika", name="The thing in the well")),
        (
            "You are Ada: tap **Test Sanity**. The GM can **Roll for the rest**.",
            "Then try `/sanity` with `secret`, and look at it as Bo.",
        ),
        viewer="Ada",
    ),
    "5e": Scene(
        "The black dragon",
        (
            _step("GM", "table settings", **_FIFTH, enemy_tokens="named", enemy_turns="auto"),
            _step("Ada", "join", **_level_5("Fighter")),
            _step("Bo", "join", **_level_5("Wizard")),
            _step("Ada", "join", name="Cy", **_level_5("Cleric")),
            _step("Bo", "join", name="Di", **_level_5("Rogue")),
            _step("GM", "combatant summon", monster="Young Black Dragon", name="Dragon"),
            _step("GM", "encounter start"),
        ),
        (
            "Tap the first button on each card. Spells are in the menu under it.",
            "Ada also plays Cy, and Bo plays Di. The GM can tap for anyone.",
            "Someone will probably fall. As the GM, `/forecast` shows the odds.",
        ),
    ),
    "mob": Scene(
        "Hyenas at dusk",
        (
            _step("GM", "table settings", **_FIFTH),
            _step("Ada", "join", stamina=28, ac=18, attacks="Longsword +5: 1d8+3"),
            _step("Bo", "join", stamina=17, ac=12, attacks="Fire Bolt +5: 1d10; Dagger +4: 1d4+2"),
            _step("GM", "combatant summon", monster="Gnoll"),
            _step("GM", "combatant summon", monster="Hyena", count=12, mob=True, name="Hyenas"),
            _step("GM", "encounter start"),
        ),
        (
            "Tap the first button on each card.",
            "Try `/damage` on the Hyenas with `3d6` and `area` 2.",
        ),
    ),
    "inventory": Scene(
        "A scuffle at the door",
        (
            *_PARTY,
            _GOBLINS,
            _step("GM", "encounter start", method="inventory"),
            _step("GM", "auction start", challenger="Ada", defender="Goblin 1", stakes="The door"),
        ),
        (
            "Tap the first button on each card to declare, and the round plays itself.",
            "For the door, **Bid** as Ada and as the GM.",
            "As Ada, `/inventory drop` her `heavy armour, shield`, and watch the order change.",
        ),
    ),
}
