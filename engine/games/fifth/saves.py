"""Saving throws."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from engine.acts.kinds import Advantage
from engine.content.fifth import Ability, D20Kind
from engine.context import Stage
from engine.events.base import Audience
from engine.events.fifth_edition import ResistedByLegend, SaveRolled, SavesCalled
from engine.games.base import SaveCall
from engine.games.fifth import d20, economy, sheet
from engine.mechanics import health, hits
from engine.mechanics.hits import Hit
from engine.state.combatant import Combatant
from engine.state.table import Table

LEGENDARY_RESISTANCE = "Legendary Resistance"


class Threat(NamedTuple):
    ability: Ability
    dc: int | None
    magical: bool = False
    dire: bool = False  # failing would cost them turns, or fell them
    secret: bool = False  # its DC is an enemy's
    against: str = ""
    edge: Advantage | None = None
    half: bool = False  # a success halves its damage


def roll(ctx: Stage, who: Combatant, threat: Threat) -> bool:
    ability, held = threat.ability, sheet.effects(who)
    own = cast(D20Kind, f"{ability}_save")
    kinds: tuple[D20Kind, ...] = ("save", own, "magic_save") if threat.magical else ("save", own)
    helpless = not who.standing and ability in ("str", "dex")
    thrown, passed = None, False
    if not (helpless or any(own in each.fails for _, each in held)):
        bonus = [(ability.capitalize(), sheet.save_bonus(who, ability))]
        result = d20.roll(ctx, who, kinds, bonus, [("", threat.edge)] if threat.edge else ())
        thrown, passed = result.as_seen(ctx, who), result.total >= (threat.dc or 0)
    left = sum(e.legendary_resistance for _, e in held) - who.spent.get(LEGENDARY_RESISTANCE, 0)
    resisted = not passed and threat.dire and left > 0
    verdict = None if threat.dc is None and thrown else passed or resisted
    shown = None if threat.secret else threat.dc
    if resisted:
        economy.spend(who, LEGENDARY_RESISTANCE)
        ctx.tell(ResistedByLegend(who.name, left - 1), to=Audience.GMS)
    evades = not who.is_foe and _evades(who, threat)
    ctx.tell(SaveRolled(who.name, ability, thrown, shown, verdict, threat.against, evades), who)
    return passed or resisted


def would_fell(who: Combatant, hit: Hit | None) -> bool:
    if hit is None or who.stamina is None:
        return False
    return hits.against(who, hit)[0].total >= who.stamina.now + who.temporary


def share(who: Combatant, hit: Hit, threat: Threat, *, passed: bool) -> Hit | None:
    """What a save leaves of the damage. The half comes before any resistance."""
    evades = _evades(who, threat)
    if passed and (evades or not threat.half):
        return None
    return hits.halved(hit) if passed or evades else hit


def _evades(who: Combatant, threat: Threat) -> bool:
    able = threat.half and threat.ability == "dex" and not who.incapacity
    return able and any(each.evasion for _, each in sheet.effects(who))


def call(table: Table, ctx: Stage, among: Sequence[Combatant], asked: SaveCall) -> None:
    """One roll of the damage serves for all."""
    dealt = asked.damage.roll(ctx.rng) if asked.damage else None
    hit = Hit(hits.by_type(dealt)) if dealt else None
    ctx.tell(SavesCalled(asked.ability, asked.dc, dealt, asked.half), *among[:1])
    for who in among:
        dire = would_fell(who, hit)
        threat = Threat(asked.ability, asked.dc, dire=dire, edge=asked.edge, half=asked.half)
        passed = roll(ctx, who, threat)
        if hit and (part := share(who, hit, threat, passed=passed)):
            health.take(table, ctx, who, part, halved=part is not hit)
