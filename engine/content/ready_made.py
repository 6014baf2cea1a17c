"""A 5e character of any class and level, with the usual choices made."""

from engine.content import classes, heroes
from engine.content.abilities import SKILLS
from engine.content.classes import Usual
from engine.content.fifth import Ability
from engine.content.heroes import Hero
from engine.content.templates import Template

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)
_BEST_SCORE = 20
_SHIELD = 2


def character(title: str, level: int) -> Template:
    calling = classes.at_level(title, level)
    usual = calling.usual
    assert usual
    hero = Hero(title, [calling], _scores(usual, level), arms=list(usual.weapons))
    hero.hp = hero.average_hp() + level * hero.modifier("con")
    hero.ac = hero.ac_in(usual.armour) + (_SHIELD if usual.shield else 0)
    aura = max(hero.modifier(usual.adds_to_saves), 1) if usual.adds_to_saves else 0
    for ability in hero.scores:
        trained = hero.proficiency if ability in calling.saves else 0
        hero.saves[ability] = hero.modifier(ability) + trained + aura
    if usual.dabbles:
        hero.skills = {k: hero.modifier(v) + hero.proficiency // 2 for k, v in SKILLS.items()}
    for place, skill in enumerate(usual.skills):
        times = 2 if place < usual.expertise else 1
        hero.skills[skill] = hero.modifier(SKILLS[skill]) + times * hero.proficiency
    hero.spells = _learnt(usual.learns, level)
    hero.innate = dict.fromkeys(_learnt(usual.once_a_day, level), 1)
    return heroes.template(hero)


def _scores(usual: Usual, level: int) -> dict[Ability, int]:
    """An improvement evens up two odd scores, or else goes to the first that can take it."""
    scores = dict(zip(usual.priorities, STANDARD_ARRAY, strict=True))
    for _ in (at for at in usual.improves_at if at <= level):
        below = [ability for ability, score in scores.items() if score < _BEST_SCORE]
        odd = [ability for ability in below if scores[ability] % 2]
        for ability in odd or (below[0], below[0]):
            scores[ability] += 1
    return {ability: score + usual.boosts.get(ability, 0) for ability, score in scores.items()}


def _learnt(written: str, level: int) -> list[str]:
    steps = (step.split(maxsplit=1) for step in written.split(";") if step)
    return [name for at, some in steps if int(at) <= level for name in some.split(", ")]
