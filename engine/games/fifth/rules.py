"""5e's answers to what shared code asks."""

from collections.abc import Collection, Sequence
from types import MappingProxyType

from engine.acts.kinds import Aim, Attack, Cast, Deed, GetUp, Seize, Special, Tend
from engine.content import classes, srd
from engine.content.currency import Coin, Currency
from engine.content.items import Item
from engine.content.pack import Content, Shelf
from engine.content.templates import Template
from engine.context import Stage
from engine.errors import RuleError
from engine.events.base import person
from engine.events.characters import Statistics
from engine.events.fifth_edition import ShortRested
from engine.events.tables import StaminaIsHp
from engine.games.base import Effort, Rules, SaveCall
from engine.games.fifth import (
    attacking,
    casting,
    checks,
    death_saves,
    economy,
    leftovers,
    loot,
    parries,
    saves,
    sheet,
    statistics,
    statuses,
    tokens,
    upkeep,
)
from engine.games.troika import tests
from engine.mechanics import skills
from engine.mechanics.hits import Hit
from engine.parsing import attacks, names
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table


class Fifth(Rules):
    title = "5e"
    stamina = "HP"
    round_seconds = 6
    at_zero = "down"
    starting_dice = MappingProxyType({"Skill": "d3+3", "Luck": "d6+6", "Sanity": "d6+6"})
    next_step = "`/join class:` fills a whole sheet. Or `/combatant edit` sets `ac` and `attacks`."
    first_join = "join class:random level:2"
    currency = Currency(
        (
            Coin("platinum", "pp", 1000, in_change=False),
            Coin("gold", "gp", 100),
            Coin("electrum", "ep", 50, in_change=False),
            Coin("silver", "sp", 10),
            Coin("copper", "cp", 1),
        ),
        "gold",
        "`+12 gp`, `-5 sp` or `3 gp 5 sp`",
    )
    sheet_parts = frozenset({"ac"})
    has_short_rests = True
    rolls_to_cast = False
    first_aid = checks.MEDICINE
    acts = MappingProxyType(
        {
            Attack: attacking.Attacking(),
            Cast: casting.Casting(),
            Special: attacking.Acting(),
            Tend: checks.Tending(),
            GetUp: checks.StandingUp(),
            Seize: parries.Parrying(),
        }
    )
    lacks = MappingProxyType({Aim: "Aim is Troika!'s. In 5e, attack with `edge`."})

    def attack_with(
        self, ctx: Stage, who: Combatant, act: Attack, weapon: str | None, damage: str | None
    ) -> Deed:
        return attacking.named(who, act, weapon, damage)

    def cast_of(self, ctx: Stage, who: Combatant, act: Cast, spell: str) -> Cast:
        return casting.named(who, act, spell)

    def take_over(self, table: Table, ctx: Stage) -> None:
        if table.party:
            ctx.tell(StaminaIsHp())

    def backgrounds(self, content: Content) -> Shelf[Template]:
        return Shelf((), lambda template: template.name)

    def statistics(self, who: Combatant) -> Statistics | None:
        return statistics.of(who)

    def classes(self) -> list[str]:
        return classes.titles()

    def arm(self, ctx: Stage, who: Combatant, weapon: str) -> None:
        typed = [attacks.one(text) for text in who.attacks]
        first = (
            attacks.one(weapon)
            if ":" in weapon
            else names.match(weapon, typed, lambda each: each.name, by_word=True)
        )
        if first is None:
            raise sheet.lacking(who)
        who.attacks = [str(first), *(attack for attack in who.attacks if attack != str(first))]

    def weapon_names(self, content: Content, who: Combatant) -> list[str]:
        return [action.name for action in sheet.actions(who)]

    def arms_left_by(self, who: Combatant) -> list[Item]:
        return loot.weapons_of(who)

    def tokens(self, table: Table, who: Combatant) -> tuple[int, int]:
        return tokens.held(table, who)

    def carrier(self, table: Table, who: Combatant) -> Combatant | None:
        return tokens.ranger_of(table, who)

    def initiative_bonus(self, who: Combatant) -> int:
        return sheet.modifier(who, "dex")

    def come_up(self, table: Table, ctx: Stage, who: Combatant) -> None:
        death_saves.roll(table, ctx, who)

    def start_turn(self, table: Table, ctx: Stage, who: Combatant) -> None:
        upkeep.start_turn(table, ctx, who)

    def end_turn(self, table: Table, ctx: Stage, actors: Collection[int], turn_id: int) -> None:
        upkeep.end_turn(table, ctx, actors, turn_id)

    def end_round(self, table: Table) -> None:
        upkeep.end_round(table)

    def interlopers(self, table: Table) -> list[Combatant]:
        return [
            who for who in table.combatants if who.spent and leftovers.may_interlope(table, who)
        ]

    def forgo(self, who: Combatant) -> None:
        who.spent.pop(economy.LEGEND_READY, None)

    def has_more(self, table: Table, who: Combatant) -> bool:
        return leftovers.has_more(table, who)

    def reminders(self, table: Table, who: Combatant) -> list[str]:
        said = ["The mob has advantage on every attack."] if who.mob else []
        if skills.spells(who) and not who.is_foe:  # `/cast` cannot count these
            said.append("*One levelled spell per turn.*")
        return said if who.is_foe else said + leftovers.in_words(table, who)

    def settle(self, table: Table, ctx: Stage) -> None:
        upkeep.settle(table, ctx)

    def in_peril(self, table: Table) -> list[Combatant]:
        return [who for who in table.combatants if death_saves.pending(who)]

    def pass_time(self, table: Table, ctx: Stage) -> None:
        death_saves.pass_time(table, ctx)

    def sleep(self, table: Table, ctx: Stage, who: Combatant) -> None:
        upkeep.sleep(table, ctx, who)

    def rest_briefly(self, table: Table, ctx: Stage, resting: Sequence[Combatant]) -> None:
        for who in resting:
            upkeep.rest_briefly(who)
        _offer_hit_dice(ctx, resting)

    def spend_hit_die(self, table: Table, ctx: Stage, who: Combatant) -> None:
        if upkeep.hit_dice_left(who) < 1:
            raise RuleError("{} has no Hit Dice left. A night's rest brings half back.", who.name)
        if who.stamina is None or who.stamina.now == who.stamina.max:
            raise RuleError("{} is unhurt.", who.name)
        upkeep.spend_hit_die(table, ctx, who)
        _offer_hit_dice(ctx, [who])

    def heals(self, who: Combatant) -> bool:
        return not any(each.no_healing for _, each in sheet.effects(who))

    def condition(
        self, table: Table, ctx: Stage, who: Combatant, typed: Condition
    ) -> Condition | None:
        return statuses.by_name(table, ctx, who, typed)

    def set_stamina(self, who: Combatant, value: int) -> None:
        """0 is the floor."""
        assert who.stamina
        who.stamina.now, who.dead = max(value, 0), False

    def wound(self, table: Table, ctx: Stage, who: Combatant, amount: int, hit: Hit) -> None:
        upkeep.wound(table, ctx, who, amount, hit)

    def test(self, table: Table, ctx: Stage, who: Combatant, name: str | None, bonus: int) -> bool:
        if _is_ranked(who, name):
            return tests.test(table, ctx, who, name, bonus)
        return checks.check(ctx, who, name and checks.read(name), bonus)

    def contest(self, table: Table, ctx: Stage, one: Effort, other: Effort) -> None:
        if _is_ranked(one.who, one.skill):
            tests.contest(table, ctx, one, other)
        else:
            checks.contest(ctx, one, other)

    def save(self, table: Table, ctx: Stage, among: Sequence[Combatant], asked: SaveCall) -> None:
        saves.call(table, ctx, among, asked)

    def skill_names(self, who: Combatant) -> list[str]:
        return [*sheet.block(who).skills, *checks.skills(), *who.skills]

    def spell_names(self, content: Content, who: Combatant | None) -> tuple[list[str], list[str]]:
        own = sheet.repertoire(who).spells.values() if who else ()
        return [spell.name for spell in own], [spell.name for spell in srd.spells()]


def _is_ranked(who: Combatant, name: str | None) -> bool:
    """A Troika! skill that a stored sheet has a rank in is still rolled Troika!'s way."""
    fifth = name is not None and any(names.key(name) == names.key(each) for each in checks.skills())
    return name is not None and not fifth and skills.known(who, name) is not None


def _offer_hit_dice(ctx: Stage, among: Sequence[Combatant]) -> None:
    hurt = (
        who for who in among if who.stamina and who.stamina.now < who.stamina.max and not who.dead
    )
    dice = [(person(who), upkeep.hit_dice_left(who)) for who in hurt if not who.is_foe]
    ctx.tell(ShortRested(tuple(each for each in dice if each[1] > 0)))


RULES = Fifth()
