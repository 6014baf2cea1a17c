"""Released names that nothing here uses any more. The forwarding table points at them."""

from typing import Literal, get_args

from bot.buttons.action import PREFIX
from bot.cards import compose  # noqa: F401  (importing it registers every sentence)
from bot.cards.render import SENTENCES
from engine.retired import Beat

BEATS = {beat: SENTENCES[beat] for beat in get_args(Beat)}


Action = Literal[
    "draw", "anyway", "delay", "aim", "pick", "targets", "attack", "source", "face", "rest_roll",
    "luck", "call", "flight", "spring", "ask_declare", "declare", "bids", "bid", "yield",
    "ask_join", "join", "ask_items", "items", "log", "link", "reset", "withdraw", "weapon",
]  # fmt: skip


def custom_id(action: Action, *arguments: int) -> str:
    return ":".join((PREFIX, action, *(str(int(argument)) for argument in arguments)))
