"""New characters."""

from bot.cards import text
from bot.cards.card import Card
from bot.cards.render import Backdrop, says, shows
from bot.cards.text import dotted
from engine.events.characters import Joined, NeedsHp


@shows(Joined)
def _joined(event: Joined, at: Backdrop) -> Card:
    sheet = event.sheet
    assert sheet.stats
    vitals = text.vitals(sheet, at.game).removeprefix("unhurt · ")
    card = Card(
        f"{text.named(sheet.who)} joins the table",
        [dotted(vitals, f"Skill {sheet.stats.skill}")],
        colour=text.colour_of(sheet.who),
    )
    if event.rolls:
        rolls = ", ".join(f"{stat} {text.faces(roll)}" for stat, roll in event.rolls)
        card.lines.append(f"Rolled: {rolls}")
    card.notes.append("`/sheet` shows the rest. `/combatant edit` sets a weapon and skills.")
    return card


says(NeedsHp, "HP is not rolled. Set {name}'s with `/combatant edit stamina:`.")
