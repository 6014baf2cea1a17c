"""What only a GM sees of the table."""

from bot.layout import groups, luck, text
from bot.layout.text import bold, dotted, escape
from engine.content.rulesets import rules_of
from engine.events.characters import Sheet
from engine.views.status import Veiled


def secrets(sheet: Sheet, game: str) -> str:
    return dotted(text.vitals(sheet, game), *_numbers(sheet, game), *text.brief_conditions(sheet))


def on_screen(sheet: Sheet, game: str) -> str:
    """A character's other numbers are their player's concern, and a tap away."""
    brief = dotted(text.vitals(sheet, game), *text.brief_conditions(sheet))
    return f"{bold(sheet.who.name)}: {brief if sheet.kind == 'character' else secrets(sheet, game)}"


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


def group_secrets(group: list[Sheet], game: str) -> str:
    def states(sheet: Sheet) -> list[str]:
        return [text.health(sheet.health, game), *(escape(c.name) for c in sheet.conditions)]

    state = dotted(groups.states_of(group, states), *_numbers(group[0], game))
    return f"{bold(group[0].group or '')} ×{len(group)}: {state}"


def _numbers(sheet: Sheet, game: str) -> list[object]:
    stats = sheet.stats
    assert stats
    troika = [
        text.skill(stats),
        stats.armour and f"Armour {stats.armour}",
        escape(stats.weapon),
    ]
    return [
        f"Initiative {stats.initiative}",
        *(
            troika
            if "arms" in rules_of(game).sheet_parts
            else [stats.ac is not None and f"AC {stats.ac}"]
        ),
        sheet.hidden and "hidden",
    ]
