"""5e's answers to what shared code asks."""

from dataclasses import replace
from types import MappingProxyType

from engine.acts.kinds import Aim, Attack, Cast
from engine.content import classes
from engine.content.pack import Content, Shelf
from engine.content.templates import Template
from engine.context import Stage
from engine.errors import RuleError
from engine.events.tables import StaminaIsHp
from engine.games.base import Effort, Rules
from engine.games.fifth import attacking, death_saves, sheet, tokens
from engine.games.troika import tests
from engine.mechanics import health, skills
from engine.mechanics.hits import Hit
from engine.state.combatant import Combatant
from engine.state.table import Table


class Fifth(Rules):
    title = "5e"
    stamina = "HP"
    round_seconds = 6
    at_zero = "down"
    starting_dice = MappingProxyType({"Skill": "d3+3", "Luck": "d6+6", "Sanity": "d6+6"})
    next_step = (
        "`/combatant edit` sets your `ac` and `attacks`. `/join class:` fills a whole sheet."
    )
    first_join = "join stamina:12 ac:16 attacks:Longsword +5: 1d8+3"
    sheet_parts = frozenset({"ac"})
    first_aid = tests.HEALING
    acts = MappingProxyType({Attack: attacking.Attacking()})
    lacks = MappingProxyType(
        {
            Aim: "Aim is Troika!'s. In 5e, attack with `edge`.",
            Cast: "`/cast` is Troika!'s. In 5e, use `/attack`, `/damage` or `/condition add`.",
        }
    )

    def attack_with(
        self, ctx: Stage, who: Combatant, act: Attack, weapon: str | None, damage: str | None
    ) -> Attack:
        return replace(act, borrowed=sheet.as_action(sheet.chosen(who, weapon, damage)))

    def cast_of(self, ctx: Stage, who: Combatant, act: Cast, spell: str) -> Cast:
        raise RuleError(self.lacks[Cast])

    def take_over(self, table: Table, ctx: Stage) -> None:
        if table.party:
            ctx.tell(StaminaIsHp())

    def backgrounds(self, content: Content) -> Shelf[Template]:
        return Shelf((), lambda template: template.name)

    def classes(self) -> list[str]:
        return classes.titles()

    def arm(self, ctx: Stage, who: Combatant, weapon: str) -> None:
        first = str(sheet.chosen(who, weapon))
        who.attacks = [first, *(attack for attack in who.attacks if attack != first)]

    def weapon_names(self, content: Content, who: Combatant) -> list[str]:
        return [attack.name for attack in sheet.known(who)]

    def tokens(self, table: Table, who: Combatant) -> tuple[int, int]:
        return tokens.held(table, who)

    def carrier(self, table: Table, who: Combatant) -> Combatant | None:
        return tokens.ranger_of(table, who)

    def come_up(self, table: Table, ctx: Stage, who: Combatant) -> None:
        death_saves.roll(table, ctx, who)

    def reminders(self, table: Table, who: Combatant) -> list[str]:
        said = ["The mob has advantage on every attack."] if who.mob else []
        if skills.spells(who) and not who.is_foe:
            said.append("*One levelled spell per turn.*")
        return said

    def settle(self, table: Table) -> None:
        death_saves.keep_watch(table)

    def in_peril(self, table: Table) -> list[Combatant]:
        return [who for who in table.combatants if death_saves.pending(who)]

    def pass_time(self, table: Table, ctx: Stage) -> None:
        for who in table.combatants:
            while death_saves.pending(who):
                death_saves.roll(table, ctx, who)

    def sleep(self, ctx: Stage, who: Combatant) -> None:
        health.restore(who, who.stamina.max if who.stamina else who.tally)

    def set_stamina(self, who: Combatant, value: int) -> None:
        """0 is the floor."""
        assert who.stamina
        who.stamina.now, who.dead = max(value, 0), False

    def wound(self, table: Table, who: Combatant, amount: int, hit: Hit) -> None:
        super().wound(table, who, amount, hit)
        if amount:
            death_saves.fail_for_a_wound(who)

    def test(self, table: Table, ctx: Stage, who: Combatant, name: str | None, bonus: int) -> bool:
        return tests.test(table, ctx, who, name, bonus)

    def contest(self, table: Table, ctx: Stage, one: Effort, other: Effort) -> None:
        tests.contest(table, ctx, one, other)


RULES = Fifth()
