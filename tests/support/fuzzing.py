"""Spoils files of every kind at random, and takes each through a whole import."""

import itertools
import json
import random
import re

from bot.cards import message
from bot.cards.library import entry_card, shelved_card
from bot.importing import jobs
from engine.content.pack import NO_PACK
from engine.errors import RuleError
from engine.rules import library
from engine.state import library as stored
from tests.support import specimens

PASTE = 4000
WORDS = [
    *"()[]{}<>*_|#>-+:;,.'\"\\/&@!?=`~ \t\n\0\xa0²½٣İ−",
    *("", "0", "-1", "1,050", "9" * 30, "9" * 5000, "1e999", "d", "d0", "0d6", "999d999", "1d6+"),
    *("1 ", "1. ", "1-", "a ", "A. ", " or ", " and ", " plus ", "DC 5 ", "Hit: ", "+1 to hit "),
    *("```", "---\n", "> ", "\n# ", "|-", "**", "[[", "]]", "{{", "{@b ", "<p>", "&amp;", "@mod"),
    *("AC 5 ", "HP 5 ", "Skill 5 ", "\nActions\n", "(Recharge 9)", "Multiattack. ", "\u0301"),
]  # fmt: skip
VALUES = [None, True, 0, -1, 2.5, 10**30, "", "\ud800", [], {}, [[]], [None], [{}], {"value": []}]
_PLACES = [
    ("srd_51.md", "Hit: "),
    ("table grid.md", "Bats"),
    ("table Pests.txt", "Bats\n"),
    ("spreadsheet.csv", "Hit: "),
    ("Foundry.json", "Hit: "),
    ("5etools.json", "{@h}"),
]


def inputs(seed, longest):
    """Without end: a file's name and its bytes. A repetition runs to `longest` characters."""
    chance = random.Random(seed)
    for name, text in itertools.cycle(specimens.every_kind().items()):
        room = chance.choice([0, 0, 0, 0, 0, PASTE // 2, longest])
        if name.endswith(".json") and chance.random() < 0.85:
            text = _spoilt_tree(chance, json.loads(text), room)
        else:
            text = _spoilt_text(chance, text, room)
        yield name, text.encode(errors="replace")


def runs(length):
    """Each word many times over, in each sort of place. Chance alone misses some."""
    every = specimens.every_kind()
    for word in filter(None, WORDS):
        run = word * (length // len(word))
        for name, after in _PLACES:
            written = json.dumps(run)[1:-1] if name.endswith(".json") else run
            before, found, rest = every[name].partition(after)
            assert found, name
            yield name, (before + found + written + rest).encode()


def _spoilt_text(chance, text, room):
    parts = re.split(r"(\W)" if chance.random() < 0.7 else r"(\n)", text)
    for _ in range(1 if room else chance.randint(1, 4)):
        at, other = chance.randrange(len(parts) + 1), chance.randrange(len(parts) + 1)
        span = "".join(parts[other : other + chance.randint(1, 12)])
        new = chance.choice([span, chance.choice(WORDS), "".join(chance.sample(WORDS, 2))])
        times = room // len(new) if room and new else 1
        parts[at : at + chance.choice([0, 1, 1, 3, 30])] = [new * times]
    return "".join(parts)


def _spoilt_tree(chance, tree, room):
    places = list(_places(tree))
    for _ in range(1 if room else chance.randint(1, 4)):
        holder, key = chance.choice(places)
        old, (other, other_key) = holder[key], chance.choice(places)
        if isinstance(old, str) and (room or chance.random() < 0.6):
            new = _spoilt_text(chance, old, room)
        elif isinstance(old, list) and old and room:
            new = old * (room // len(json.dumps(old)))
        else:
            new = chance.choice(
                [other[other_key], chance.choice(VALUES), chance.choice(WORDS), [old]]
            )
        holder[key] = json.loads(json.dumps(new))
    return json.dumps(tree)


def _places(tree):
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from _places(tree[key])


def import_or_refuse(name, data):
    """As a file and, if it is short, as a paste. Returns whether anything was kept."""
    kept = _kept(lambda: jobs.read_file(data, name, NO_PACK))
    if len(data) <= PASTE:
        kept |= _kept(lambda: jobs.read_paste(data.decode(), NO_PACK))
    return kept


def _kept(read):
    try:
        harvest = read()
    except RuleError:
        return False
    assert not harvest.faults, harvest.faults[0]
    shelved = library.take_in(NO_PACK, harvest)
    assert stored.load(stored.dump(shelved.library)).entries() == shelved.library.entries()
    for card in (shelved_card(shelved), *(entry_card(*each) for each in shelved.added[:10])):
        message.arguments(card)
    return bool(shelved.added)
