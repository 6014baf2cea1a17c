"""Everything that can be looked up, as articles. One is put into words only when it is read."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from importlib import resources
from typing import NamedTuple

import yaml
from pydantic import TypeAdapter

from engine.content import blocks, describing, srd
from engine.content.actions import Action
from engine.content.builtin import BUILT_IN, WEAPONS, every_pack
from engine.content.entries import Feature, Row, Spell
from engine.content.kinds import Lines
from engine.content.pack import KINDS, Pack
from engine.content.rulesets import Game

_EXHAUSTION = "Exhaustion"
_GIVES = {
    "token": "One extra token. Only the first two drawn are turns, and such features never stack.",
    "first_round": "Two extra tokens in round 1, acting on the first four.",
    "nothing": "It gives no token, because the bag rolls no d20.",
}


class Article(NamedTuple):
    name: str
    kind: str
    game: str | None  # None if it holds in every game
    read: Callable[[], Lines]
    aliases: tuple[str, ...] = ()
    for_players: bool = True


@dataclass(frozen=True)
class _Written:
    name: str
    lines: list[str]
    kind: str = "rule"
    game: Game | None = None
    aliases: tuple[str, ...] = ()


def in_pack(pack: Pack) -> Iterator[Article]:
    for section, entry in pack.entries():
        kind = KINDS[section]
        # Spells and weapons in a pack are Troika!'s, and do not say so.
        game = getattr(entry, "game", "troika" if kind.for_players else None)
        read = partial(kind.describe, entry, WEAPONS)
        yield Article(entry.name, kind.singular, game, read, for_players=kind.for_players)


@cache
def built_in() -> list[Article]:
    levels = [each for each in srd.conditions().values() if each.name.startswith(_EXHAUSTION)]
    return [
        *(article for pack in every_pack() for article in in_pack(pack)),
        *(Article(row.name, "madness", None, partial(_madness, row)) for row in BUILT_IN.madness),
        *(Article(e.name, "Oops!", "troika", partial(_mishap, e)) for e in BUILT_IN.mishaps),
        *(
            Article(each.name, "feature", "5e", partial(_feature, each), each.aliases)
            for each in BUILT_IN.features
            if each.id != "other"
        ),
        *(Article(each.name, "spell", "5e", partial(_spell, each)) for each in srd.spells()),
        *(Article(e.name, "action", "5e", partial(_action, e)) for e in srd.common_actions()),
        *(
            Article(each.name, "condition", "5e", [each.rule].copy)
            for each in srd.conditions().values()
            if each not in levels
        ),
        Article(_EXHAUSTION, "condition", "5e", [f"{e.name}: {e.rule}" for e in levels].copy),
        *(Article(e.name, e.kind, e.game, e.lines.copy, e.aliases) for e in written()),
    ]


def written() -> Iterator[_Written]:
    folder = resources.files("engine.content") / "packs" / "reference"
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        entries = yaml.load(file.read_bytes(), yaml.CSafeLoader)
        yield from TypeAdapter(list[_Written]).validate_python(entries)


def _madness(row: Row) -> Lines:
    lasts = "until a Luck test passes" if row.lasts == "luck" else row.lasts
    return [describing.dotted(f"Roll {row.roll}", lasts), row.story, row.rule]


def _mishap(row: Spell) -> Lines:
    return [describing.dotted(f"Roll {row.roll}", row.lasts), row.rule]


def _feature(feature: Feature) -> Lines:
    return [feature.holder and f"From: {feature.holder}", _GIVES[feature.gives]]


def _action(action: Action) -> Lines:
    return [blocks.under_its_name(action)]


def _spell(spell: Action) -> Lines:
    assert spell.magic
    heading, *does = blocks.spell(spell, spell.magic)
    return [heading, _spell_facts()[spell.name], *does]


@cache
def _spell_facts() -> dict[str, str]:
    return dict(srd.data("spell_facts"))
