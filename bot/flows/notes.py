"""Keeping, listing and removing notes."""

import discord

from bot.cards.notes import PAGE, kept_card, page_card
from bot.layout.card import Card, Reply, line
from bot.play import Play
from bot.requests import place_of
from bot.storage import notes, store
from engine.rules import notes as rules
from engine.state.notes import Note
from engine.views.journal import reader

Interaction = discord.Interaction


async def keep_note(
    play: Play, interaction: Interaction, text: str, about: str | None, secret: bool
) -> None:
    async def save() -> Note:
        channel, ctx = place_of(interaction).channel, play.context(interaction)
        async with play.store.database.writing() as connection:
            at = await store.read(connection, channel, locked=True)
            return await notes.add(
                connection,
                at.table_id,
                interaction.id,
                lambda kept: rules.write(at.table, ctx, kept, text, about, secret),
            )

    async def step() -> None:
        note = await play.store.database.in_time(save())
        card = kept_card(note, asked_for_secret=secret)
        reply = Reply(private=card) if note.secret else Reply(card)
        await play.show(interaction, reply, saved=True)

    await play.answer(interaction, step)


async def show_notes(play: Play, interaction: Interaction, who: int, up_to: int | None) -> None:
    """With no `up_to` it is a new card. Otherwise it turns the page, and 0 is the first."""

    async def step() -> None:
        card = await _page(play, interaction, who, up_to or 0)
        await play.show(interaction, Reply(private=card, in_place=up_to is not None), saved=False)

    await play.answer(interaction, step)


async def remove_note(
    play: Play, interaction: Interaction, note_id: int, page: tuple[int, int] | None = None
) -> None:
    """The tapped card gives way to that `page` of notes, or else to a line."""

    async def step() -> None:
        database, at = play.store.database, await play.load(interaction)
        asking = reader(at.table, play.context(interaction))
        found = await notes.find(database, at.table_id, asking, up_to=note_id, most=1)
        note = next((each for each in found.notes if each.id == note_id), None)
        await notes.remove(database, at.table_id, rules.require_removable(asking, note).id)
        card = line("The note is removed.")
        if page:
            card = await _page(play, interaction, *page)
            card.footer = "The note is removed."
        await play.show(interaction, Reply(private=card, in_place=True), saved=True)

    await play.answer(interaction, step)


async def _page(play: Play, interaction: Interaction, who: int, up_to: int) -> Card:
    at = await play.load(interaction)
    asking = reader(at.table, play.context(interaction))
    found = await notes.find(
        play.store.database, at.table_id, asking, who=who, up_to=up_to, most=PAGE + 1
    )
    return page_card(at.table, asking, found.notes, who, up_to)
