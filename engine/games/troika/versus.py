"""Rolling 2d6 and adding, against someone who does the same."""

from engine.context import Stage
from engine.events.attack import Contested, Swing
from engine.mechanics import skills
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.values import value

PRONE = -2

Faces = tuple[int, int]


@value
class Side:
    who: Combatant
    skill: str | None  # which a win ticks
    parts: tuple[tuple[str, int], ...]

    @property
    def bonus(self) -> int:
        return sum([amount for _, amount in self.parts])

    def swing(
        self, faces: Faces | None, using: str | None, discarded: Faces | None = None
    ) -> Swing:
        if self.who.guarded:
            return Swing(self.who.name, faces, None, None, discarded)
        return Swing(self.who.name, faces, self.bonus, using, discarded, self.parts)


def side(who: Combatant, skill: str | None, *, rank: int | None = None, **more: int) -> Side:
    rank = skills.rank(who, skill) if rank is None else rank
    parts = {skill or "": rank, "modifiers": who.modifier, **more}
    return Side(who, skill, (("Skill", who.current_skill), *[p for p in parts.items() if p[1]]))


def footing(who: Combatant, other: Combatant) -> int:
    return PRONE if who.prone and not other.prone else 0


def contest(table: Table, ctx: Stage, one: Side, other: Side) -> tuple[Side | None, Faces]:
    """Returns the winner, and the first side's dice."""
    ours, theirs = dice.two_d6(ctx.rng), dice.two_d6(ctx.rng)
    margin = sum(ours) + one.bonus - sum(theirs) - other.bonus
    winner = one if margin > 0 else other if margin < 0 else None
    called = winner.who.name if winner else None
    ctx.tell(Contested(one.swing(ours, None), other.swing(theirs, None), called))
    if winner:
        table.rules.succeed(table, ctx, winner.who, winner.skill)
    return winner, ours
