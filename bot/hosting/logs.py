"""Logging that cannot give away the token."""

import logging
import re

from bot.config import Settings

# An interaction's token is part of its URLs, which a network error may quote.
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class Redacting(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(r"\1[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text


def configure(settings: Settings) -> None:
    handler = logging.StreamHandler()
    token = settings.discord_token
    handler.setFormatter(Redacting(token.get_secret_value() if token else None))
    logging.basicConfig(level=settings.log_level, handlers=[handler])
    # At debug level these log whole payloads, sealed bids and all.
    logging.getLogger("discord").setLevel(max(logging.INFO, logging.getLogger().level))
    for chatty in ("aiosqlite", "alembic", "PIL"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    # The bot has no use for voice, so the warnings about its missing libraries are noise.
    logging.getLogger("discord.client").addFilter(lambda r: "voice will NOT" not in r.getMessage())
