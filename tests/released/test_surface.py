"""Whatever a release offered is still offered. Never edit the files in the numbered folders."""

import importlib
import json
import re
from functools import reduce

import pytest

from bot.storage.schema import REVISION
from tests.support import surface

pytestmark = pytest.mark.parametrize("release", [p.name for p in surface.RELEASED.glob("[0-9]*")])


def frozen(release, part):
    return json.loads((surface.RELEASED / release / f"{part}.json").read_bytes())


async def test_commands_keep_their_options_and_choices(release):
    today = await surface.commands()
    for command, options in frozen(release, "commands").items():
        for name, (kind, required, choices) in options.items():
            kind_now, required_now, choices_now = today[command][name]
            assert kind_now == kind and required_now <= required, (command, name)
            assert not choices_now or set() < set(choices) <= set(choices_now), (command, name)
        added = [name for name, (_, must, _) in today[command].items() if must]
        assert set(added) <= set(options), command


def test_the_command_line_keeps_its_words(release):
    today = surface.command_line()
    for command, words in frozen(release, "command_line").items():
        assert set(words) <= set(today[command])


def member(owner, name):
    """A property may become a field of its model."""
    return getattr(owner, "model_fields", {}).get(name) or getattr(owner, name)


def still_callable(before, now):
    """Each parameter keeps its place, name and default, and new ones are optional."""
    placed = [each for each in before if not each.startswith("*")]
    kept = all(old in (new, new.partition("=")[0]) for old, new in zip(placed, now, strict=False))
    by_name = {each.lstrip("*").partition("=")[0]: each.lstrip("*") for each in now}
    for old in (each.lstrip("*") for each in before):
        name = old.partition("=")[0]
        kept &= name in by_name and old in (by_name.pop(name), name)
    return kept and all("=" in each for each in by_name.values())


def test_public_names_keep_their_paths_and_signatures(release):
    broken = {}
    for path, before in frozen(release, "names").items():
        module, name = path.split(":")
        if module == "bot.storage.migrate" and before:  # its default is the latest schema
            before = [re.sub(r"'\d{4}'", repr(REVISION), each) for each in before]
        try:
            value = reduce(member, name.split("."), importlib.import_module(module))
        except (ImportError, AttributeError) as error:
            broken[path] = str(error)
            continue
        if before is not None and not still_callable(before, now := surface.signature(value) or []):
            broken[path] = f"{before} became {now}"
    assert not broken, "\n".join(f"{path}: {how}" for path, how in broken.items())
