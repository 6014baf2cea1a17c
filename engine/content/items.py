"""An item. It holds its own copy of what it does, so it needs no pack."""

from typing import Annotated

from pydantic import Field

from engine.content.entries import Weapon
from engine.fields import Armour, Count, Model, Modifier, Name, Stat, Text
from engine.parsing import coins, names
from engine.parsing.items import Supply


class Item(Model):
    name: Name
    slots: Stat = 1
    fast: bool = False
    sized: bool = False  # its slots were typed, so Troika!'s sizes leave them alone
    equipped: bool = False  # worn, or in the hand
    weapon: Weapon | None = None
    armour: Armour = 0
    shield: bool = False
    two_handed: bool = False
    bonuses: Annotated[dict[Name, Modifier], Field(max_length=20)] = Field(default_factory=dict)
    room: Stat = 0  # slots that it adds
    count: Count | None = None  # in a stack
    supply: Supply | None = None
    note: Text | None = None
    attuned: Name | None = None  # its bonuses are for this background alone
    stand_in: bool = False  # for a value on the sheet that matches nothing carried

    @property
    def label(self) -> str:
        """As it would be typed in a list."""
        return self._labelled("x")

    @property
    def shown(self) -> str:
        """As cards give it, which can be typed back too."""
        return self._labelled("×")

    def _labelled(self, times: str) -> str:
        slots = "" if self.slots == 1 else f" ({self.slots})"
        return self.name + slots + ("" if self.count is None else f" {times}{self.count}")

    @property
    def traits(self) -> list[str]:
        """What it does, as that would be typed in brackets."""
        row = self.weapon and names.key(self.weapon.name) != names.key(self.name) and self.weapon
        found = [
            f"as {row.name}" if row and not self.shield else "",
            f"armour {self.armour}" if self.armour else "",
            *(f"{amount:+} {skill}" for skill, amount in self.bonuses.items()),
            f"+{self.room} slots" if self.room else "",
        ]
        return [trait for trait in found if trait]

    @property
    def metal(self) -> coins.Metal | None:
        """Of a coin that is nothing more."""
        metal = coins.metal_of(self.name)
        return None if not metal or self.note or self.traits or self.equippable else metal

    @property
    def tag(self) -> int:
        return names.tag(self.name)

    @property
    def wieldable(self) -> bool:
        return self.weapon is not None and not self.shield

    @property
    def equippable(self) -> bool:
        return bool(self.weapon or self.armour or self.shield)

    def size(self, by_the_book: bool) -> int:
        if self.count == 0:
            return 0
        if self.sized or not by_the_book:
            return self.slots
        return 2 * self.armour or (2 if self.two_handed else self.slots)
