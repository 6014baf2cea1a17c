"""The packs that ship with Tokenbag."""

from collections.abc import Iterator
from importlib import resources

import yaml

from engine.content.pack import Content, Pack, large_bestiary
from engine.content.rulesets import GAMES


def _packs() -> Iterator[Pack]:
    folder = resources.files("engine.content") / "packs"
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.is_file():  # what is in a folder is read when a table first needs it
            yield Pack.model_validate(yaml.load(file.read_bytes(), yaml.CSafeLoader))


def every_pack() -> list[Pack]:
    return [*BUILT_IN.packs, *map(large_bestiary, GAMES)]


BUILT_IN = Content(*_packs())
SKILLS = {skill.id: skill.name for pack in BUILT_IN.packs for skill in pack.skills}
ROWS = BUILT_IN.madness.by_roll
WEAPONS = {weapon.name: weapon for weapon in BUILT_IN.weapons}
