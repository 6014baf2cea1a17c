"""The acts. Each is frozen, and can be stored as JSON."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, TypeAdapter

from engine.content.actions import Action
from engine.content.entries import Spell, Weapon
from engine.fields import Text

Style = Literal["unawares", "grapple", "into_melee"]
Advantage = Literal["advantage", "disadvantage"]
USUAL = 0  # in place of a tag: the weapon in hand, or the first attack on the sheet


@dataclass(frozen=True)
class Deed:
    """What every act has. Combatants are named by id, and what is on a sheet by its tag."""

    who: int = 0
    targets: tuple[int, ...] = ()

    def at(self, *targets: int) -> Self:
        """The same act at these. A menu makes dozens, and `replace` is five times as slow."""
        aimed = object.__new__(type(self))
        vars(aimed).update(vars(self), targets=targets)
        return aimed


@dataclass(frozen=True)
class Attack(Deed):
    using: int = USUAL
    borrowed: Weapon | Action | None = None  # in place of anything on their sheet
    style: Style | None = None
    edge: Advantage | None = None
    luck: bool = False
    bonus: int = 0
    cover: int = 0
    damage_bonus: int = 0
    times: int = 1  # with Extra Attack
    level: int = 0  # the slot to spend if it hits, on a smite
    kind: Literal["attack"] = "attack"


@dataclass(frozen=True)
class Cast(Deed):
    using: int = USUAL
    borrowed: Spell | Action | None = None
    cost: int | None = None
    core: bool = False
    bonus: int = 0
    undoing: str | None = None
    level: int = 0  # the slot to spend, if not the lowest that will do
    kind: Literal["cast"] = "cast"


@dataclass(frozen=True)
class Special(Deed):
    """An action on their sheet that is no attack or spell, such as a breath."""

    using: int = USUAL
    kind: Literal["special"] = "special"


@dataclass(frozen=True)
class Use(Deed):
    using: int | str = USUAL  # an item's tag, or a typed list
    kind: Literal["use"] = "use"


@dataclass(frozen=True)
class Wield(Deed):
    using: int = USUAL
    kind: Literal["wield"] = "wield"


@dataclass(frozen=True)
class Tend(Deed):
    """First aid for someone who is dying."""

    bonus: int = 0
    kind: Literal["tend"] = "tend"


@dataclass(frozen=True)
class Aim(Deed):
    kind: Literal["aim"] = "aim"


@dataclass(frozen=True)
class GetUp(Deed):
    kind: Literal["rise"] = "rise"


@dataclass(frozen=True)
class Declare(Deed):
    action: Text = "Attack"
    magic: bool = False
    also: tuple[int, ...] = ()  # others of their group who say the same
    kind: Literal["declare"] = "declare"


@dataclass(frozen=True)
class Answer(Deed):
    """To a waiting Luck test."""

    test: int = 0
    decline: bool = False
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Seize(Deed):
    """Take up what an earlier act offered."""

    opening: int = 0
    kind: Literal["seize"] = "seize"


@dataclass(frozen=True)
class Pick(Deed):
    """Take a shared enemy token."""

    kind: Literal["pick"] = "pick"


@dataclass(frozen=True)
class Delay(Deed):
    kind: Literal["delay"] = "delay"


@dataclass(frozen=True)
class EndTurn(Deed):
    """This one is done. Play moves on unless they share the turn with someone who is not."""

    kind: Literal["end"] = "end"


@dataclass(frozen=True)
class Draw(Deed):
    """Play moves on, whoever has still to act. It is nobody's own."""

    kind: Literal["draw"] = "draw"


Act = Annotated[
    Attack | Cast | Use | Wield | Tend | Aim | GetUp | Declare | Answer | Seize | Pick | Delay
    | EndTurn | Draw | Special,
    Field(discriminator="kind"),
]  # fmt: skip
ACTS: TypeAdapter[Act] = TypeAdapter(Act, config={"defer_build": True})
