"""Released names that nothing here uses any more. The forwarding table points at them."""

from typing import get_args

from bot.cards import compose  # noqa: F401  (importing it registers every sentence)
from bot.cards.render import SENTENCES
from engine.retired import Beat

BEATS = {beat: SENTENCES[beat] for beat in get_args(Beat)}
