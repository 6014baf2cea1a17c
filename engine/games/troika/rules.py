"""Troika!'s answers to what shared code asks."""

from dataclasses import replace
from types import MappingProxyType

from engine.acts.kinds import Aim, Attack, Cast, Seize, Special, Tend, Wield
from engine.content.currency import Coin, Currency
from engine.content.entries import Power
from engine.content.items import Item
from engine.content.pack import Content, Shelf
from engine.content.templates import Template
from engine.context import Stage
from engine.errors import RuleError
from engine.events.features import OnlyIn5e
from engine.games.base import Effort, Rules
from engine.games.troika import advancement, attacking, casting, specials, tests
from engine.gear import weapons
from engine.mechanics import health, skills
from engine.parsing import dice, names
from engine.parsing.dice import Roll
from engine.state.combatant import Combatant
from engine.state.table import Table

RECOVERY = "2d6"
MENDED_IN_AN_HOUR = 3
_HOURS_OF_SLEEP = 8


class Troika(Rules):
    title = "Troika!"
    stamina = "Stamina"
    round_seconds = 60
    at_zero = "dying"
    starting_dice = MappingProxyType(
        {"Skill": "d3+3", "Stamina": "2d6+12", "Luck": "d6+6", "Sanity": "d6+6"}
    )
    next_step = "`/sheet` shows the rest. `/combatant edit` sets a weapon and skills."
    first_join = "join background:random"
    currency = Currency(
        (Coin("silver", "silver pence", 1, "silver penny"),), "silver", "`+12`, `-5` or `2d6 pence`"
    )
    sheet_parts = frozenset({"skill", "luck", "arms"})
    first_aid = tests.HEALING
    acts = MappingProxyType(
        {
            Attack: attacking.Attacking(),
            Cast: casting.Casting(),
            Special: specials.UsingPower(),
            Tend: tests.Tending(),
            Aim: attacking.TakingAim(),
            Wield: attacking.Wielding(),
            Seize: attacking.Seizing(),
        }
    )

    def attack_with(
        self, ctx: Stage, who: Combatant, act: Attack, weapon: str | None, damage: str | None
    ) -> Attack | Special:
        if damage is not None:
            raise RuleError(attacking.NOT_OURS)
        if weapon is None:
            return act
        if power := _power_called(ctx, who, weapon):
            if act != Attack(who.id):
                raise RuleError("{} makes no attack roll. Give only `target`.", power.name)
            return Special(who.id, using=power.tag)
        item = weapons.named(ctx, who, weapon)
        if item.stand_in:
            return replace(act, borrowed=weapons.row_of(item))
        return replace(act, using=item.tag)

    def cast_of(self, ctx: Stage, who: Combatant, act: Cast, spell: str) -> Cast:
        return casting.named(ctx, who, act, spell)

    def backgrounds(self, content: Content) -> Shelf[Template]:
        return content.backgrounds

    def arm(self, ctx: Stage, who: Combatant, weapon: str) -> None:
        weapons.wield(who, weapons.named(ctx, who, weapon))

    def arms_left_by(self, who: Combatant) -> list[Item]:
        return weapons.implied(who)

    def weapon_names(self, content: Content, who: Combatant) -> list[str]:
        own = [item.name for item in weapons.options(who)]
        own += [power.name for power in specials.actions(who)]
        every = (*own, *(weapon.name for weapon in content.weapons))
        spelt = {names.key(name): name for name in every}
        return [name for name in spelt.values() if name not in who.parted]

    def remark_on_tokens(self, table: Table, ctx: Stage) -> None:
        ctx.tell(OnlyIn5e())

    def settle(self, table: Table, ctx: Stage) -> None:
        for who in table.combatants:
            if who.saves:  # left from when the table played 5e
                who.saves = None
            if who.tended_by and (who.standing or who.dead):
                who.tended_by = []

    def in_peril(self, table: Table) -> list[Combatant]:
        return health.dying(table)

    def pass_time(self, table: Table, ctx: Stage) -> None:
        for who in health.dying(table):
            health.die(table, ctx, who)

    def sleep(self, table: Table, ctx: Stage, who: Combatant) -> Roll | None:
        if tool := who.traits.mends_with:
            if any(names.key(item.name) == names.key(tool) for item in who.items):
                health.restore(who, MENDED_IN_AN_HOUR * _HOURS_OF_SLEEP)
            return None
        roll = dice.roll(RECOVERY, ctx.rng)
        health.restore(who, roll.total)
        return roll

    def set_stamina(self, who: Combatant, value: int) -> None:
        """Below 0 is dead. A mob is routed at 0."""
        assert who.stamina
        who.stamina.now = max(value, 0) if who.mob else value
        who.dead = who.stamina.now < 0

    def test(self, table: Table, ctx: Stage, who: Combatant, name: str | None, bonus: int) -> bool:
        return tests.test(table, ctx, who, name, bonus)

    def contest(self, table: Table, ctx: Stage, one: Effort, other: Effort) -> None:
        tests.contest(table, ctx, one, other)

    def spell_names(self, content: Content, who: Combatant | None) -> tuple[list[str], list[str]]:
        return list(skills.spells(who)) if who else [], [spell.name for spell in content.spells]

    def succeed(self, table: Table, ctx: Stage, who: Combatant, skill: str | None) -> None:
        advancement.tick(table, ctx, who, skill)


def _power_called(ctx: Stage, who: Combatant, typed: str) -> Power | None:
    """A weapon's whole name comes before part of a power's."""

    def spaced(name: str) -> str:
        return names.key(name.replace("-", " "))

    found = names.match(
        spaced(typed), specials.actions(who), lambda power: spaced(power.name), by_word=True
    )
    if found is None or spaced(found.name) == spaced(typed):
        return found
    own = (names.key(item.name) for item in weapons.options(who))
    return None if names.key(typed) in own or ctx.content.weapons.named(typed) else found


RULES = Troika()
