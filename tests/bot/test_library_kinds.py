"""Every declared kind of entry, through every /library command, with the manual's examples."""

import dataclasses
from functools import partial

import pytest

from engine.content.builtin import BUILT_IN, WEAPONS
from engine.content.pack import KINDS, NO_PACK
from engine.content.rulesets import RULESETS
from engine.importing import documents, files, packs
from engine.importing.harvest import Harvest
from engine.rules import library
from engine.state import library as stored
from tests.support.packs import EVERY_EXAMPLE

FILE = "pack.yaml", EVERY_EXAMPLE.encode()


def imported(data):
    harvest = files.read(data, BUILT_IN)
    assert (harvest.left_out, harvest.notes) == ([], {})
    return library.take_in(NO_PACK, harvest).library


def examples(section):
    found = getattr(imported(FILE[1]), section)
    assert found, f"docs/packs.md needs an example of {section}"
    return found


async def exported(person):
    (attachment,) = (await person("library export")).message.attachments
    return await attachment.read()


@pytest.mark.parametrize("section", KINDS)
async def test_a_kind_is_imported_listed_shown_suggested_exported_and_removed(room, section):
    gm, kind, entries = room.gm, KINDS[section], examples(section)
    name = entries[0].name
    await gm("library import", file=FILE)

    listing = (await gm("library list", kind=kind.singular)).text
    for other, entry in imported(FILE[1]).entries():
        assert (entry.name in listing) == (other == section)

    shown = (await gm("library show", name=name)).text
    lines = [line for line in kind.describe(entries[0], WEAPONS) if line]
    assert f"{name} ({kind.singular})" in shown
    assert lines and all(line in shown.replace("\\", "") for line in lines)

    for command in ("library show", "library remove"):
        assert name in await gm.suggestions(command, "name", name[:4])

    before = await exported(gm)
    assert getattr(imported(before), section) == entries

    await gm("library remove", name=name, kind=kind.singular)
    left = [each for each in imported(before).entries() if each != (section, entries[0])]
    assert imported(await exported(gm)).entries() == left

    alone = stored.export(library.shelve(NO_PACK, [(section, entries[0])]).library)
    await gm("library import", file=("one.json", alone))
    assert kind.hint in room.seen_by(gm)
    assert name in (await gm("library list")).text


@pytest.mark.parametrize("section", [each for each, kind in KINDS.items() if kind.per_game])
def test_each_game_keeps_its_own_entry_of_a_name(section):
    twins = [(section, dataclasses.replace(examples(section)[0], game=game)) for game in RULESETS]
    assert library.shelve(NO_PACK, twins).library.entries() == twins


@pytest.mark.parametrize("section", KINDS)
def test_a_kind_needs_no_reader_of_its_own_to_import_its_export(section):
    harvest = Harvest(BUILT_IN)
    for raw in documents.read(stored.export(imported(FILE[1])))[section]:
        harvest.gather(raw, packs.whole(section, partial(packs.by_its_fields, section)), "it")
    assert (harvest.left_out, harvest.notes) == ([], {})
    assert tuple(entry for _, entry in harvest.entries.values()) == examples(section)


def test_players_see_only_backgrounds_spells_and_weapons():
    seen = imported(FILE[1]).for_players().entries()
    assert {section for section, _ in seen} == {"backgrounds", "spells", "weapons"}
