"""Getting better."""

from collections.abc import Sequence

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.advancement import HIGHEST_THROW, Advanced
from engine.events.base import Audience, person
from engine.events.downtime import TimePassed
from engine.games.troika import advancement
from engine.mechanics import access, checks, finding, fitness, skills, upkeep
from engine.mechanics.finding import Ref
from engine.parsing import dice, lists, names
from engine.parsing.durations import DAY
from engine.rules import downtime
from engine.state.combatant import Combatant
from engine.state.table import Table

AT_ONCE = 3
WEEK = 7 * DAY


class TooManyTicks(RuleError):
    def __init__(self, who: Combatant) -> None:
        super().__init__("Which {} of {}'s ticked skills?", AT_ONCE, who.name)
        self.who, self.ticks = who.id, tuple(who.ticks)


def may_advance(table: Table, who: Combatant) -> bool:
    return bool(who.rested and who.ticks) and not (who.dead or table.encounter)


def advance(
    table: Table,
    ctx: Context,
    chosen: str | Sequence[int] | None = None,
    character: Ref | None = None,
) -> None:
    ready = {who.id for who in table.combatants if who.rested and who.ticks and not who.dead}
    who = fitness.require_alive(finding.subject(table, ctx, character, awaited=ready))
    if not access.sees_behind(table, ctx, who) and who.veil:
        raise RuleError("{} can advance once the GM reveals their secret test.", who.name)
    if not who.ticks:
        raise RuleError("{} has no ticks. A skill or spell earns one when it succeeds.", who.name)
    if not may_advance(table, who):
        raise RuleError("{} must first have a night's rest. The GM calls one: `/rest`.", who.name)
    for skill in _ticked(who, chosen):
        _improve(ctx, who, skill)
    who.ticks, who.rested = {}, False


def train(table: Table, ctx: Context, skill: str, character: str | None = None) -> None:
    access.require_gm(table, ctx, "allow training")
    if table.encounter:
        raise RuleError("Nobody can train during an encounter. Use `/encounter end` first.")
    pupils = finding.find_each(table, ctx, character, table.party) if character else []
    lessons = [
        (who, skills.known(who, skill))
        for who in pupils or [fitness.require_alive(finding.subject(table, ctx, None))]
    ]
    downtime.mind_the_dying(table, ctx, "Train anyway")
    weeks = 1 + max(who.skills.get(known or "", 0) for who, known in lessons)
    ctx.tell(TimePassed("seconds", weeks * WEEK))
    upkeep.jump(table, ctx, weeks * WEEK)
    upkeep.end_scene(table, ctx)
    for who, known in lessons:
        if who.dead:
            continue
        if known:
            _improve(ctx, who, known)
        else:
            _take_up(ctx, who, names.clean(skill))


def _ticked(who: Combatant, chosen: str | Sequence[int] | None) -> list[str]:
    if chosen is None:
        found = list(who.ticks)
    elif isinstance(chosen, str):
        found = [names.choose(n, list(who.ticks), "ticked skill") for n in lists.people(chosen)]
    else:
        found = [skill for skill in who.ticks if names.tag(skill) in chosen]
    if not 0 < len(found := list(dict.fromkeys(found))) <= AT_ONCE:
        raise TooManyTicks(who)
    return found


def _improve(ctx: Context, who: Combatant, skill: str) -> None:
    rank = who.skills.get(skill, 0)
    total, throws = who.skill + rank, [dice.two_d6(ctx.rng)]
    if total >= HIGHEST_THROW and throws[0] == (6, 6):
        throws.append(dice.two_d6(ctx.rng))
    if gained := advancement.gains(throws, total):
        who.skills[skill] = rank = min(rank + 1, limits.STAT)
    told = Advanced(person(who), skill, tuple(throws), total, rank, gained)
    ctx.tell(told, who, to=Audience.GMS if who.is_foe else None)


def _take_up(ctx: Context, who: Combatant, skill: str) -> None:
    if len(who.skills) >= limits.SKILLS:
        raise RuleError("A combatant can have {} skills at most.", limits.SKILLS)
    faces = dice.two_d6(ctx.rng)
    if gained := checks.passes(faces, who.skill):
        skills.learn(ctx, who, skill, 1)
    told = Advanced(person(who), skill, (faces,), who.skill, int(gained), gained, new=True)
    ctx.tell(told, who, to=Audience.GMS if who.is_foe else None)
