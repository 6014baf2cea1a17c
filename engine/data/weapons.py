"""Weapons, and the damage they do on a roll of 1 to 7 or more."""

from dataclasses import dataclass

UNARMED = "Unarmed"


@dataclass(frozen=True)
class Weapon:
    name: str
    damage: tuple[int, int, int, int, int, int, int]
    pierces: bool = False  # ignores 1 armour
    ranged: bool = False
    beast: bool = False

    def damage_on(self, roll: int, armour: int) -> int:
        protection = max(armour - self.pierces, 0)
        return self.damage[min(max(roll - protection, 1), 7) - 1]


WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("Sword", (4, 6, 6, 6, 6, 8, 10)),
        Weapon("Axe", (2, 2, 6, 6, 8, 10, 12)),
        Weapon("Knife", (2, 2, 2, 2, 4, 8, 10)),
        Weapon("Staff", (2, 4, 4, 4, 4, 6, 8)),
        Weapon("Hammer", (1, 2, 4, 6, 8, 10, 12), pierces=True),
        Weapon("Spear", (4, 4, 6, 6, 8, 8, 10)),
        Weapon("Longsword", (4, 6, 8, 8, 10, 12, 14)),
        Weapon("Mace", (2, 4, 4, 6, 6, 8, 10), pierces=True),
        Weapon("Polearm", (2, 4, 4, 8, 12, 14, 18), pierces=True),
        Weapon("Maul", (1, 2, 3, 6, 12, 13, 14), pierces=True),
        Weapon("Greatsword", (2, 4, 8, 10, 12, 14, 18)),
        Weapon("Club", (1, 1, 2, 3, 6, 8, 10)),
        Weapon(UNARMED, (1, 1, 1, 2, 2, 3, 4)),
        Weapon("Shield", (2, 2, 2, 4, 4, 6, 8)),
        Weapon("Fusil", (2, 4, 4, 6, 12, 18, 24), pierces=True, ranged=True),
        Weapon("Bow", (2, 4, 6, 8, 8, 10, 12), ranged=True),
        Weapon("Crossbow", (4, 4, 6, 8, 8, 8, 10), ranged=True),
        Weapon("Pistolet", (2, 2, 4, 4, 6, 12, 16), pierces=True, ranged=True),
        Weapon("Small Beast", (2, 2, 3, 3, 4, 5, 6), beast=True),
        Weapon("Modest Beast", (4, 6, 6, 8, 8, 10, 12), beast=True),
        Weapon("Large Beast", (4, 6, 8, 10, 12, 14, 16), pierces=True, beast=True),
        Weapon("Gigantic Beast", (4, 8, 12, 12, 16, 18, 24), pierces=True, beast=True),
    )
}
