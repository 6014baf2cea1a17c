"""What the reader takes, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.content.templates import Template
from engine.importing.rules_text import figures
from engine.parsing import names


class Passage(NamedTuple):
    """A trait or an action, in plain text."""

    heading: str  # with any limit, such as `Web (Recharge 5-6)`
    text: str
    # What the format's own fields say of it, put as rules text. It is read if `text` has no
    # rules in it, and otherwise only checked against it.
    stated: str = ""


@dataclass(frozen=True)
class StatBlock:
    """A monster as a book prints it. Abilities and skills may be named in any case or length."""

    name: str
    ac: int | None = None
    hp: int | None = None
    abilities: Mapping[str, int] = field(default_factory=dict)
    saves: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    proficiency: int = 2
    vulnerabilities: str = ""
    resistances: str = ""
    immunities: str = ""  # to damage and to conditions
    traits: Sequence[Passage] = ()
    actions: Sequence[Passage] = ()
    bonus_actions: Sequence[Passage] = ()
    reactions: Sequence[Passage] = ()
    legendary_actions: Sequence[Passage] = ()
    legendary_uses: int = 3
    # What play has no place for: lair and mythic actions, regional effects and variants. Each is
    # named as left out, so its heading should say which it is, such as `Lair actions`.
    asides: Sequence[Passage] = ()


class Part(NamedTuple):
    """What became of one action, trait or defence."""

    name: str
    fate: Literal["applied", "partly applied", "reminder", "left out"]


class Reading(NamedTuple):
    template: Template
    parts: list[Part]
    notes: list[str]  # whatever was corrected, assumed or left out, for whoever imports it


# Takes a part's name and the text that is left to the GM, and returns the words to keep.
Rewording = Callable[[str, str], str]


def as_written(name: str, text: str) -> str:
    return text


@dataclass
class Account:
    """Kept while one monster is read."""

    reworded: Rewording = as_written
    parts: list[Part] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    specials: list[tuple[str, str]] = field(default_factory=list)

    def record(self, name: str, *, applied: bool, unread: str = "") -> str:
        """Returns the reminder of what was not read."""
        words = unread and self.reworded(name, unread)
        if applied:
            self.parts.append(Part(name, "partly applied" if words else "applied"))
        else:
            self.parts.append(Part(name, "reminder"))
        return words

    def trait(self, name: str, *, applied: bool, unread: str = "") -> None:
        words = self.record(name, applied=applied, unread=unread)
        if words or not applied:
            self.specials.append((name, words))

    def leave_out(self, name: str, why: str, text: str = "") -> None:
        self.parts.append(Part(name, "left out"))
        self.notes.append(f"{name} left out, as {why}")
        self.audit(name, text)

    def audit(self, name: str, text: str, *kept: str | None) -> None:
        """Notes each figure in `text` that was neither applied nor kept in a reminder."""
        if lost := figures.missing(text, *kept):
            self.notes.append(f"{name}: left out {names.listed(lost, most=len(lost))}")
