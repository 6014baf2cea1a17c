"""Whether Discord's copy of the commands is seen to differ from ours."""

import pytest
from discord import Locale, app_commands

from bot import syncing


def stored(room):
    return next(c for c in room.env.backend.commands[None].values() if c["name"] == "attack")


async def stale(room):
    return await syncing.stale(room.env.bot, room.env.bot.application_id)


CHANGES = {
    "command": {
        "name_localizations": {"fr": "attaque"},
        "description_localizations": {"fr": "Frapper"},
        "default_member_permissions": "0",
        "nsfw": True,
        "integration_types": [0, 1],
        "contexts": [0, 2],
    },
    "option": {
        "name_localizations": {"fr": "allure"},
        "min_value": 0,
        "max_value": 9,
        "min_length": 0,
        "max_length": 9,
    },
    "choice": {"name": "Another label", "name_localizations": {"fr": "surprise"}},
}


@pytest.mark.parametrize("part", CHANGES)
async def test_a_change_to_anything_that_discord_stores_is_noticed(room, part):
    option = next(each for each in stored(room)["options"] if each.get("choices"))
    node = {"command": stored(room), "option": option, "choice": option["choices"][0]}[part]
    for field, value in CHANGES[part].items():
        was, node[field] = node.get(field), value
        assert await stale(room) == ["attack"], field
        node[field] = was
        assert await stale(room) == [], field


async def test_what_discord_adds_or_leaves_out_is_no_change(room):
    stored(room).pop("nsfw", None)
    stored(room).update(version="7", name_localized="attack", name_localizations=None)
    assert await stale(room) == []


async def test_a_translation_is_synced_once(room):
    class French(app_commands.Translator):
        async def translate(self, string, locale, context):
            return "attaque" if (string.message, locale) == ("attack", Locale.french) else None

    await room.env.bot.tree.set_translator(French())
    assert "attack" in await stale(room)
    await syncing.sync(room.env.bot)
    assert await stale(room) == []
    assert room.env.http_requests[-1].params == {"with_localizations": "true"}
