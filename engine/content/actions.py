"""One shape for a monster's bite, a breath, a 5e spell and a class feature."""

from dataclasses import dataclass

from engine.content.entries import Entry
from engine.fields import Amount, Modifier, Name
from engine.parsing import names


@dataclass(frozen=True)
class Action(Entry):
    name: Name
    to_hit: Modifier | None = None  # it lands by an attack roll
    damage: Amount | None = None  # with its types, such as `2d6+3 slashing + d8 fire`

    @property
    def tag(self) -> int:
        return names.tag(self.name)
