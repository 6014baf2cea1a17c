"""Pasting into a library, paging through it and emptying it."""

import itertools
from dataclasses import replace

from bot.buttons.action import Flows, Tap, opens, runs_flow
from bot.layout import text
from bot.layout.card import Button, Card, Form, Reply
from bot.layout.text import escape, plural
from engine.content.pack import SECTIONS, Pack, Section
from engine.parsing import names
from engine.rules import library

_PAGE = 60
_ALL = "all"


@runs_flow("paste")
async def paste_block(flows: Flows) -> None:
    await flows.paste()


_FORM = Form(
    "Paste a stat block or a table",
    paste_block.id(),
    "A Troika! or 5e monster, or a random table",
    "Ghoul\nSkill 7 Stamina 12 Initiative 2 Armour 1\nDamage as Small Beast",
    max_length=4000,
    paragraph=True,
)
PASTE = Reply(form=_FORM)


def paste_again(pasted: str) -> Reply:
    return Reply(form=replace(_FORM, filled=pasted))


def catalogue(pack: Pack, kind: Section | None, start: int = 0) -> Card:
    entries = library.of_kind(pack, kind)
    entries.sort(key=lambda each: (list(SECTIONS).index(each[0]), names.key(each[1].name)))
    card = Card(f"📚 Your library: {plural(len(entries), 'entry', 'entries')}", colour=text.GOLD)
    for section, some in itertools.groupby(entries[start : start + _PAGE], lambda each: each[0]):
        called = [escape(entry.name) for _, entry in some]
        card.lines.append(f"**{SECTIONS[section].capitalize()}s**")
        card.lines += [", ".join(called[at : at + 6]) for at in range(0, len(called), 6)]
    card.notes.append("`/library save`, `paste` and `import` add to it, and `show` reads one.")
    for label, at in (("Earlier", start - _PAGE), ("Later", start + _PAGE)):
        if 0 <= at < len(entries):
            card.buttons.append(Button(label, turn_catalogue.id(kind or _ALL, at)))
    card.buttons.append(Button("Paste a stat block or a table", ask_paste.id()))
    return card


def ask_to_empty(pack: Pack, kind: Section | None) -> Card:
    count = plural(len(library.of_kind(pack, kind)), "entry", "entries")
    return Card(
        f"Remove {count}?",
        ["This cannot be undone. `/library export` keeps a copy."],
        buttons=[Button("Remove them", empty_library.id(kind or _ALL), "danger")],
    )


def _kind(word: str) -> Section | None:
    return next((section for section in SECTIONS if section == word), None)


@opens("catalogue")
def turn_catalogue(tap: Tap, kind: str, start: int) -> Reply:
    return Reply(private=catalogue(tap.ctx.library, _kind(kind), start), in_place=True)


@runs_flow("ask_paste")
async def ask_paste(flows: Flows) -> None:
    await flows.ask_for_paste(None)


@runs_flow("edit_paste")
async def edit_paste(flows: Flows, key: int) -> None:
    await flows.ask_for_paste(key)


@runs_flow("empty")
async def empty_library(flows: Flows, kind: str) -> None:
    await flows.empty_library(_kind(kind))
