"""5e initiative features."""

from bot.cards.render import Backdrop, says, shows
from bot.layout.card import Card, line
from bot.layout.text import bold
from engine.events.features import FeatureChanged, NoStacking, OnlyIn5e, OnlyWithTokens


@shows(FeatureChanged)
def _feature(event: FeatureChanged, at: Backdrop) -> Card:
    if not event.added:
        return line(f"{bold(event.name)} no longer has {event.feature}.")
    effect = (
        "two extra tokens in round 1, and up to four turns"
        if event.first_round
        else "one extra token, though only the first two drawn are turns"
    )
    return line(f"{bold(event.name)} has **{event.feature}**: {effect}.")


says(OnlyIn5e, "This takes effect in the 5e game: `/encounter start game:5e`.")
says(OnlyWithTokens, "This takes effect with the `bag` and `list` methods.")
says(NoStacking, "Features do not stack: there is still one extra token.")
