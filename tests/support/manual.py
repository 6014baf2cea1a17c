"""The parts of the manual that are made from the code. `make manual` writes them again."""

import asyncio
import re
from pathlib import Path

from discord import app_commands

from bot.app import create_bot
from bot.config import Settings
from engine.content.builtin import BUILT_IN, ROWS, WEAPONS

DOCS = Path(__file__).parents[2] / "docs"
_GENERATED = re.compile(r"(?<=<!-- generated -->\n).*(?=<!-- end generated -->)", re.DOTALL)


async def command_reference():
    bot = create_bot(Settings(_env_file=None))
    await bot.add_commands()
    leaves = [c for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
    await bot.close()
    lines = []
    for command in sorted(leaves, key=lambda command: command.qualified_name):
        lines += [
            "",
            f"### /{command.qualified_name}",
            "",
            f"{command.description}.".replace("?.", "?"),
        ]
        lines += ["", "| Option | Meaning |", "|---|---|"] if command.parameters else []
        for option in command.parameters:
            choices = ", ".join(f"`{choice.value}`" for choice in option.choices)
            meaning = option.description + (f" ({choices})" if choices else "")
            required = " (required)" * option.required
            lines.append(f"| `{option.display_name}`{required} | {meaning} |")
    return lines


async def madness_table():
    lines = ["", "| d66 | Name | Lasts | Effect |", "|---|---|---|---|"]
    for number, row in ROWS.items():
        lasts = {None: "instant", "luck": "until Luck passes"}.get(row.lasts, row.lasts)
        lasts += f"; on 6 {row.on_six}" if row.on_six else ""
        lines.append(f"| {number} | {row.name} | {lasts} | {row.rule} |")
    return lines


async def weapon_table():
    lines = ["", "| Weapon | 1 | 2 | 3 | 4 | 5 | 6 | 7+ | |", "|---" * 9 + "|"]
    for weapon in WEAPONS.values():
        notes = ", ".join(["ranged"] * weapon.ranged + ["ignores 1 armour"] * weapon.pierces)
        lines.append(f"| {weapon.name} | {' | '.join(map(str, weapon.damage))} | {notes} |")
    return lines


def _rows(heads, rows):
    cells = (["" if cell is None else str(cell) for cell in row] for row in (heads, *rows))
    head, *rest = (f"| {' | '.join(row)} |" for row in cells)
    return ["", head, "|---" * len(heads) + "|", *rest]


async def background_table():
    return _rows(
        ("d66", "Background", "Skills and *spells*", "Kit", "Special"),
        (
            (
                each.roll,
                each.name,
                ", ".join([*each.skills, *(f"*{spell}*" for spell in each.spells)]),
                "; ".join([*each.items, *(choice.question for choice in each.choices)]),
                each.special,
            )
            for each in BUILT_IN.backgrounds
        ),
    )


def _effect(spell):
    if spell.effects.row is None:
        return spell.rule
    return f"{spell.rule} Damage on a roll of 1 to 7+: {', '.join(map(str, spell.effects.row))}."


async def magic_tables():
    spells = [
        (each.name, each.cost or "?", "yes" * each.resist, each.lasts, _effect(each))
        for each in BUILT_IN.spells
    ]
    mishaps = [(each.roll, each.name, each.lasts, each.rule) for each in BUILT_IN.mishaps]
    return [
        *_rows(("Spell", "Cost", "Resist", "Lasts", "Effect"), spells),
        "",
        "## Oops!",
        *_rows(("d66", "Name", "Lasts", "Effect"), mishaps),
    ]


PAGES = {
    "commands.md": command_reference,
    "sanity.md": madness_table,
    "attacks.md": weapon_table,
    "characters.md": background_table,
    "magic.md": magic_tables,
}


async def as_it_should_be(page):
    generated = "\n".join(await PAGES[page]()) + "\n\n"
    text, count = _GENERATED.subn(lambda _: generated, (DOCS / page).read_text(encoding="utf-8"))
    assert count == 1, f"{page} has lost its markers"
    return text


if __name__ == "__main__":
    for name in PAGES:
        (DOCS / name).write_text(asyncio.run(as_it_should_be(name)), encoding="utf-8")
