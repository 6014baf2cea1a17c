"""The acts that do something on a 5e sheet: an attack, and any other action but a spell."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Generic, TypeVar

from engine import limits
from engine.acts import gate
from engine.acts.gate import Leeway
from engine.acts.kinds import USUAL, Advantage, Attack, Cast, Deed, Special
from engine.acts.rule import ActRule, Aiming, Appraisal, Blurb, friendly_fire
from engine.content import arms, blocks, srd
from engine.content.actions import Action
from engine.content.effects import Effects
from engine.context import Stage
from engine.errors import AskFirst, RuleError
from engine.games.fifth import appraisals, death_saves, economy, openness, resolving, sheet, strikes
from engine.games.fifth.doing import Doing
from engine.mechanics import fitness, health
from engine.parsing import attacks, dice, names
from engine.state.combatant import Combatant
from engine.state.table import Table

A = TypeVar("A", Attack, Special, Cast)
MOST_COVER = 5
_attack = lru_cache(maxsize=1024)(Attack)  # a tactic weighs the same few on every turn
_EDGES: dict[Advantage | None, str] = {
    None: "Plain roll",
    "advantage": "Advantage",
    "disadvantage": "Disadvantage",
}


class OfAnAction(ActRule[A], Generic[A]):
    """What attacks, spells and other actions have in common: whom they can be aimed at."""

    @abstractmethod
    def action(self, who: Combatant, act: A) -> Action: ...

    def aiming(self, table: Table, act: A) -> Aiming:
        action = self.action(table[act.who], act)
        if action.reach == "self":
            return Aiming()
        steps = map(len, action.sequences)
        most = limits.COMBATANTS if action.area else max(action.targets, action.strikes, *steps, 1)
        hostile = action.reach == "foe" and action.applies_itself
        needed = (hostile and action.magic is None) or action.revives
        return Aiming(most, needed, hostile or needed, action.reach == "friend")

    def check_target(self, table: Table, act: A, target: Combatant) -> None:
        who = table[act.who]
        action = self.action(who, act)
        if action.reach == "self" and target is not who:
            raise RuleError("{} is for {} alone.", action.name, who.name)
        if action.revives:
            if not fitness.require_present(target).dead:
                raise RuleError("{} is not dead.", target.name)
        elif action.stabilises and not action.heals:
            death_saves.require_pending(target)
        elif action.reach == "foe" and not action.area:
            health.require_attackable(who, target)
        else:
            health.require_target(fitness.require_present(target))
        for condition in who.conditions if action.reach == "foe" else ():
            held, tether = condition.effects.fifth, condition.tether
            if held and tether and tether.by == target.id and "charmed" in held.conditions:
                raise RuleError("{} is charmed by {}, and cannot harm them.", who.name, target.name)
        if target.id not in act.targets:  # one who is named is left to `require_open`
            openness.require(who, action, target)

    def harm_through(self, table: Table, act: A, worth: Appraisal, held: list[Effects]) -> float:
        who = table[act.who]
        action = self.action(who, act)
        whole = appraisals.harm_of(who, action)
        return worth.harm * (appraisals.harm_of(who, action, held) / whole if whole else 1)

    def is_left_to_people(self, table: Table, act: A) -> bool:
        who = table[act.who]
        action = self.action(who, act)
        anyones = srd.common_actions().named(action.name) is action
        parries = any(each.name == action.name for each in sheet.repertoire(who).parries)
        return not (anyones or parries) and self.appraise(table, act) is None

    def require_open(self, table: Table, act: A, action: Action, leeway: Leeway) -> None:
        """A GM's typed command may ignore the condition that an action needs in its target."""
        for target in () if leeway.typed and leeway.fiat else act.targets:
            openness.require(table[act.who], action, table[target])

    def warning(self, table: Table, act: A, leeway: Leeway) -> AskFirst | None:
        action = self.action(table[act.who], act)
        hostile = action.reach == "foe" and action.applies_itself and not action.dispels
        return friendly_fire(table, act, leeway) if hostile else None


class Attacking(OfAnAction[Attack]):
    def action(self, who: Combatant, act: Attack) -> Action:
        if isinstance(act.borrowed, Action):
            return act.borrowed
        own = sheet.repertoire(who).attacks
        found = next(iter(own.values())) if act.using == USUAL else own.get(act.using)
        if found is None or act.borrowed:
            raise sheet.lacking(who)
        return found

    def ideas(self, table: Table, who: Combatant) -> Iterable[Attack]:
        times = len(economy.strikes_left(table, who)) or economy.attacks_in_an_action(who)
        slot = economy.lowest_slot(who, 1) if strikes.smites(who) else None
        for tag, action in sheet.repertoire(who).attacks.items():
            repeats = times if times > 1 and _repeats(table, who, action) else 1
            yield _attack(who.id, using=tag, times=repeats)
            if slot and not (action.ranged or action.sequences):
                yield _attack(who.id, using=tag, times=repeats, level=slot)

    def check(self, table: Table, act: Attack, leeway: Leeway) -> None:
        who = fitness.require_active(table[act.who])
        if act.luck or act.style:
            raise RuleError("`luck` and `style` are Troika!'s. In 5e, use `edge`.")
        action = self.action(who, act)
        if act.cover or act.bonus or act.damage_bonus:
            limits.within("Cover", act.cover, 0, MOST_COVER)
            limits.within("A damage bonus", act.damage_bonus, -limits.STAT)
            limits.within("A bonus", act.bonus, -limits.STAT)
        if act.times != 1:
            limits.within("Attacks", act.times, 1, economy.attacks_in_an_action(who))
        if act.level and (action.ranged or not strikes.smites(who)):
            raise RuleError("{} has nothing to smite with there. Leave out `smite`.", who.name)
        if act.level and economy.slots_left(who, act.level) < 1:
            raise RuleError("{} has no slot of level {} left.", who.name, act.level)
        economy.require(table, who, action, "attack", leeway)
        self.require_open(table, act, action, leeway)

    def aiming(self, table: Table, act: Attack) -> Aiming:
        most = super().aiming(table, act).most
        return Aiming(max(most, act.times), needed=True, expected=True)

    def manners(self, table: Table, act: Attack) -> Iterable[tuple[str, Attack]]:
        who = table[act.who]
        for edge, label in _EDGES.items():
            if edge != act.edge:
                yield label, replace(act, edge=edge)
        if act.times > 1:
            yield "One attack only", replace(act, times=1)
        for level in range(1, 5) if strikes.smites(who) else ():
            if level != act.level:
                yield f"Smite, level {level}", replace(act, level=level)

    def appraise(self, table: Table, act: Attack) -> Appraisal | None:
        who = table[act.who]
        worth = appraisals.of(who, self.action(who, act))
        if worth is None or not (act.level or act.times > 1):
            return worth
        smitten = 5 if act.level else 0
        harm, spends = (worth.harm + smitten) * act.times, worth.spends or bool(act.level)
        return worth._replace(harm=harm, spends=spends)

    def perform(self, table: Table, ctx: Stage, act: Attack) -> None:
        who = table[act.who]
        action, targets = self.action(who, act), [table[each] for each in act.targets]
        if not begin(table, ctx, who, action):
            return
        for number in range(act.times):
            among = [each for each in targets if resolving.is_up(each)] if number else targets
            if number and not (among and who.standing):
                break
            economy.pay(table, who, action)
            aimed = [among[number % len(among)]] if act.times > 1 else targets
            resolving.resolve(table, ctx, Doing(who, action, act), aimed)

    def blurb(self, table: Table, act: Attack) -> Blurb:
        action = self.action(table[act.who], act)
        about = blocks.under_its_name(action)
        if action.to_hit is not None:
            about = (
                f"{action.name} {action.to_hit:+}{f': {action.damage}' if action.damage else ''}"
            )
        remarks = (f"×{act.times}" if act.times > 1 else "", act.edge)
        name = f"{action.name} and smite" if act.level else action.name
        cost = f"a level {act.level} slot on each hit" if act.level else ""
        return Blurb(name, cost=cost, about=" · ".join([about, *filter(None, remarks)]))


class Acting(OfAnAction[Special]):
    lists_all = True

    def action(self, who: Combatant, act: Special) -> Action:
        if found := sheet.repertoire(who).specials.get(act.using):
            return found
        raise sheet.lacking(who)

    def ideas(self, table: Table, who: Combatant) -> Iterable[Special]:
        return [Special(who.id, using=tag) for tag in sheet.repertoire(who).specials]

    def prospects(self, table: Table, who: Combatant) -> Iterable[tuple[Special, Appraisal]]:
        for tag, action in sheet.repertoire(who).specials.items():
            if worth := appraisals.of(who, action):
                yield Special(who.id, using=tag), worth

    def check(self, table: Table, act: Special, leeway: Leeway) -> None:
        who = fitness.require_active(table[act.who])
        action = self.action(who, act)
        if action.escapes and not any(c.tether and c.tether.escape_dc for c in who.conditions):
            raise RuleError("Nothing is holding {}.", who.name)
        economy.require(table, who, action, "do that", leeway)
        self.require_open(table, act, action, leeway)

    def appraise(self, table: Table, act: Special) -> Appraisal | None:
        return appraisals.of(who := table[act.who], self.action(who, act))

    def perform(self, table: Table, ctx: Stage, act: Special) -> None:
        who = table[act.who]
        action = self.action(who, act)
        if begin(table, ctx, who, action):
            economy.pay(table, who, action)
            resolving.resolve(table, ctx, Doing(who, action), [table[each] for each in act.targets])

    def blurb(self, table: Table, act: Special) -> Blurb:
        who = table[act.who]
        action = self.action(who, act)
        cost = f"{economy.uses_left(who, action)} left" if action.uses else ""
        return Blurb(
            action.name, cost=cost, about=blocks.under_its_name(action, sheet.block(who).spell_dc)
        )


def begin(table: Table, ctx: Stage, who: Combatant, action: Action) -> bool:
    """What is done between turns takes no token, and is not out of turn."""
    return action.takes in ("legendary", "reaction") or gate.begin(table, ctx, who)


def named(who: Combatant, act: Attack, weapon: str | None, damage: str | None) -> Deed:
    """With `damage` and no weapon it is a one-off, which has no bonus of its own."""
    own, dealt = sheet.repertoire(who), None if damage is None else str(dice.parse_amount(damage))
    if weapon is None:
        return replace(act, borrowed=Action("one-off", 0, dealt)) if dealt else act
    if ":" in weapon and not sheet.action_named(who, weapon):
        found: Action | None = sheet.as_action(attacks.one(weapon))
    else:
        every = [*own.attacks.values(), *own.specials.values()]
        found = names.match(weapon, every, lambda each: each.name, by_word=True)
    if found and own.specials.get(found.tag) is found:
        if dealt or act != Attack(who.id):
            raise RuleError("{} is no attack roll, so it takes only `target`.", found.name)
        return Special(who.id, using=found.tag)
    if found and own.attacks.get(found.tag) is found and not dealt:
        return replace(act, using=found.tag)
    if found is None and not dealt:
        raise sheet.lacking(who)
    found = found or arms.as_named(Action(names.clean(weapon), 0))
    return replace(act, borrowed=replace(found, damage=dealt or found.damage))


def _repeats(table: Table, who: Combatant, action: Action) -> bool:
    named_strikes = any(each != economy.ANY_WEAPON for each in economy.strikes_left(table, who))
    return action.takes == "action" and not (action.sequences or action.uses or named_strikes)
