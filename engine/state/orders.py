"""What a combatant does when nobody is there to say."""

from typing import Literal

from pydantic import field_serializer

from engine.acts.kinds import ACTS, Act
from engine.fields import Count, Id, Model

TacticName = Literal["attack", "weakest", "guard", "support", "hold", "manual"]
When = Literal["deadline", "always"]


class Tactic(Model):
    name: TacticName = "attack"
    target: Id | None = None
    when: When = "deadline"
    spend: bool = False  # Luck, Stamina, slots and provisions. Enemies always do


class Plan(Model):
    act: Act
    after: Count = 0  # the table's serial when it was made: it is for a later turn

    @field_serializer("act")
    def _with_its_kind(self, act: Act) -> dict[str, object]:
        """Defaults are not written, but this one says which act it is."""
        return {"kind": act.kind, **ACTS.dump_python(act, mode="json", exclude_defaults=True)}
