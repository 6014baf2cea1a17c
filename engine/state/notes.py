"""A note in a table's journal. Notes are stored beside the table, and meet it only in an export."""

from pydantic import Field

from engine.fields import Id, Model, Name, Prose, UserId
from engine.parsing import names

_YEAR_9999 = 253_370_764_800


class Note(Model):
    text: Prose
    author: UserId
    written_at: int = Field(ge=0, le=_YEAR_9999)  # in Unix time
    secret: bool = False
    who: Id | None = None  # whose sheet shows it
    about: Name | None = None  # their name at the time, for when they have gone
    id: int = Field(default=0, exclude=True)  # later notes have higher ones
    words: str = Field(default="", exclude=True)  # what a search looks in

    def indexed(self) -> "Note":
        self.words = names.fold(f"{self.about or ''} {self.text}")
        return self
