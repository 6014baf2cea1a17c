"""Every d20 is rolled here, with whatever helps or hinders it."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.acts.kinds import Advantage
from engine.context import Stage
from engine.parsing import dice


class D20(NamedTuple):
    faces: tuple[int, ...]
    face: int  # the one that counts
    edge: Advantage | None
    parts: tuple[tuple[str, int], ...]  # what is added to it, each with its cause

    @property
    def total(self) -> int:
        return self.face + sum(amount for _, amount in self.parts)


def roll(
    ctx: Stage, parts: Iterable[tuple[str, int]] = (), edges: Iterable[Advantage | None] = ()
) -> D20:
    """Any advantage and any disadvantage cancel."""
    leaning = {edge for edge in edges if edge}
    edge = leaning.pop() if len(leaning) == 1 else None
    faces = tuple(dice.die(ctx.rng, 20) for _ in range(2 if edge else 1))
    face = min(faces) if edge == "disadvantage" else max(faces)
    return D20(faces, face, edge, tuple(part for part in parts if part[1]))
