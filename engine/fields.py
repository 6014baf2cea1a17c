"""The field types that content and stored tables share."""

from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer

from engine import limits
from engine.errors import RuleError
from engine.parsing import dice, durations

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
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


@lru_cache(maxsize=512)
def _amount(text: str) -> str:
    try:
        dice.parse_amount(text)
    except RuleError:
        raise ValueError("it cannot be read as dice") from None
    return text


Amount = Annotated[Text, AfterValidator(_amount)]
Modifier = Annotated[int, Field(ge=-limits.STAT, le=limits.STAT)]


class _Ones:
    def randint(self, a: int, b: int, /) -> int:
        return a


def _lasts(text: str) -> str:
    try:
        if text != "luck":
            durations.read(text, _Ones())
    except RuleError:
        raise ValueError("it cannot be read as a length of time") from None
    return text


Lasts = Annotated[Text, AfterValidator(_lasts)]  # "luck" is until a Luck test passes
