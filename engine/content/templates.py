"""One shape for whatever can be brought to the table."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from engine import limits
from engine.content.entries import Entry
from engine.fields import Name, Stat


@dataclass(frozen=True)
class Template(Entry):
    """What is left out takes the default for the kind of combatant that is made from it."""

    name: Name
    skill: Stat | None = None
    stamina: Stat | None = None
    initiative: Annotated[int, Field(ge=0, le=limits.INITIATIVE)] | None = None
    armour: Stat | None = None
    weapon: Name | None = None
    load: Stat | None = None
