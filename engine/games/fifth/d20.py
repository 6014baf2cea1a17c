"""Every d20 is rolled here, with whatever helps or hinders it."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.acts.kinds import Advantage
from engine.content.fifth import D20Kind
from engine.context import Stage
from engine.events.fifth_edition import Thrown
from engine.games.fifth import sheet
from engine.parsing import dice
from engine.state.combatant import Combatant

Lean = tuple[str, Advantage]  # with its cause


class D20(NamedTuple):
    faces: tuple[int, ...]
    face: int  # the one that counts
    edge: Advantage | None
    parts: tuple[tuple[str, int], ...]  # what is added to it, each with its cause
    leans: tuple[Lean, ...]

    @property
    def total(self) -> int:
        return self.face + sum(amount for _, amount in self.parts)

    def as_seen(self, ctx: Stage, who: Combatant) -> Thrown:
        causes = tuple(dict.fromkeys(cause for cause, _ in self.leans if cause))
        parts = None if ctx.guards(who) else self.parts
        return Thrown(self.faces, self.face, self.edge, parts, causes)


def roll(
    ctx: Stage,
    who: Combatant,
    kinds: tuple[D20Kind, ...],
    parts: Iterable[tuple[str, int]] = (),
    leans: Iterable[Lean] = (),
) -> D20:
    """Any advantage and any disadvantage cancel."""
    held = sheet.effects(who)
    boons = [(n, each.bonus) for n, each in held if each.bonus and _fits(each.bonus_to, kinds)]
    every = (*leans, *leanings(who, kinds)) if held else tuple(leans)
    ways = {way for _, way in every}
    edge = ways.pop() if len(ways) == 1 else None
    faces = (dice.die(ctx.rng, 20), dice.die(ctx.rng, 20)) if edge else (dice.die(ctx.rng, 20),)
    added = [part for part in parts if part[1]]
    if modifier := who.modifier:
        named = [(c.name, c.modifier) for c in who.conditions if c.modifier]
        burden = modifier - sum(amount for _, amount in named)
        added += [*named, ("burden", burden)] if burden else named
    added += [(name or "trait", dice.roll(bonus, ctx.rng).total) for name, bonus in boons]
    use_up(who, {name for name, _ in boons})
    return D20(
        faces, min(faces) if edge == "disadvantage" else max(faces), edge, tuple(added), every
    )


def leanings(who: Combatant, kinds: tuple[D20Kind, ...]) -> list[Lean]:
    """What their traits and conditions do to such a roll. Asking uses up those that work once."""
    found: list[Lean] = []
    for name, each in sheet.effects(who):
        if _fits(each.advantage, kinds):
            found.append((name or _trait(each.advantage, kinds), "advantage"))
        if _fits(each.disadvantage, kinds):
            found.append((name or "a trait", "disadvantage"))
    use_up(who, {name for name, _ in found})
    return found


def use_up(who: Combatant, causes: set[str]) -> None:
    for condition in list(who.conditions) if causes else ():
        if (
            condition.name in causes
            and condition.effects.fifth
            and condition.effects.fifth.used_once
        ):
            who.conditions.remove(condition)


def _fits(some: tuple[D20Kind, ...], kinds: tuple[D20Kind, ...]) -> bool:
    return bool(some) and any(kind in some for kind in kinds)


def _trait(some: tuple[D20Kind, ...], kinds: tuple[D20Kind, ...]) -> str:
    return "Magic Resistance" if "magic_save" in some and "magic_save" in kinds else "a trait"
