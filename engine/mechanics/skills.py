"""Ranks in advanced skills and spells."""

from collections.abc import Iterable
from functools import lru_cache

from engine.content.builtin import BUILT_IN, SKILLS
from engine.content.entries import UNARMED, Spell
from engine.content.items import Item
from engine.context import Stage
from engine.gear import weapons
from engine.parsing import dice, names
from engine.state.combatant import Combatant

_AGAINST_SHOTS = (SKILLS["dodge"], SKILLS["shield-fighting"])


def known(who: Combatant, name: str) -> str | None:
    """The skill of this very name, as their sheet spells it."""
    return next((skill for skill in who.skills if names.key(skill) == names.key(name)), None)


def rank(who: Combatant, skill: str | None) -> int:
    """With the best item's bonus, which counts only for someone trained."""
    if skill not in who.skills:
        return 0
    helps = [
        amount
        for item in who.gear
        if item.bonuses and item.attuned in (None, who.background)
        for name, amount in item.bonuses.items()
        if names.key(name) == names.key(skill)
    ]
    return who.skills[skill] + (max(helps) if helps else 0)


def best(who: Combatant, among: Iterable[str]) -> str | None:
    return max(among, key=lambda skill: rank(who, skill), default=None)


def spells(who: Combatant) -> dict[str, Spell]:
    """By the name of the skill."""
    if not who.skills:
        return {}
    known = _built_in(tuple(who.skills))
    if who.grimoire:
        own = {names.key(spell.name): spell for spell in who.grimoire}
        found = ((name, own.get(names.key(name)) or known.get(name)) for name in who.skills)
        known = {name: spell for name, spell in found if spell}
    return {name: spell for name, spell in known.items() if name not in who.mundane}


@lru_cache(maxsize=1024)
def _built_in(skills: tuple[str, ...]) -> dict[str, Spell]:
    return {name: spell for name in skills if (spell := BUILT_IN.spells.named(name))}


def learn(ctx: Stage, who: Combatant, name: str, rank: int) -> None:
    """Set a rank, which at 0 removes the skill. `Random` is a spell that they lack."""
    if names.key(name) == "random" and not known(who, name):
        name = spell.name if (spell := random_spell(ctx, who.skills)) else ""
    if old := known(who, name):
        del who.skills[old]
        if (session := who.ticks.pop(old, None)) is not None and rank:
            who.ticks[name] = session
    who.grimoire = [each for each in who.grimoire if names.key(each.name) != names.key(name)]
    if name and rank:
        who.skills[name] = rank
        if (spell := ctx.content.spells.named(name)) and spell is not BUILT_IN.spells.named(name):
            who.grimoire.append(spell)


def random_spell(ctx: Stage, besides: Iterable[str]) -> Spell | None:
    table, known = BUILT_IN.spells.by_roll, {names.key(name) for name in besides}
    new = {number for number, spell in table.items() if names.key(spell.name) not in known}
    while new and (number := dice.d66(ctx.rng)) not in new:
        pass
    return table[number] if new else None


def fighting_skill(who: Combatant, item: Item) -> str | None:
    """Their best skill for the item or its row."""
    if not who.skills:
        return None
    fitting = _fitting(tuple(who.skills), item.name, weapons.row_of(item).name)
    return best(who, fitting) if len(fitting) > 1 else next(iter(fitting), None)


@lru_cache(maxsize=1024)
def _fitting(skills: tuple[str, ...], item: str, row: str) -> tuple[str, ...]:
    called = f" {names.stem(item)} {'fist ' if row == UNARMED else ''}"

    def fits(skill: str) -> bool:
        subject = names.key(skill).removesuffix(" fighting")
        by_item = subject != names.key(skill) and any(
            f" {names.stem(spelt)} " in called for spelt in (subject, subject.replace(" ", ""))
        )
        return by_item or subject.startswith(names.key(row))

    return tuple(filter(fits, skills))


def dodging_skill(who: Combatant) -> str | None:
    return best(who, filter(None, (known(who, name) for name in _AGAINST_SHOTS)))
