"""Reading the log, searching it with the notes, and sending both as a file."""

import asyncio
from collections.abc import Iterable, Sequence

import discord

from bot.buttons.screen import new_screen
from bot.cards.campaign import campaign_card
from bot.cards.log import Happening, Mark, lines_with, recap_card, with_names
from bot.cards.notes import PAGE, found_card, notes_button
from bot.deferring import defer
from bot.layout.card import Button, Card, Reply
from bot.layout.screen import veiled_lines
from bot.play import Play
from bot.storage import notes
from bot.storage.records import Entry, Loaded
from bot.storage.store import Store
from engine.parsing import names
from engine.state.table import Table
from engine.views import status
from engine.views.journal import Reader, reader, search_words


async def show_log(play: Play, interaction: discord.Interaction, start: Mark | None = None) -> None:
    async def step() -> None:
        at, user = await play.load(interaction), interaction.user.id
        gm = user in at.table.gms
        page = await play.store.page(at.table_id, user, gm, start[0] if start else None)
        card = recap_card(_happenings(page, at.table, user), start)
        asking = reader(at.table, play.context(interaction))
        if kept := (await notes.find(play.store.database, at.table_id, asking, most=0)).total:
            card.buttons.append(notes_button(kept))
        if gm and start is None and (veiled := await at.seen_by(status.veiled)):
            card.lines[:0] = [*(said for each in veiled[:5] for said in veiled_lines(each)), ""]
            card.buttons.append(Button("Screen", new_screen.id()))
        reply = Reply(private=card, in_place=start is not None)
        await play.show(interaction, reply, saved=False)

    await play.answer(interaction, step)


async def search_log(play: Play, interaction: discord.Interaction, typed: str) -> None:
    async def step() -> None:
        await defer(interaction)  # a log of very long rows takes seconds
        at = await play.load(interaction)
        card = await search(play.store, at, reader(at.table, play.context(interaction)), typed)
        await play.show(interaction, Reply(private=card), saved=False)

    await play.answer(interaction, step)


async def search(store: Store, at: Loaded, asking: Reader, typed: str) -> Card:
    words = search_words(typed)
    found = await notes.find(store.database, at.table_id, asking, words=words, most=PAGE)
    return found_card(at.table, asking, typed, *found, await _lines(store, at, asking, words))


async def send_campaign(play: Play, interaction: discord.Interaction, typed: str | None) -> None:
    async def step() -> None:
        words = [] if typed is None else search_words(typed)
        await defer(interaction)
        at = await play.load(interaction)
        asking = reader(at.table, play.context(interaction))
        found = await notes.find(play.store.database, at.table_id, asking, words=words)
        lines = await _lines(play.store, at, asking, words)
        card = await asyncio.to_thread(
            campaign_card, at.table, asking, found.notes[::-1], lines, typed and names.tidy(typed)
        )
        await play.show(interaction, Reply(private=card), saved=False)

    await play.answer(interaction, step)


async def _lines(store: Store, at: Loaded, asking: Reader, words: Sequence[str]) -> list[Happening]:
    log = await store.log(at.table_id, asking.user, asking.gm)
    return await asyncio.to_thread(
        lambda: lines_with(words, _happenings(log, at.table, asking.user))
    )


def _happenings(log: Iterable[Entry], table: Table, user: int) -> list[Happening]:
    return [
        Happening(entry.seq, entry.round, with_names(entry.public, table), entry.actor == user)
        for entry in log
    ]
