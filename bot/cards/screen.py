"""What only a GM sees of the table."""

from bot.buttons import madness
from bot.buttons.box import offer_to_spring
from bot.buttons.sanity import unveil
from bot.cards import luck
from bot.layout import groups, text
from bot.layout.card import Button, Card
from bot.layout.text import bold, dotted, escape
from engine.content.rulesets import RULESETS
from engine.events.characters import Sheet
from engine.views.status import Screen, Veiled


def screen_card(screen: Screen, game: str) -> Card:
    card = Card("Behind the GM's screen")
    for alike in groups.gathered(screen.sheets, lambda sheet: (sheet.hidden, sheet.stats)):
        card.lines.append(
            _group_secrets(alike, game)
            if alike[1:]
            else f"{bold(alike[0].who.name)}: {secrets(alike[0], game)}"
        )
    for box in screen.boxes:
        card.notes.append(f"📦 Box {box.row} has still to be sprung.")
        offer_to_spring(card, box)
    for veiled in screen.veiled:
        card.notes += veiled_lines(veiled)
        card.prompts += veiled.prompts
        card.menus += madness.flights(veiled.sheet.who, veiled.sheet.conditions)
        card.buttons.append(
            Button(f"Reveal {veiled.sheet.who.name}", unveil.id(veiled.sheet.who.id))
        )
    return card


def secrets(sheet: Sheet, game: str) -> str:
    return dotted(text.vitals(sheet, game), *_numbers(sheet, game), *text.brief_conditions(sheet))


def veiled_lines(veiled: Veiled) -> list[str]:
    sheet = veiled.sheet
    now = dotted(
        sheet.stats and text.gauge("Sanity", sheet.stats.sanity), *text.brief_conditions(sheet)
    )
    tests = [
        dotted(
            f"{escape(t.about)}: {'passed' if t.passed else 'failed'}", f"lost {t.loss}", t.madness
        )
        for t in veiled.tests
    ]
    return [
        f"🤫 {bold(sheet.who.name)}, in secret: {now}",
        *tests,
        *map(luck.asked, veiled.prompts),
    ]


def _group_secrets(group: list[Sheet], game: str) -> str:
    def states(sheet: Sheet) -> list[str]:
        return [text.health(sheet.health, game), *(escape(c.name) for c in sheet.conditions)]

    state = dotted(groups.states_of(group, states), *_numbers(group[0], game))
    return f"{bold(group[0].group or '')} ×{len(group)}: {state}"


def _numbers(sheet: Sheet, game: str) -> list[object]:
    stats = sheet.stats
    assert stats
    troika = [
        f"Skill {stats.skill}",
        stats.armour and f"Armour {stats.armour}",
        escape(stats.weapon),
    ]
    return [
        f"Initiative {stats.initiative}",
        *(troika if RULESETS[game].exchanges else [stats.ac is not None and f"AC {stats.ac}"]),
        sheet.hidden and "hidden",
    ]
