import re
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from bot.app import PERMISSIONS
from bot.cards.render import RENDERERS
from bot.delivery import ToChannel
from bot.requests import Request
from bot.storage.database import Busy
from bot.storage.records import AlreadyApplied, History, Place
from engine.events.health import Damaged
from engine.rules import health
from tests.support.simulator import grant


async def test_an_interaction_delivered_twice_applies_once_even_across_a_restart(party):
    await party.gm("damage", target="Ada", amount="1")
    payload = next(
        p for _, name, p in reversed(party.env.backend.transcript) if name == "INTERACTION_CREATE"
    )
    posted = len(party.channel.history())
    for _ in range(2):
        party.env.backend.emit("INTERACTION_CREATE", payload)
        await party.env.settle()
        await party.restart()
    assert (party["Ada"].stamina.now, len(party.channel.history())) == (19, posted)


async def test_an_unexpected_error_changes_nothing_and_gives_a_logged_reference(party, monkeypatch):
    monkeypatch.setitem(RENDERERS, Damaged, lambda *_: 1 / 0)
    seen = await party.gm("damage", target="Ada", amount="1")
    reference = re.search(r"reference `(\w+)`", seen.text)[1]
    logged = party.take_errors()
    assert seen.refused and reference in logged and "ZeroDivisionError" in logged
    assert party["Ada"].stamina.now == 20


async def test_a_damaged_table_says_so_and_undo_brings_it_back(party):
    await party.gm("damage", target="Ada", amount="1")
    party.sql("UPDATE channels SET document = substr(document, 1, 40)")
    assert "damaged" in (await party.ada("luck")).text and party.take_errors()
    assert await party.ada.suggestions("damage", "target") == []
    assert (await party.ada("undo")).refused
    await party.gm("undo")
    assert party["Ada"].stamina.now == 20


async def test_a_table_from_a_newer_version_is_left_alone(party):
    party.sql("""UPDATE channels SET document = '{"format":99}'""")
    for command in ("join", "undo", "status"):
        assert "newer Tokenbag" in (await party.gm(command)).text
    assert party.sql("SELECT document FROM channels") == [('{"format":99}',)]


async def test_an_announcement_that_cannot_be_posted_goes_as_a_follow_up(party):
    grant(party.env.backend, party.guild.id, PERMISSIONS & ~discord.Permissions(embed_links=True))
    await party.gm("combatant add", name="Orc", stamina=5)
    assert "I need Embed Links" in party.seen_by(party.gm) and "Orc enters" in party.seen_by(
        party.ada
    )


async def test_a_button_this_version_does_not_know(party):
    card = await party.gm("encounter start")
    party.env.backend.get_message(party.channel.id, card.message.id).components[0]["components"][0][
        "custom_id"
    ] = "tb:teleport:1"
    assert "/status" in (await party.gm.tap(card, "Next turn")).text


async def test_a_saved_horror_is_not_reported_as_failed(party, monkeypatch):
    monkeypatch.setattr(party.env.bot.store, "set_live", AsyncMock(side_effect=Busy("locked")))
    seen = await party.gm("horror", source="Ghost")
    assert seen.public and not seen.private


async def test_forget_me_drops_a_snapshot_that_it_cannot_clean(party):
    party.sql("UPDATE snapshots SET state = x'00' WHERE slot = 1")
    assert "is gone" in (await party.ada("table forget-me")).text
    assert party.sql("SELECT slot FROM snapshots") == [(0,)]


async def test_the_bot_starts_although_discord_cannot_sync_its_commands(party, monkeypatch):
    outage = discord.DiscordServerError(Mock(status=503), "outage")
    monkeypatch.setattr(discord.app_commands.CommandTree, "sync", AsyncMock(side_effect=outage))
    await party.restart()
    assert (await party.ada("status")).public


async def test_the_same_bot_can_log_in_again(party):
    await party.env.restart_bot()
    assert (await party.ada("luck")).public


async def test_a_move_needs_no_interaction_and_its_key_applies_once(party):
    bot, place = party.env.bot, Place(party.channel.id, party.guild.id)
    request, responder = Request(place, party.gm.id, 1, 0.0), ToChannel(bot, place.channel)

    def hurt(at, ctx):
        health.damage(at.table, ctx, "Ada", "3")

    await bot.play.perform(request, responder, History.PUSH, hurt)
    with pytest.raises(AlreadyApplied):
        await bot.play.perform(request, responder, History.PUSH, hurt)
    assert party.seen_by(party.bo).endswith("Ada takes 3: Stamina 17/20.")
