"""Spellcasting and Innate Spellcasting, in either layout."""

import re
from dataclasses import replace

from engine import limits
from engine.content import srd
from engine.content.abilities import modifier_of
from engine.content.actions import Action, Block
from engine.content.fifth import ABILITIES
from engine.importing.rules_text import wording
from engine.importing.rules_text.wording import ABILITY, pattern

HEADING = pattern(r"spell ?casting")
_LIST = pattern(
    r"(?:(?P<cantrips>cantrips)(?: \(at will\))?|at will|(?P<daily>\d\d?) ?/ ?day(?: each)?"
    r"|(?:\d\w\w ?- ?)?(?P<level>[1-9])\w\w[ -]level \((?P<slots>\d\d?) [\w -]{0,12}slots?\)) ?:"
)
_IN_PROSE = pattern(
    r"\bcast (?!the following|its|spells)([\w ,/']{1,100}?)(?: at will| \(|, req|\.)"
)
_CASTER_LEVEL = pattern(r"\b(\d\d?)\w\w[ -]level spell ?caster")
_ABILITY = pattern(rf"ability is ({ABILITY})|using ({ABILITY}) as")
_DC = pattern(r"save dc:? (\d\d?)")
_TO_HIT = pattern(r"([-+]\d\d?) to hit")


def read(sheet: Block, named: Action, text: str, proficiency: int) -> tuple[Block, str]:
    """Returns the sheet with its spells, and what is left to the GM."""
    spells, innate, slots = dict.fromkeys(sheet.spells), dict(sheet.innate), dict[int, int]()
    labels, unknown = list(_LIST.finditer(text)), list[str]()
    opening = text[: labels[0].start()] if labels else text
    if prose := _IN_PROSE.search(opening):
        innate |= dict.fromkeys(_spells(prose[1].replace(" and ", ", "), unknown), named.uses)
    footnotes = []
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        listed, *after = re.split(
            r" \* ?(?=[A-Z])|\. | (?=The )",
            text[label.end() : following and following.start()],
            maxsplit=1,
        )
        footnotes += after
        found = _spells(listed, unknown)
        if label["level"]:
            slots[int(label["level"])] = int(label["slots"])
        if label["level"] or label["cantrips"]:
            spells |= dict.fromkeys(found)
        else:
            innate |= dict.fromkeys(found, int(label["daily"] or 0))
    if not (spells or innate):
        return sheet, text
    level = _CASTER_LEVEL.search(text)
    sheet = replace(
        _with_bonuses(sheet, opening, proficiency),
        level=min(int(level[1]), 30) if level else sheet.level,
        spells=tuple(spells)[: limits.SPELLS],
        innate=dict(list(innate.items())[: limits.SPELLS]),
        slots=tuple(slots.get(n, 0) for n in range(1, max(slots) + 1)) if slots else sheet.slots,
    )
    if unknown:
        footnotes.insert(0, f"Also casts {', '.join(unknown)}.")
    return sheet, " ".join(footnotes)


def applied(sheet: Block) -> str:
    """The figures that casting takes from the text."""
    return "" if sheet.spell_attack is None else f"DC {sheet.spell_dc}, {sheet.spell_attack:+}"


def _with_bonuses(sheet: Block, text: str, proficiency: int) -> Block:
    """Whichever is not printed is worked out from the others."""
    said, dc, to_hit = _ABILITY.search(text), _DC.search(text), _TO_HIT.search(text)
    if sheet.spell_dc is not None and not dc:
        return sheet
    ability = said and wording.ability(said[1] or said[2])
    modifier = modifier_of(sheet.abilities[ABILITIES.index(ability)]) if ability else 0
    bonus = int(to_hit[1]) if to_hit else int(dc[1]) - 8 if dc else modifier + proficiency
    return replace(
        sheet,
        spell_dc=int(dc[1]) if dc else max(8 + bonus, 0),
        spell_attack=bonus,
        spell_modifier=modifier,
    )


def _spells(listed: str, unknown: list[str]) -> list[str]:
    found = []
    for written in re.sub(r"\([^()]{0,100}\)", "", listed).split(","):
        if name := written.strip(" *-•.;"):
            if spell := srd.printed_as(name):
                found.append(spell.name)
            else:
                unknown.append(name)
    return found
