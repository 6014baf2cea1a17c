import re

import pytest

from bot.cards.help import Topic
from bot.config import Settings
from engine.state.table import HouseRules
from tests.support.manual import DOCS, PAGES, as_it_should_be
from tests.support.simulator import open_room

ALL_PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


def read(path):
    return path.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
async def test_generated_parts_are_in_step_with_the_code(page):
    assert read(DOCS / page) == await as_it_should_be(page), "run make manual"


def test_every_setting_is_documented():
    assert all(f"`{name}`" in read(DOCS / "settings.md") for name in HouseRules.model_fields)
    assert all(f"`{name.upper()}`" in read(DOCS / "operating.md") for name in Settings.model_fields)


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.name)
def test_links_and_commands_in_the_manual_exist(page):
    for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / link if link else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{link}#{anchor}"
    commands = set(re.findall(r"^### /([\w-]+)", read(DOCS / "commands.md"), re.MULTILINE))
    assert set(re.findall(r"`/([a-z]+)[ `]", read(page))) - {"data"} <= commands


@pytest.mark.parametrize("topic", Topic.__args__)
async def test_every_help_topic_is_shown(tmp_path, topic):
    async with open_room(tmp_path / "game.db") as room:
        assert "`/" in (await room.ada("help", topic=topic)).text
