"""5e attacks: `Longsword +5: 1d8+3`."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine import limits
from engine.errors import RuleError, quoting
from engine.parsing import dice, lists, names
from engine.parsing.expressions import Dice

EXAMPLE = "`Longsword +5: 1d8+3; Dagger +5: 1d4+3`"
_ATTACK = re.compile(
    r"(.+?)[ :,.(]*([-+−–]) ?(\d{1,4})(?: to hit)?\)?(?:[:, ]+(.*))?", re.IGNORECASE
)
# In `Longsword +1 +6: d8+4` the first number is part of the name.
_ENCHANTED = re.compile(
    r"(.+?(?:\+[1-3]|\(\+[1-3]\)))[ :,]+([-+−–]) ?(\d{1,4})(?: to hit[:, ]+|: *)(.+)", re.IGNORECASE
)
_BETWEEN = re.compile(r";|,(?= ?[^\W\d][^,:;+]*[-+−–] ?\d+(?: to hit)?[: ])")


class Attack(NamedTuple):
    name: str
    bonus: int
    damage: Dice | None

    def __str__(self) -> str:
        return f"{self.name} {self.bonus:+}" + (f": {self.damage}" if self.damage else "")


@lru_cache(maxsize=512)
def one(typed: str) -> Attack:
    said = names.clean(typed, "An attack", limits.TEXT)
    found = _ENCHANTED.fullmatch(said) or _ATTACK.fullmatch(said)
    if not found or re.search(r"\bd\d|\dd\d", found[1], re.IGNORECASE):
        raise RuleError("“{}” needs a name, a bonus and then damage. Try " + EXAMPLE + ".", said)
    with quoting(said):
        damage = dice.parse_amount(found[4]) if found[4] else None
        attack = Attack(
            names.clean(found[1]), int(found[3]) * (1 if found[2] == "+" else -1), damage
        )
        names.clean(str(attack), "An attack", limits.TEXT)  # it is stored in this form
    return attack


def several(typed: str) -> list[Attack]:
    parts = [part for line in lists.lines(typed) for part in _BETWEEN.split(line) if part.strip()]
    if len(parts) > limits.ATTACKS:
        raise RuleError("A combatant can have {} attacks at most.", limits.ATTACKS)
    return [one(part) for part in parts or [""]]
