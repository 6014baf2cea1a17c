import os
import uuid

import asyncpg
import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url

from bot.config import Settings
from tests.support import loopback  # noqa: F401  (importing it is what guards the network)

pytest.register_assert_rewrite(
    "tests.support.formats", "tests.support.game", "tests.support.kills", "tests.support.simulator"
)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_real_settings(monkeypatch, tmp_path):
    """A developer's own token and database must never reach a test."""
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setitem(Settings.model_config, "env_file", None)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data-home"))


@pytest.fixture
async def postgres_url():
    """A new, empty database on the server that TEST_POSTGRES_URL names."""
    server = os.environ.get("TEST_POSTGRES_URL")
    if not server:
        pytest.skip("needs a PostgreSQL server on loopback: set TEST_POSTGRES_URL")
    name, admin = f"tokenbag_test_{uuid.uuid4().hex}", await asyncpg.connect(server)
    await admin.execute(f"CREATE DATABASE {name}")
    yield make_url(server).set(database=name).render_as_string(hide_password=False)
    await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await admin.close()


@pytest.fixture
async def room(tmp_path):
    from tests.support.simulator import open_room  # not before its asserts are set to be rewritten

    async with open_room(tmp_path / "game.db") as opened:
        yield opened


@pytest.fixture
async def party(room):
    await room.seat_party()
    return room
