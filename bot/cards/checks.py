"""5e's saving throws and ability checks."""

from bot.cards import health
from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Card, line
from bot.layout.d20 import ability, thrown
from bot.layout.text import bold, dotted, escape
from engine.events.fifth_edition import (
    CheckRolled,
    ChecksCompared,
    ResistedByLegend,
    SaveRolled,
    SavesCalled,
)
from engine.events.health import Damaged, Struck

_VERDICTS = {
    True: ("✅", "saves", "save"),
    False: ("❌", "fails", "fail"),
    None: ("🎲", "rolls", "roll"),
}


@shows(SavesCalled)
def _saves_called(event: SavesCalled, at: Backdrop) -> Card:
    dc = f", DC {event.dc}" if event.dc else ""
    card = Card(f"{ability(event.ability)} save{dc}")
    if event.roll:
        half = "half on a save" if event.half else ""
        card.lines.append(dotted(f"Damage **{event.roll.total}**", text.rolled(event.roll), half))
    return card


@shows(SaveRolled)
def _save_rolled(event: SaveRolled, at: Backdrop) -> Card:
    return save_line(event, None, None, at)


def save_line(
    event: SaveRolled, struck: Struck | None, wound: Damaged | None, at: Backdrop
) -> Card:
    """One line each, since a breath may catch a dozen."""
    mark, *verbs = _VERDICTS[event.passed]
    roll = thrown(event.thrown) if event.thrown else "no roll"
    said = f"{mark} {bold(event.name)} {at.agree(event.name, *verbs)}"
    if event.against:
        dc = f" DC {event.dc}" if event.dc else ""
        said += f" against {escape(event.against)}"
        roll = f"{event.ability.capitalize()}{dc}: {roll}"
    said += f" ({roll}, with Evasion)" if event.evades else f" ({roll})"
    if wound:
        takes = at.agree(event.name, "takes", "take")
        working = text.aside(*health.workings(wound))
        said += f" and {takes} **{wound.amount}**{working}{health.result(wound, at)}"
    return line(f"{said}.")


@shows(CheckRolled)
def _check_rolled(event: CheckRolled, at: Backdrop) -> Card:
    verdict = {True: " ✅", False: " ❌", None: ""}[event.passed]
    dc = f" against DC {event.dc}" if event.dc else ""
    said = f"{bold(event.who.name)}, {escape(event.about)}: {thrown(event.thrown)}{dc}{verdict}"
    return line(f"🎲 {said}")


@shows(ChecksCompared)
def _checks_compared(event: ChecksCompared, at: Backdrop) -> Card:
    rolls = [_check_rolled(each, at).lines[0] for each in (event.one, event.other)]
    result = f"{bold(event.winner)} wins." if event.winner else "A tie, so nothing changes."
    title = f"{escape(event.one.who.name)} versus {escape(event.other.who.name)}"
    return Card(title, [*rolls, result])


says(ResistedByLegend, "GM: {name} spends a Legendary Resistance, and has {detail} left.")
