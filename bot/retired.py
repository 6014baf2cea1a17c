"""Released names that nothing here uses any more. The forwarding table points at them."""

from contextlib import nullcontext
from typing import Any, Literal, get_args

from bot.buttons.action import PREFIX
from bot.cards import compose  # noqa: F401  (importing it registers every sentence)
from bot.cards.render import SENTENCES
from bot.storage.erasure import erase_in_steps
from engine.retired import Beat

BEATS = {beat: SENTENCES[beat] for beat in get_args(Beat)}


Action = Literal[
    "draw", "anyway", "delay", "aim", "pick", "targets", "attack", "source", "face", "rest_roll",
    "luck", "call", "flight", "spring", "ask_declare", "declare", "bids", "bid", "yield",
    "ask_join", "join", "ask_items", "items", "log", "link", "reset", "withdraw", "weapon",
]  # fmt: skip


def custom_id(action: Action, *arguments: int) -> str:
    return ":".join((PREFIX, action, *(str(int(argument)) for argument in arguments)))


async def erase(connection: Any, table_ids: set[int], user: int) -> None:
    for table_id in table_ids:
        await erase_in_steps(lambda: nullcontext(connection), table_id, user)
