"""The packs that ship with Tokenbag."""

from collections.abc import Iterator
from importlib import resources

import yaml

from engine.content.pack import Content, Pack


def _packs() -> Iterator[Pack]:
    folder = resources.files("engine.content") / "packs"
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.name.endswith(".json"):  # a large pack, since JSON loads many times as fast
            yield Pack.model_validate_json(file.read_bytes())
        elif file.is_file():  # 5e's folder is read when a table first needs it
            yield Pack.model_validate(yaml.load(file.read_bytes(), yaml.CSafeLoader))


BUILT_IN = Content(*_packs())
SKILLS = {skill.id: skill.name for pack in BUILT_IN.packs for skill in pack.skills}
ROWS = BUILT_IN.madness.by_roll
WEAPONS = {weapon.name: weapon for weapon in BUILT_IN.weapons}
