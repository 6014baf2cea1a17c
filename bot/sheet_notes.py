"""Adding someone's notes to their sheet, which is drawn from the table alone."""

import logging
from dataclasses import replace

from bot.cards.notes import ON_A_SHEET, on_sheet
from bot.layout.card import Reply
from bot.requests import Request
from bot.storage import notes
from bot.storage.database import Trouble
from bot.storage.store import Store
from engine.views.journal import Reader

log = logging.getLogger(__name__)


async def with_notes(store: Store, request: Request, reply: Reply) -> Reply:
    """Never raises for the database: the move that redrew the sheet may be saved already."""
    card = reply.private
    if card is None or card.sheet_of is None or request.place is None:
        return reply
    who, gm = card.sheet_of.who, card.sheet_of.for_gm
    reader = Reader(request.actor, gm, {who.id: who.name})
    try:
        table_id = await store.table_in(request.place.channel)
        found = await notes.find(store.database, table_id, reader, who=who.id, most=ON_A_SHEET)
    except Trouble as error:
        log.warning("A sheet in channel %s lacks its notes: %s", request.place.channel, error)
        return reply
    return replace(reply, private=on_sheet(card, who.id, *found)) if found.total else reply
