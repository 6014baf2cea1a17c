"""Every built-in 5e monster, written out in each text layout and read back."""

from functools import cache, partial

import pytest

from engine.content.builtin import BUILT_IN
from engine.importing import files
from tests.support import layouts
from tests.support.layouts import LAYOUTS, numbers

MONSTERS = list(BUILT_IN.monsters["5e"])
SOME = MONSTERS[3::23]


@cache
def written(layout, every):
    monsters = MONSTERS if every else SOME
    return LAYOUTS[layout]([layouts.stat_block(each, layout == "srd_52") for each in monsters])


def read_back(text):
    harvest = files.read(text.encode(), BUILT_IN, "Monsters.txt")
    assert not harvest.left_out
    return [numbers(entry) for _, entry in harvest.entries.values()]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_monster_keeps_its_numbers(layout):
    assert len(MONSTERS) == 334
    assert read_back(written(layout, every=True)) == [*map(numbers, MONSTERS)]


SAVED = {
    "bom and crlf": lambda text: "\ufeff" + "\r\n".join(text.splitlines()),
    "fenced": lambda text: f"```\n{text}\n```",
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "trailing spaces": lambda text: "  \n".join(text.splitlines()),
    "en dashes": lambda text: text.replace("- ", "– ").replace("(-", "(–"),
    "minus signs": lambda text: text.replace("–", "−").replace(" -", " −"),
}
COPIED = {
    **{f"wrapped at {n}": partial(layouts.wrapped, width=n) for n in (28, 37, 45, 60, 72, 100)},
    "joined": layouts.joined,
    "hyphenated": layouts.hyphenated,
}
REFLOWED = {
    **{
        f"reflowed at {n}": lambda text, n=n: layouts.wrapped(layouts.joined(text), n)
        for n in (33, 50, 80)
    },
    "run together": lambda text: text.replace("\n", ""),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
}
BOOKS = ("srd_51", "srd_52")


@pytest.mark.parametrize(
    ("layout", "how"),
    [
        *((layout, how) for layout in LAYOUTS for how in SAVED),
        *(
            (each, how)
            for each in (*BOOKS, "homebrewery_legacy", "homebrewery_v3")
            for how in COPIED
        ),
        *((layout, how) for layout in BOOKS for how in REFLOWED),
    ],
)
def test_however_it_is_saved_or_copied(layout, how):
    spoilt = (SAVED | COPIED | REFLOWED)[how](written(layout, every=False))
    assert read_back(spoilt) == [*map(numbers, SOME)]
