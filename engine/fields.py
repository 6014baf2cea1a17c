"""The field types that content and stored tables share."""

import contextlib
import re
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer

from engine import limits
from engine.errors import RuleError
from engine.parsing import attacks, dice, drains, durations, musters

Name = Annotated[str, Field(min_length=1, max_length=limits.NAME)]
Text = Annotated[str, Field(min_length=1, max_length=limits.TEXT)]
Prose = Annotated[str, Field(min_length=1, max_length=limits.PROSE)]
Stat = Annotated[int, Field(ge=0, le=limits.STAT)]
Armour = Annotated[int, Field(ge=0, le=limits.MOST_ARMOUR)]
# Play takes some numbers past what may be typed: Sanity has no floor.
Score = Annotated[int, Field(ge=-(10**15), le=10**15)]
Count = Annotated[int, Field(ge=0, le=10**15)]
Id = Annotated[int, Field(ge=1, le=10**15)]
# Written as a string, because many JSON tools round 64-bit numbers.
UserId = Annotated[int, Field(ge=1, lt=2**63), PlainSerializer(str, when_used="json")]


class Model(BaseModel):
    # Schemas are slow to build, so each waits for its first use or for `build_schemas`.
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    if not TYPE_CHECKING:
        # Nothing is validated on assignment, and pydantic's own takes ten times as long.
        # Python takes its quick path only if both are plain.
        __setattr__, __delattr__ = object.__setattr__, object.__delattr__

    def __eq__(self, other: object) -> bool:
        """Pydantic's also weighs generics and private fields, and `in` asks it of a whole list."""
        return type(other) is type(self) and vars(other) == vars(self)


def read_models_quickly() -> None:
    """Only for a process that is all ours, since it takes a hook away from every pydantic model.

    The hook serves private and extra fields, which ours lack. While it exists, Python reads every
    attribute of a model the slow way.
    """
    with contextlib.suppress(AttributeError):
        delattr(BaseModel, "__getattr__")


def build_schemas(model: type[Model] = Model) -> None:
    """For every model imported so far, in order, so that a whole reuses those of its parts.

    A base is never validated alone, so it needs none.
    """
    heirs = model.__subclasses__()
    for heir in heirs:
        build_schemas(heir)
    if not heirs:
        model.model_rebuild()


def _read_by(reader: Callable[[str], object]) -> AfterValidator:
    @lru_cache(maxsize=512)
    def check(text: str) -> str:
        try:
            reader(text)
        except RuleError as error:
            raise ValueError(str(error)) from None
        return text

    return AfterValidator(check)


Amount = Annotated[Text, _read_by(dice.parse_amount)]
DiceText = Annotated[Text, _read_by(dice.parse)]  # it may be negative
AttackText = Annotated[Text, _read_by(attacks.one)]
DrainText = Annotated[Text, _read_by(drains.parse)]
MusterText = Annotated[Text, _read_by(musters.one)]
Modifier = Annotated[int, Field(ge=-limits.STAT, le=limits.STAT)]


def _d66(number: int) -> int:
    if not re.fullmatch("[1-6]{2}", str(number)):
        raise ValueError("it is not a d66")
    return number


D66 = Annotated[int, AfterValidator(_d66)]


class Ones:
    """Dice for trying a text out."""

    def randint(self, a: int, b: int, /) -> int:
        return a


# "luck" is until a Luck test passes.
Lasts = Annotated[Text, _read_by(lambda text: text == "luck" or durations.read(text, Ones()))]
