"""A card, before it is fitted to Discord's limits."""

from dataclasses import dataclass, field
from typing import Literal

from engine.events.base import Person
from engine.events.luck import Prompt
from engine.values import value


@value
class Button:
    label: str
    id: str
    style: Literal["primary", "secondary", "danger"] = "secondary"


@value
class Option:
    label: str
    value: int | str
    description: str | None = None


@value
class Menu:
    placeholder: str
    id: str
    options: list[Option]
    most: int = 1  # how many may be chosen at once


@value
class Upload:
    name: str
    data: bytes
    description: str


@value
class Form:
    """A modal with one text box."""

    title: str
    id: str
    label: str
    placeholder: str
    max_length: int
    paragraph: bool = False
    filled: str | None = None  # what the box holds when it opens


@value
class SheetOf:
    who: Person
    for_gm: bool


@dataclass
class Card:
    """Titles, lines, notes and content are Markdown, so users' text in them must be escaped."""

    title: str = ""
    lines: list[str] = field(default_factory=list)  # what happened; the log keeps these
    notes: list[str] = field(default_factory=list)  # how things stand, and hints
    colour: int | None = None
    footer: str = ""
    # Above the embed. Mentions belong there: in an embed a phone may show only their numbers.
    said: list[str] = field(default_factory=list)
    content: str = ""  # by default, the pings
    pings: list[int] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    menus: list[Menu] = field(default_factory=list)
    prompts: list[Prompt] = field(default_factory=list)  # each gets a Test Luck button
    upload: Upload | None = None
    byline: str = ""  # who did it, for the log, where Discord does not show that
    rank: int = 0  # of several cards merged, the highest gives the title
    live: str = ""  # once posted, it is kept current under this key
    story: list[str] = field(default_factory=list)  # the turns just played, in an embed above
    sheet_of: SheetOf | None = None  # their journal notes are added as it is sent, if privately


# How a public card takes over from the one that was tapped: in a new message after it, as an edit
# that adds to its story, or in a new message that takes its story and its place.
Succession = Literal["after", "within", "instead"]


@value
class Reply:
    public: Card | None = None
    private: Card | None = None
    # Discord can show a command's options beside a public response.
    private_first: bool = False
    form: Form | None = None
    in_place: bool = False  # the private card replaces the one whose button was pressed
    succeeds: Succession | None = None


def line(text: str) -> Card:
    return Card(lines=[text])


def remark(text: str) -> Card:
    return Card(said=[text])


def merge(cards: list[Card]) -> Card:
    """One card from several. Titles that lose become bold lines."""
    lead = max((card for card in cards if card.title), key=lambda card: card.rank, default=Card())
    result = Card(lead.title, colour=lead.colour)
    for card in cards:
        if card.title and card is not lead:
            result.lines += [*([""] if result.lines else []), f"**{card.title}**"]
        result.said += card.said
        result.lines += card.lines
        result.notes += card.notes
        result.colour = result.colour or card.colour
        result.footer = card.footer or result.footer
        result.content = card.content or result.content
        result.live = card.live or result.live
        result.pings += card.pings
        result.buttons += card.buttons
        result.menus += card.menus
        result.prompts += card.prompts
    result.notes = list(dict.fromkeys(result.notes)) if cards[1:] else result.notes
    return result


def transcript(cards: list[Card]) -> list[str]:
    """What the log keeps of these cards, in the order it happened."""
    kept = []
    for card in cards:
        texts = [text for text in (*card.said, card.title, *card.lines) if text]
        kept += [card.byline + texts[0], *texts[1:]] if texts else []
    return kept


OPTIONS = 25
