"""5e initiative features."""

from bot.cards.render import Backdrop, says, shows
from bot.layout.card import Card, line
from bot.layout.text import bold
from engine.events.features import FeatureChanged, NoStacking, OnlyIn5e, OnlyWithTokens

_EXTRA_IN_ROUND_ONE = "{name} has **{feature}**: two extra tokens in round 1, and up to four turns."
_ONE_EXTRA = "{name} has **{feature}**: one extra token, though only the first two drawn are turns."


@shows(FeatureChanged)
def _feature(event: FeatureChanged, at: Backdrop) -> Card:
    if not event.added:
        return line(f"{bold(event.name)} no longer has {event.feature}.")
    said = _EXTRA_IN_ROUND_ONE if event.first_round else _ONE_EXTRA
    return line(said.format(name=bold(event.name), feature=event.feature))


says(OnlyIn5e, "This takes effect in the 5e game: `/encounter start game:5e`.")
says(OnlyWithTokens, "This takes effect with the `bag` and `list` methods.")
says(NoStacking, "Features do not stack: there is still one extra token.")
