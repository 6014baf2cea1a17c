"""Time passing, and rest."""

from bot.buttons.advancement import get_better
from bot.cards.render import Backdrop, shows
from bot.layout import text
from bot.layout.card import Button, Card, line
from bot.layout.text import aside, bold
from engine.events.downtime import Rested, RestPlace, RestTaken, TimePassed

_RESTS: dict[RestPlace, tuple[str, str]] = {
    "safe": ("🛏️ A safe night", "8 hours pass in comfort."),
    "rough": ("🏕️ A rough night", "8 hours pass."),
    "short": ("☕ A short rest", "An hour passes."),
    "breather": ("A breather", "It eases Strain, and nothing else."),
}
_SANITY = {"safe": " Sanity returns.", "rough": " Nobody regains Sanity in a place like this."}


@shows(TimePassed)
def _time_passed(event: TimePassed, at: Backdrop) -> Card:
    if event.until in ("scene", "session"):
        return Card("⏳ A new scene" if event.until == "scene" else "⏳ A new game session")
    card = Card(
        f"⏳ {text.length(event.until, event.amount)} later{aside(text.rolled(event.roll))}"
    )
    if event.cut_short:
        card.notes.append(
            "A jump ends whatever is counted in turns or rounds. `/time 3 rounds` steps them "
            "instead."
        )
    return card


@shows(RestTaken)
def _rest_taken(event: RestTaken, at: Backdrop) -> Card:
    title, said = _RESTS[event.place]
    if at.settings.sanity != "off":
        said += _SANITY.get(event.place, "")
    return Card(title, [said], colour=text.GREEN)


@shows(Rested)
def _rested(event: Rested, at: Backdrop) -> Card:
    rolls = aside(*text.rolls_for(event.sheet, event.rolls))
    card = line(f"{bold(event.sheet.who.name)}: {text.vitals(event.sheet, at.game)}{rolls}")
    card.buttons += [Button("Get better", get_better.id(), "primary")] if event.may_advance else []
    return card
