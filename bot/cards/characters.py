"""New characters."""

from bot.buttons.characters import questions, roll_background
from bot.buttons.sheet import show_sheet
from bot.buttons.tables import by_the_book
from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Button, Card, line
from bot.layout.sheet import armament, fifth_edition_arms, training
from bot.layout.text import aside, bold, dotted, escape
from engine.events.characters import BackgroundTaken, ChoiceMade, FileRead, Joined, NeedsHp, Renewed


@shows(Joined)
def _joined(event: Joined, at: Backdrop) -> Card:
    sheet = event.sheet
    assert sheet.stats
    vitals = text.vitals(sheet, at.game).removeprefix("unhurt · ")
    card = Card(
        f"{text.named(sheet.who)} joins the table",
        [dotted(vitals, text.skill(sheet.stats)), *fifth_edition_arms(sheet.stats)],
        colour=text.colour_of(sheet.who),
    )
    if sheet.stats.fifth:
        card.lines += [f"⚙️ {escape(said)}" for said in sheet.stats.applied]
    if rolls := text.rolls_for(sheet, event.rolls):
        card.lines.append(f"Rolled: {', '.join(rolls)}")
    if event.plain:
        card.notes.append(at.rules.next_step)
    if sheet.stats.skills or sheet.stats.carried:  # a saved character
        card.lines += [
            *training(sheet.stats),
            f"**Kit:** {text.kit(sheet.stats.carried) or 'none'}",
        ]
    if sheet.stats.skills or sheet.stats.carried or sheet.stats.fifth:
        card.buttons.append(Button("Sheet", show_sheet.id(sheet.who.id)))
    card.menus = questions(sheet)
    if event.may_take_background:
        card.buttons.append(Button("Roll a background", roll_background.id(sheet.who.id)))
    return card


@shows(Renewed)
def _renewed(event: Renewed, at: Backdrop) -> Card:
    sheet = event.sheet
    assert sheet.stats
    return Card(
        f"{text.named(sheet.who)} has a new sheet",
        [
            text.vitals(sheet, at.game),
            *fifth_edition_arms(sheet.stats),
            *(f"⚙️ {escape(said)}" for said in sheet.stats.applied),
        ],
        notes=["Wounds, conditions and whatever was spent are kept."],
        buttons=[Button("Sheet", show_sheet.id(sheet.who.id))],
        colour=text.colour_of(sheet.who),
    )


@shows(FileRead)
def _file_read(event: FileRead, at: Backdrop) -> Card:
    return Card(
        f"Read from {event.tool}",
        [f"{escape(note[0].upper() + note[1:])}." for note in event.left_out],
        notes=["`/combatant stats` and `/combatant edit` add or correct anything."],
    )


@shows(BackgroundTaken)
def _background(event: BackgroundTaken, at: Backdrop) -> Card:
    sheet, stats = event.sheet, event.sheet.stats
    assert stats
    title = f"{text.named(sheet.who)}, {escape(stats.background or '')}"
    card = Card(title + aside(f"d66 {event.roll}" if event.roll else None), rank=1)
    card.lines = [
        *([f"*{escape(event.story)}*"] if event.story else []),
        *training(stats),
        *([f"**Kit:** {text.kit(stats.carried)}"] if stats.carried else []),
        armament(stats),
        *([f"**Special:** {escape(stats.special)}"] if stats.special else []),
    ]
    card.colour, card.menus = text.colour_of(sheet.who), questions(sheet)
    card.buttons.append(Button("Sheet", show_sheet.id(sheet.who.id)))
    if event.first_kit:
        card.buttons.append(Button("GM: use Troika!'s 12 slots", by_the_book.id()))
    return card


@shows(ChoiceMade)
def _chosen(event: ChoiceMade, at: Backdrop) -> Card:
    assert event.sheet.stats
    card = line(f"{bold(event.sheet.who.name)} chooses {escape(event.answer)}.")
    card.notes = [*training(event.sheet.stats), armament(event.sheet.stats)]
    card.menus = questions(event.sheet)
    return card


says(NeedsHp, "HP is not rolled. Set {name}'s with `/combatant edit stamina:`.")
