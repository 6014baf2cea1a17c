"""Typing or correcting a 5e sheet."""

from dataclasses import dataclass, replace
from typing import Any

from engine import limits
from engine.content.abilities import proficiency_at
from engine.content.actions import Block
from engine.content.effects import Effects
from engine.content.fifth import ABILITIES, CONDITIONS, FifthEffects
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Audience
from engine.events.edit import StatsSet
from engine.importing import typed_stats
from engine.mechanics import access, finding
from engine.state.combatant import Combatant
from engine.state.table import Table

_USUAL_HIT_DIE = 8
_MOST_SKILLS = 30

Changes = dict[str, str]  # each part, and how it now stands


@dataclass(frozen=True)
class Typed:
    abilities: str | None = None
    level: int | None = None
    saves: str | None = None
    skills: str | None = None
    resist: str | None = None
    immune: str | None = None
    vulnerable: str | None = None
    spells: str | None = None
    slots: str | None = None
    spell_dc: int | None = None
    spell_attack: int | None = None
    attacks_per_turn: int | None = None


def set_stats(table: Table, ctx: Context, name: finding.Ref, typed: Typed) -> None:
    if "ac" not in table.rules.sheet_parts:
        raise RuleError(
            "Those stats are 5e's, and this table plays {}. Use `/combatant edit`.",
            table.rules.title,
        )
    named = finding.find_all(table, ctx, name, hidden=None)
    chosen = [access.require_control(table, ctx, who) for who in named]
    if typed == Typed():
        raise RuleError("Say what to set, such as `abilities:16 14 15 8 12 10` or `resist:fire`.")
    ctx.plain = False
    reports: dict[tuple[Audience, tuple[tuple[str, str], ...]], list[str]] = {}
    for who in chosen:
        changes: Changes = {}
        old = who.sheet or Block()
        sheet = _with_magic(_with_numbers(who, old, typed, changes), typed, changes)
        if sheet != old:
            who.sheet = sheet
        who.traits = _with_defences(who.traits, typed, changes)
        audience = Audience.GMS if who.is_foe or who.hidden else Audience.TABLE
        reports.setdefault((audience, tuple(changes.items())), []).append(who.name)
    for (audience, parts), called in reports.items():
        ctx.tell(StatsSet(tuple(called), parts), to=audience)


def _with_numbers(who: Combatant, sheet: Block, typed: Typed, changes: Changes) -> Block:
    if typed.abilities is not None:
        sheet = replace(sheet, abilities=typed_stats.abilities(typed.abilities, sheet.abilities))
        scores = zip(ABILITIES, sheet.abilities, strict=True)
        changes["Abilities"] = ", ".join(f"{ability.title()} {n}" for ability, n in scores)
    if typed.level is not None:
        sheet = replace(sheet, level=limits.within("Level", typed.level, 0, 30))
        changes["Level"] = str(sheet.level)
        if sheet.level and not (sheet.hit_die or who.is_foe):
            sheet = replace(sheet, hit_die=_USUAL_HIT_DIE)
            changes["Hit Die"] = f"d{sheet.hit_die}"
    if typed.saves is not None:
        sheet = replace(sheet, saves=typed_stats.saves(typed.saves, sheet.saves))
        changes["Saves"] = ", ".join(f"{k.title()} {n:+}" for k, n in sheet.saves.items())
    if typed.skills is not None:
        sheet = replace(sheet, skills=typed_stats.skills(typed.skills, sheet.skills))
        limits.within("The number of skills", len(sheet.skills), 0, _MOST_SKILLS)
        changes["Skills"] = ", ".join(f"{k} {n:+}" for k, n in sheet.skills.items())
    if typed.attacks_per_turn is not None:
        count = limits.within("Attacks a turn", typed.attacks_per_turn, 1, 10)
        sheet, changes["Attacks a turn"] = replace(sheet, attacks_per_turn=count), str(count)
    return sheet


def _with_magic(sheet: Block, typed: Typed, changes: Changes) -> Block:
    if typed.spells is not None:
        known = typed_stats.spells(typed.spells, (*sheet.spells, *sheet.innate))
        innate = {name: uses for name, uses in sheet.innate.items() if name in known}
        by_slot = tuple(name for name in known if name in sheet.spells or name not in innate)
        sheet, changes["Spells"] = replace(sheet, spells=by_slot, innate=innate), ", ".join(known)
    if typed.slots is not None:
        sheet = replace(sheet, slots=typed_stats.slots(typed.slots))
        changes["Slots"] = " ".join(map(str, sheet.slots))
    dc, attack = typed.spell_dc, typed.spell_attack
    # One follows from the other on a sheet that lacks it.
    if dc is None and attack is not None and sheet.spell_dc is None:
        dc = max(attack + 8, 1)
    elif attack is None and dc is not None and sheet.spell_attack is None:
        attack = dc - 8
    if attack is not None:
        sheet = replace(sheet, spell_attack=limits.within("Spell attack", attack, -91, 91))
        changes["Spell attack"] = f"{attack:+}"
    if dc is not None:
        sheet = replace(sheet, spell_dc=limits.within("Spell DC", dc, 1, 99))
        changes["Spell DC"] = str(dc)
    if attack is not None and sheet.spell_modifier is None:
        modifier = attack - proficiency_at(sheet.level)
        sheet, changes["Casting modifier"] = (
            replace(sheet, spell_modifier=modifier),
            f"{modifier:+}",
        )
    return sheet


def _with_defences(traits: Effects, typed: Typed, changes: Changes) -> Effects:
    new: dict[str, Any] = {}
    for part, text in (("resists", typed.resist), ("vulnerable", typed.vulnerable)):
        if text is not None:
            new[part] = typed_stats.defences(text, getattr(traits, part))
            changes[part.title()] = ", ".join(new[part])
    if typed.immune is not None:
        fifth = traits.fifth or FifthEffects()
        every = typed_stats.defences(
            typed.immune, (*traits.immune, *fifth.immune_to), conditions=True
        )
        states: Any = tuple(word for word in every if word in CONDITIONS)
        fifth = replace(fifth, immune_to=states)
        new["immune"] = tuple(word for word in every if word not in states)
        new["fifth"] = None if fifth == FifthEffects() else fifth
        changes["Immune"] = ", ".join(every)
    return replace(traits, **new)
