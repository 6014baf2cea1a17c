import pytest

from tests.support.simulator import open_room


@pytest.fixture
async def room(tmp_path):
    async with open_room(tmp_path / "game.db") as opened:
        yield opened


@pytest.fixture
async def party(room):
    await room.seat_party()
    return room
