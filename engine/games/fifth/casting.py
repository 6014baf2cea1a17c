"""Casting a 5e spell."""

from collections.abc import Iterable
from dataclasses import replace

from engine import limits
from engine.acts.gate import Leeway
from engine.acts.kinds import Attack, Cast
from engine.acts.rule import Appraisal, Blurb
from engine.content import blocks, srd
from engine.content.actions import Action
from engine.context import Stage
from engine.errors import RuleError
from engine.games.fifth import appraisals, attacking, economy, magic, resolving, sheet
from engine.games.fifth.doing import Doing
from engine.mechanics import fitness
from engine.parsing import names
from engine.state.combatant import Combatant
from engine.state.table import Table


class Casting(attacking.OfAnAction[Cast]):
    lists_all = True

    def action(self, who: Combatant, act: Cast) -> Action:
        if again := _again(who, act):
            return again
        spell = _spell(who, act)
        return magic.at_level(who, spell, _level(who, spell, act))

    def ideas(self, table: Table, who: Combatant) -> Iterable[Cast]:
        return [Cast(who.id, using=tag) for tag in sheet.repertoire(who).spells]

    def check(self, table: Table, act: Cast, leeway: Leeway) -> None:
        who = fitness.require_active(table[act.who])
        if act.core or act.cost is not None or act.undoing is not None:
            raise RuleError("`cost`, `core` and `undoing` are Troika!'s. In 5e, use `level`.")
        if again := _again(who, act):
            economy.require(table, who, again, "cast", leeway)
            return
        spell = _spell(who, act)
        _require_means(table, who, spell, act, leeway)
        if gag := next((c for c in who.conditions if c.effects.no_casting), None):
            raise RuleError("{} cannot cast until {} ends.", who.name, gag.name)
        limits.within("A bonus", act.bonus, -limits.STAT)
        economy.require(table, who, spell, "cast", leeway)

    def manners(self, table: Table, act: Cast) -> Iterable[tuple[str, Cast]]:
        who = table[act.who]
        spell = _spell(who, act)
        if spell.magic and spell.magic.level and spell.magic.grows and not _again(who, act):
            for level in range(spell.magic.level, 10):
                if level != _level(who, spell, act):
                    yield f"Level {level}", replace(act, level=level)

    def appraise(self, table: Table, act: Cast) -> Appraisal | None:
        who = table[act.who]
        if again := _again(who, act):
            return appraisals.of(who, again)
        action = self.action(who, act)
        if appraisals.would_lose_a_spell(who, action):
            return None
        at_will = sheet.innate_uses(who, action) == 0
        return appraisals.of(
            who, action, slotted=bool(action.magic and action.magic.level) and not at_will
        )

    def perform(self, table: Table, ctx: Stage, act: Cast) -> None:
        who, slot = table[act.who], None
        action, targets = self.action(who, act), [table[each] for each in act.targets]
        if not attacking.begin(table, ctx, who, action):
            return
        economy.pay(table, who, action)
        if _again(who, act) and (marker := magic.granted(who, action.tag)) and marker.tether:
            level, sustained = (
                marker.tether.level,
                marker.id if marker.tether.concentration else None,
            )
        else:
            level = _level(who, _spell(who, act), act)
            slot = magic.pay(who, action, level)
            sustained = magic.sustain(table, ctx, who, action, level)
            if level and action.takes != "reaction":
                economy.note(table, who, economy.LEVELLED)
            economy.note(table, who, action.name)  # so that it is not also done again for free
        how = Attack(bonus=act.bonus)
        resolving.resolve(table, ctx, Doing(who, action, how, level, sustained), targets, slot)

    def blurb(self, table: Table, act: Cast) -> Blurb:
        who = table[act.who]
        action, level = self.action(who, act), _level(who, _spell(who, act), act)
        cost = f"level {level}, {economy.slots_left(who, level)} left" if level else "cantrip"
        if _again(who, act) or (level and sheet.innate_uses(who, action) is not None):
            cost = "no slot"
        return Blurb(
            action.name, cost=cost, about=blocks.under_its_name(action, sheet.block(who).spell_dc)
        )


def named(who: Combatant, act: Cast, typed: str) -> Cast:
    """Their own, or else any of the SRD's."""
    exact, own = srd.spells().named(typed), sheet.repertoire(who).spells
    mine = names.match(typed, own.values(), lambda each: each.name, by_word=True)
    if mine and (exact is None or mine.tag == exact.tag):
        return replace(act, using=mine.tag)
    if spell := exact or srd.spells().match(typed):
        return replace(act, borrowed=spell)
    if other := names.match(typed, sheet.actions(who), lambda each: each.name, by_word=True):
        raise RuleError("{} is no spell. Name it as `weapon` in `/attack`.", other.name)
    raise RuleError("I know no 5e spell called “{}”. Try `Fire Bolt`.", names.tidy(typed))


def _spell(who: Combatant, act: Cast) -> Action:
    found = act.borrowed or sheet.repertoire(who).spells.get(act.using)
    if not isinstance(found, Action) or found.magic is None:
        raise RuleError("{} no longer knows that spell.", who.name)
    return found


def _again(who: Combatant, act: Cast) -> Action | None:
    """Naming a level casts it afresh."""
    if act.level or not who.conditions:
        return None
    marker = magic.granted(who, act.borrowed.tag if act.borrowed else act.using)
    return marker.tether.grants if marker and marker.tether else None


def _level(who: Combatant, spell: Action, act: Cast) -> int:
    assert spell.magic
    found = magic.level_for(who, spell, act.level)
    return found if found is not None else min(max(act.level, spell.magic.level), 9)


def _require_means(table: Table, who: Combatant, spell: Action, act: Cast, leeway: Leeway) -> None:
    assert spell.magic
    least, block = spell.magic.level, sheet.block(who)
    if act.level and not (least and least <= act.level <= 9):
        levels = f"at levels {least} to 9" if least else "with no `level`, as it is a cantrip"
        raise RuleError("{} is cast {}.", spell.name, levels)
    if act.borrowed and not leeway.fiat:
        raise RuleError(
            "{} does not know {}. `/combatant stats spells:` adds it, or the GM can cast it.",
            who.name,
            spell.name,
        )
    innate = sheet.innate_uses(who, spell) is not None
    # A sheet with no slots on record does not count them, and a ritual needs none.
    counted = not act.borrowed and (block.slots or innate)
    if (
        counted
        and magic.level_for(who, spell, act.level) is None
        and not (spell.magic.ritual and table.encounter is None)
    ):
        if innate:
            raise RuleError("{} has no {} left until a rest.", who.name, spell.name)
        wanted = f"level {act.level}" if act.level else f"level {least} or higher"
        raise RuleError("{} has no slot of {} left for {}.", who.name, wanted, spell.name)
    second = least and spell.takes != "reaction" and economy.LEVELLED in economy.used(table, who)
    if second and not (leeway.fiat and leeway.typed):
        raise RuleError(
            "{} has cast a levelled spell this turn. Only the GM can allow a second.", who.name
        )
