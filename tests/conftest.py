import pytest
from hypothesis import HealthCheck, settings

from bot.config import Settings
from tests.support import loopback  # noqa: F401  (importing it is what guards the network)

pytest.register_assert_rewrite("tests.support.game", "tests.support.simulator")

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
