"""Opening a frozen database, with its people and channels under their old ids."""

import contextlib
import json
import sqlite3

from simcord.builders import ChannelHandle

from engine.state import library
from engine.state.table import FORMAT, NOT_THE_GAME
from tests.support.simulator import open_room


def assert_holds(actual, frozen):
    """Later formats may add fields, but not lose or change one."""
    if isinstance(frozen, dict):
        for name, value in frozen.items():
            assert_holds(actual[name], value)
    elif isinstance(frozen, list):
        for pair in zip(actual, frozen, strict=True):
            assert_holds(*pair)
    else:
        assert actual == frozen


@contextlib.contextmanager
def next_id(backend, frozen_id):
    backend.snowflake = lambda: frozen_id
    yield
    del backend.snowflake


@contextlib.asynccontextmanager
async def thawed(folder, file, clock):
    ids = json.loads((folder / "ids.json").read_bytes())
    with contextlib.closing(sqlite3.connect(file)) as connection:
        connection.executescript((folder / "database.sql").read_text(encoding="utf-8"))
    async with open_room(file, clock=clock, guild_id=ids["guild"]) as room:
        backend, room.places = room.env.backend, {}
        for name, frozen_id in ids["users"].items():
            with next_id(backend, frozen_id):
                setattr(room, name, room.person(name))
        for name, frozen_id in ids["channels"].items():
            with next_id(backend, frozen_id):
                channel = backend.create_channel(room.guild.id, name)
            room.places[name] = ChannelHandle(room.env, room.guild, channel)
        room.channel = next(iter(room.places.values()))
        await room.restart()  # so that the bot sees the channels as it starts
        yield room


async def undoes_all_the_way(room, at):
    steps = len(room.sql("SELECT * FROM snapshots WHERE table_id = ?", at.id))
    refused = [(await room.gm("undo", at=at)).refused for _ in range(steps + 1)]
    return steps and refused == [False] * steps + [True]


def opened(folder):
    frozen = json.loads((folder / "opened.json").read_bytes())
    for table in frozen["tables"].values():
        table["format"] = FORMAT
    return frozen


def library_of(room, owner):
    ((text,),) = room.sql("SELECT document FROM libraries WHERE owner_id = ?", owner)
    return library.load(text).model_dump(mode="json")


def assert_database_holds(room, folder):
    frozen = opened(folder)
    for name, table in frozen["tables"].items():
        assert_holds(room.table(room.places[name]).model_dump(mode="json"), table)
    for owner, pack in frozen["libraries"].items():
        assert_holds(library_of(room, int(owner)), pack)


async def assert_export_holds(room, importer, file, table):
    room.channel = room.guild.create_text_channel("new")
    await importer("table import", file=(file.name, file.read_bytes()))
    game = {name: value for name, value in table.items() if name not in NOT_THE_GAME}
    assert_holds(room.table().model_dump(mode="json"), game)


async def assert_exports_hold(room, folder):
    """Returns the newcomer who has imported them, in a new channel."""
    frozen, newcomer = opened(folder), room.person("Dee")
    await assert_export_holds(room, newcomer, folder / "export.json", frozen["tables"]["troika"])
    await newcomer("library import", file=("library.json", (folder / "library.json").read_bytes()))
    assert_holds(library_of(room, newcomer.id), frozen["libraries"][str(room.gm.id)])
    return newcomer
