"""A Foundry monster's spell items, as the Spellcasting trait that a book would print."""

from collections import defaultdict

from engine.content import classes
from engine.importing.foundry_data import Data, spell_mode, system
from engine.importing.monsters import filling, foundry_activities
from engine.importing.node import Node
from engine.importing.rules_text.source import Passage
from engine.parsing import names


def unlisted(data: Data, printed: str) -> Passage | None:
    """Those that `printed`, the text of its own casting traits, does not name."""
    levels: dict[int, list[str]] = defaultdict(list)
    innate: dict[int, list[str]] = defaultdict(list)
    slots, said = _slots(data), names.fold(printed)
    for item in data.items("spell"):
        spell, name = system(item), item["name"].name
        if names.fold(name) in said or item["flags.dnd5e.cachedFor"]:
            continue
        mode, level = spell_mode(item), spell["level"].number
        uses = data.sum(spell["uses.max"].text)
        if uses or mode in ("innate", "atwill"):
            innate[uses].append(name)
        else:
            levels[min(level, 9)].append(name)
    if not (levels or innate):
        return None
    lists = [
        f"{f'{uses}/day each' if uses else 'At will'}: {', '.join(spells)}"
        for uses, spells in innate.items()
    ]
    if levels:
        lists += [
            f"{filling.spell_level(level, slots.get(level, 0))} {', '.join(levels[level])}"
            for level in sorted({*levels, *slots})
        ]
    return Passage("Spellcasting", " ".join([_opening(data, said), *lists]))


def _caster_level(data: Data) -> int:
    return (data.own["attributes.spell.level"] or data.own["details.spellLevel"]).number


def _opening(data: Data, said: str) -> str:
    if "save dc" in said:
        return ""
    ability, level = foundry_activities.casting_ability(data), _caster_level(data)
    to_hit = data.proficiency + data.modifier(ability) + data.attack_bonus("rsak")
    return (f"It is a {level}th-level spellcaster. " if level else "") + (
        f"Its spellcasting ability is {ability} "
        f"(spell save DC {foundry_activities.spell_dc(data)}, {to_hit:+} to hit)."
    )


def _slots(data: Data) -> dict[int, int]:
    """A file keeps how many are left. The most comes from its level, unless that is overridden."""
    caster = classes.Calling("", max(_caster_level(data), 0), casts_with="int")
    usual = dict(enumerate(classes.slots([caster]), 1))

    def most(kept: Node, otherwise: int) -> int:
        return kept["override"].number or otherwise or (kept["max"] or kept["value"]).number

    found = {n: most(data.own[f"spells.spell{n}"], usual.get(n, 0)) for n in range(1, 10)}
    spells = data.items("spell")
    pact = [system(each)["level"].number for each in spells if spell_mode(each) == "pact"]
    if 0 < (level := max(pact, default=0)) < 10:
        found[level] += most(data.own["spells.pact"], 0)
    return {level: count for level, count in found.items() if count > 0}
