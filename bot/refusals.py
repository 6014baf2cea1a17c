"""What the caller is told, privately, when a command does not go through."""

import logging
import secrets

from bot.buttons import advancement, sanity, which
from bot.buttons.tables import confirm
from bot.buttons.turns import draw_anyway
from bot.layout import text
from bot.layout.card import Button, Card, remark
from bot.storage.database import Busy, Unavailable
from bot.storage.records import DamagedTable
from engine.errors import AskFirst, NoSource, NotYourDraw, OnlyTheGm, RuleError, WhichOne
from engine.rules.advancement import TooManyTicks

log = logging.getLogger(__name__)


def explain(error: Exception, channel: int | None) -> Card:
    if isinstance(error, NoSource):
        return sanity.source_menu(error.who, str(error.values[0]), secret=error.secret)
    if isinstance(error, WhichOne) and error.button:
        return which.ask(error)
    if isinstance(error, TooManyTicks):
        return advancement.tick_menu(error.render(text.escape), error.who, error.ticks)
    if isinstance(error, RuleError):
        reason = error.render(text.escape)
        card = remark(reason) if isinstance(error, OnlyTheGm) else _notice(reason)
        if isinstance(error, NotYourDraw):
            card.buttons.append(Button("Draw anyway", draw_anyway.id(error.stamp)))
        if isinstance(error, AskFirst):
            card.buttons.append(Button(error.yes, confirm.id(error.key), "danger"))
        return card
    if isinstance(error, Busy):
        log.warning("Refused a command in channel %s: %s", channel, error)
        return _notice("I am too busy to answer in time, so nothing changed. Please try again.")

    reference = secrets.token_hex(4)
    log.error("Error %s in channel %s", reference, channel, exc_info=error)
    if isinstance(error, DamagedTable):
        cause = (
            "This table's saved game is damaged. The GM's `/undo` goes back to the last good one."
        )
    elif isinstance(error, Unavailable):
        cause = "My database is full or out of reach, so nothing changed. Please try again later."
    else:
        cause = "Sorry, something went wrong on my side. `/status` shows how things stand."
    return _notice(f"{cause} Whoever hosts the bot can find reference `{reference}` in its log.")


def _notice(said: str) -> Card:
    return Card(lines=[said], colour=text.GOLD)
