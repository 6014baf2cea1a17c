"""A pytest plugin for a release's own tests: it applies `corrected.toml`, and mends their harness.

While it runs, `tests` is that release's package and not today's.
"""

import importlib.util
import re
import sys
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
import simcord

HERE = Path(__file__).parent
# These give format 2 as their example of one from the future.
CALL_FORMAT_2_NEWER = (
    "test_a_table_from_a_newer_version_is_left_alone",
    "test_a_bad_file_names_its_cause[*newer Tokenbag*]",
)


def pytest_addoption(parser):
    parser.addoption("--release", type=int, help="the release whose tests these are")


def pytest_collection():
    """Today's manual is written by today's generator, so that is the one to compare it with."""
    name = "tests.support.manual"
    spec = importlib.util.spec_from_file_location(name, HERE.parent / "support" / "manual.py")
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)


@pytest.hookimpl(tryfirst=True)  # before `-k` thins the items
def pytest_collection_modifyitems(config, items):
    for item in named(CALL_FORMAT_2_NEWER, items):
        move_format_to_the_future(item)
    whole_suite = config.args_source is pytest.Config.ArgsSource.TESTPATHS
    for entry in tomllib.loads((HERE / "corrected.toml").read_text(encoding="utf-8"))["corrected"]:
        if config.option.release not in entry["releases"]:
            continue
        listed = named(entry["tests"], items)
        if whole_suite and not listed:
            raise pytest.UsageError(f"corrected.toml: this release has none of {entry['tests']}")
        for item in listed:
            item.add_marker(pytest.mark.xfail(reason=entry["reason"], strict=True))


def named(patterns, items):
    literal_brackets = [pattern.replace("[", "[[]") for pattern in patterns]
    return [
        item
        for item in items
        if any(fnmatchcase(name, each) for name in names_of(item) for each in literal_brackets)
    ]


def names_of(item):
    bare = [item.name, item.originalname]
    return [*bare, *(f"{item.path.name}::{name}" for name in bare)]


def move_format_to_the_future(item):
    """The number is a literal, in the test's body or among its parameters."""
    code = item.function.__code__
    item.function.__code__ = code.replace(co_consts=far_ahead(code.co_consts))
    if hasattr(item, "callspec"):
        params = item.callspec.params
        params.update({name: far_ahead(value) for name, value in params.items()})


def far_ahead(value):
    if isinstance(value, tuple):
        return tuple(map(far_ahead, value))
    if isinstance(value, bytes):
        return far_ahead(value.decode()).encode()
    if isinstance(value, str):
        return re.sub(r'("format": ?)2\b', r"\g<1>99", value)
    return value


@pytest.fixture(autouse=True)
def _frozen_servers_keep_their_ids(monkeypatch):
    """SimCord numbers the commands first, so a newer command may have a frozen server's id."""
    create_guild = simcord.Env.create_guild

    def freeing_its_id(env, *arguments, **options):
        env.backend._reserved_ids.discard(options.get("id"))
        return create_guild(env, *arguments, **options)

    monkeypatch.setattr(simcord.Env, "create_guild", freeing_its_id)


@pytest.fixture(autouse=True)
def _an_opened_document_is_in_todays_format(request):
    """Format 2's record of what must survive an upgrade includes the format's own number."""
    if request.path.name == "test_format_2.py":
        opened = request.module.OPENED
        for document in (*opened["tables"].values(), *opened["libraries"].values()):
            document.pop("format", None)
