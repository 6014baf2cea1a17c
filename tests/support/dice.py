"""Random sources that tests control."""

import random
from collections import Counter, deque
from fractions import Fraction


class Scripted:
    """Gives the queued faces, then seeded ones if allowed."""

    def __init__(self, *faces, seed=None):
        self.faces = deque(faces)
        self.fallback = None if seed is None else random.Random(seed)

    def randint(self, low, high):
        if not self.faces:
            assert self.fallback, f"an unexpected d{high} was rolled"
            return self.fallback.randint(low, high)
        face = self.faces.popleft()
        assert low <= face <= high, f"{face} was scripted for a d{high}"
        return face


class _Path:
    def __init__(self, start):
        self.start, self.rolls = start, []

    def randint(self, low, high):
        depth = len(self.rolls)
        face = self.start[depth] if depth < len(self.start) else low
        self.rolls.append((face, low, high))
        return face


def exact(experiment):
    """The exact distribution of `experiment(rng)`, by running it down every branch."""
    chances, start = Counter(), []
    while True:
        path = _Path(start)
        outcome, chance = experiment(path), Fraction(1)
        for _, low, high in path.rolls:
            chance /= high - low + 1
        chances[outcome] += chance
        while path.rolls and path.rolls[-1][0] == path.rolls[-1][2]:
            path.rolls.pop()
        if not path.rolls:
            assert sum(chances.values()) == 1
            return dict(chances)
        start = [face for face, _, _ in path.rolls]
        start[-1] += 1
