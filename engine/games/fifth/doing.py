"""An action as it is being done, and what it does to someone whom it has reached."""

from dataclasses import dataclass, replace

from engine.acts.kinds import Attack
from engine.content import blocks
from engine.content.actions import Action, Lasting, LifeDrain, Rider, Save
from engine.context import Stage
from engine.events.base import Audience
from engine.events.fifth_edition import Reminded, Slain, Unaffected
from engine.games.fifth import checks, death_saves, economy, saves, sheet, statuses
from engine.mechanics import conditions, health, hits
from engine.mechanics.hits import Hit
from engine.parsing import dice
from engine.parsing.dice import Roll
from engine.state.combatant import Combatant
from engine.state.condition import Tether
from engine.state.table import Table

_PLAINLY = Attack()
_UNTRAINED_DC = 10


@dataclass(slots=True)
class Doing:
    who: Combatant
    action: Action
    how: Attack = _PLAINLY  # edge, cover and bonuses
    level: int | None = None  # of a spell
    sustained_by: int | None = None

    def dc(self, stated: int | None) -> int:
        return stated or sheet.block(self.who).spell_dc or _UNTRAINED_DC

    @property
    def magical(self) -> bool:
        action = self.action
        if action.magical or action.magic:
            return True
        traits = self.who.traits.fifth
        return action.to_hit is not None and traits is not None and traits.magic_weapons

    def hit(self, roll: Roll, *, critical: bool = False) -> Hit:
        return Hit(hits.by_type(roll), critical, self.magical, self.action.silver, self.who)

    def shown(self, roll: Roll | None) -> Roll | None:
        return None if self.who.is_foe else roll


def resisted(
    table: Table,
    ctx: Stage,
    doing: Doing,
    target: Combatant,
    part: Action | Rider,
    hit: Hit | None,
    roll: Roll | None = None,
) -> bool:
    """Roll its save if it has one, and deal the damage that is due. Returns whether they saved."""
    save, passed, share = part.save, False, hit
    if save:
        dire = statuses.costs_turns(part.inflicts) or saves.would_fell(target, hit)
        against = doing.action.name if isinstance(part, Rider) else ""
        threat = _threat(doing, save, dire, against)
        passed = saves.roll(ctx, target, threat)
        share = hit and saves.share(target, hit, threat, passed=passed)
    if share:
        halved = share is not hit
        times = 2 if target.mob and doing.action.area else 1
        share = hits.multiplied(share, times) if times > 1 else share
        dealt = health.take(table, ctx, target, share, roll=roll, halved=halved, area=times)
        if isinstance(part, Action):
            sap(table, ctx, doing, target, share, dealt)
        else:
            _leech(table, ctx, doing, dealt)
    return passed


def sap(table: Table, ctx: Stage, doing: Doing, target: Combatant, hit: Hit, dealt: int) -> None:
    """What follows from the amount of its own damage that got through."""
    if drain := doing.action.drains:
        if drain.damage_type:
            parts = hits.against(target, hit)[0].parts
            dealt = min(dealt, sum(n for kind, n in parts if kind == drain.damage_type))
        _drain(table, ctx, doing, target, drain, dealt)
    _leech(table, ctx, doing, dealt)


def _drain(
    table: Table, ctx: Stage, doing: Doing, target: Combatant, drain: LifeDrain, amount: int
) -> None:
    # A mob's HP count its heads, and a lower maximum would raise the fallen.
    if not (amount and target.stamina) or target.mob or _is_past_harm(target):
        return
    fatal = amount >= target.stamina.max and table.settings.death_saves == "on"
    if drain.save and saves.roll(ctx, target, _threat(doing, drain.save, fatal, doing.action.name)):
        return
    if fatal:
        _slay(table, ctx, target)
    else:
        statuses.drain(table, ctx, target, doing.who, amount, drain.lasts)


def _is_past_harm(who: Combatant) -> bool:
    return who.dead or (who.is_foe and not who.standing)


def _threat(doing: Doing, save: Save, dire: bool, against: str) -> saves.Threat:
    magical = bool(doing.action.magic or doing.action.magical)
    dc, secret = doing.dc(save.dc), doing.who.is_foe
    return saves.Threat(save.ability, dc, magical, dire, secret, against, half=save.half)


def _slay(table: Table, ctx: Stage, target: Combatant) -> None:
    if target.stamina:
        target.stamina.now = 0
    ctx.tell(Slain(target.name), target)
    health.die(table, ctx, target)


def _leech(table: Table, ctx: Stage, doing: Doing, dealt: int) -> None:
    if doing.action.leeches and dealt and doing.who.standing:
        regained = dealt if doing.action.leeches == "all" else dealt // 2
        health.mend(table, ctx, doing.who, dice.fixed(regained))


def take_hold(
    table: Table, ctx: Stage, doing: Doing, target: Combatant, healing: Roll | None = None
) -> None:
    """All that it does besides its damage, after a hit, a failed save or neither."""
    action = doing.action
    if action.revives and target.dead and target.stamina:
        if healing:
            target.dead, target.stamina.now = False, 0
        else:
            health.revive(table, ctx, target)
    if target.dead:
        return
    if action.kills:
        _slay(table, ctx, target)
        return
    _mend(table, ctx, doing, target, healing)
    if action.inflicts:
        _leave(table, ctx, doing, target, action.inflicts, action.save)
    for rider in action.riders:
        _ride(table, ctx, doing, target, rider)


def _mend(table: Table, ctx: Stage, doing: Doing, target: Combatant, healing: Roll | None) -> None:
    action, who = doing.action, doing.who
    if action.heals_from_uses and target.stamina:
        amount = min(target.stamina.max - target.stamina.now, economy.uses_left(who, action))
        economy.spend(who, action.counter, amount)
        healing = dice.fixed(amount)
    if healing:
        health.mend(table, ctx, target, dice.fixed(healing.total) if who.is_foe else healing)
    if action.temporary:
        roll = dice.roll(action.temporary, ctx.rng)
        health.bolster(table, ctx, target, dice.fixed(roll.total) if who.is_foe else roll)
    if action.cures:
        statuses.cure(table, ctx, target, action.cures)
    if action.stabilises:
        death_saves.stabilise(ctx, target)
    if action.surges:
        economy.note(table, target, economy.SURGE)
    if action.escapes:
        checks.escape(ctx, target)
    for condition in list(target.conditions) if action.dispels else ():
        tether = condition.tether
        if tether and tether.level is not None and not tether.needs_bearers:
            if tether.level <= (doing.level or 0):
                conditions.lift(ctx, target, condition)
            else:
                ctx.tell(Unaffected(condition.name), target)


def _ride(table: Table, ctx: Stage, doing: Doing, target: Combatant, rider: Rider) -> None:
    if rider.only_if:
        adds = blocks.outcome(rider.save, rider.damage, rider.inflicts)
        said = f"{adds}, only if {rider.only_if}" if adds else rider.only_if
        remind(ctx, doing, said)
        return
    if _is_past_harm(target):
        return
    roll = dice.roll(rider.damage, ctx.rng) if rider.damage and target.standing else None
    hit = doing.hit(roll) if roll else None
    if rider.damage and not (hit or rider.inflicts):
        return
    if not resisted(table, ctx, doing, target, rider, hit, doing.shown(roll)) and rider.inflicts:
        _leave(table, ctx, doing, target, rider.inflicts, rider.save or doing.action.save)


def remind(ctx: Stage, doing: Doing, said: str) -> None:
    to = Audience.GMS if doing.who.is_foe else None
    ctx.tell(Reminded(doing.action.name, said), doing.who, to=to)


def _leave(
    table: Table, ctx: Stage, doing: Doing, target: Combatant, lasting: Lasting, save: Save | None
) -> None:
    if _is_past_harm(target):
        return
    magic = doing.action.magic
    ends = lasting.save or (save if lasting.repeat_save else None)
    tether = Tether(
        by=doing.who.id,
        level=doing.level,
        sustained_by=None
        if lasting.lasts or lasting.conditions == ("prone",)
        else doing.sustained_by,
        save=replace(ends, dc=doing.dc(ends.dc)) if ends else None,
        damage=lasting.repeat_damage,
        escape_dc=None if lasting.escape_dc is None else doing.dc(lasting.escape_dc),
    )
    lasts = magic.lasts if magic else None
    statuses.inflict(table, ctx, target, lasting, doing.action.name, lasts, tether)
