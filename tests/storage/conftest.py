import pytest

from bot.storage.database import Database, parse_url
from bot.storage.migrate import migrate
from bot.storage.store import Store


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    if request.param == "postgres":
        return parse_url(request.getfixturevalue("postgres_url"))
    return parse_url(f"sqlite:///{tmp_path}/game.db")


@pytest.fixture
async def store(url, tmp_path):
    await migrate(url, tmp_path)
    opened = Store(Database(url))
    yield opened
    await opened.close()
