"""Released names that nothing here uses any more. The forwarding table points at them."""

from dataclasses import dataclass
from typing import Any, Literal

from engine.acts import gate, reach
from engine.acts.kinds import Advantage, Attack, Cast, Style
from engine.content import recognition
from engine.content.builtin import BUILT_IN
from engine.content.entries import Spell
from engine.content.items import Item
from engine.context import Context, Stage
from engine.errors import RuleError
from engine.events.base import Audience, person
from engine.events.health import Died
from engine.events.luck import LuckAsked, prompt
from engine.games.fifth import sheet
from engine.games.troika import casting
from engine.importing.fields import Fields
from engine.importing.rules_text import monsters
from engine.initiative import cycle
from engine.mechanics import access, finding, luck
from engine.mechanics.finding import Ref
from engine.parsing import attacks, dice, names
from engine.rules import acting, attack, bestiary, handling, staleness
from engine.state.combatant import Combatant
from engine.state.table import LuckTest, Table

Beat = Literal[
    "aims", "delays", "passed_over", "holds_firm", "flees", "still_afflicted", "no_spasm",
    "spasm", "resists_fire", "sets_fire", "keeps_sight", "ruby", "fright", "dodges_gas", "gassed",
    "lead_bar", "declines", "hopeless", "mind_panic", "learns", "knows_all", "loses_teeth",
    "laughs_last", "window", "wall", "huddles", "shatters", "morale", "needs_hp", "only_5e",
    "only_tokens", "no_stack", "forgotten", "auction_off", "bid_cut", "now_hp",
    "horror_off",
]  # fmt: skip


BOX = BUILT_IN.box.by_roll
SPELLS = {number: spell.name for number, spell in BUILT_IN.spells.by_roll.items()}
FEATURES = {each.name: each.holder for each in BUILT_IN.features if each.gives != "nothing"}
ALIASES = {alias: each.name for each in BUILT_IN.features for alias in each.aliases}
NEED_A_D20 = tuple(each.name for each in BUILT_IN.features if each.gives == "nothing")
THIEFS_REFLEXES = next(each.name for each in BUILT_IN.features if each.gives == "first_round")


def confidants(ctx: Stage, who: Combatant) -> Audience:
    return ctx.confidants(who)


def kill(ctx: Stage, who: Combatant, *, final: bool = False, vanished: bool = False) -> None:
    who.dead = True
    if vanished or not who.is_foe:
        ctx.tell(Died(person(who), who.kind == "character", final or vanished, vanished), who)


def offer_reprieves(table: Table, ctx: Stage) -> None:
    """With `luck_versus_death`, a character's death waits on a test."""
    for at, died in enumerate(ctx.events if table.settings.luck_versus_death == "on" else ()):
        if isinstance(died, Died) and died.is_character and not died.final:
            who = table[died.who.id]
            if who.dead and luck.can_pass(who):
                table.luck_tests = [test for test in table.luck_tests if test.who != who.id]
                luck.wait_for(
                    table, test := LuckTest(id=table.new_id(), who=who.id, reason="death")
                )
                ctx.events[at] = LuckAsked(prompt(table, test), audience=died.audience)


@dataclass(frozen=True)
class Ruleset:
    title: str
    stamina: str  # what it calls Stamina
    round_seconds: int
    rolls_stamina: (
        bool  # for a new character and a night's rest; otherwise it is typed, and refills
    )
    lethal: bool  # 0 is dying and below it dead; otherwise 0 is down, and the floor
    exchanges: bool  # an attack is an opposed roll, and can be aimed
    features: bool  # features and companions change the tokens
    mob_advantage: bool
    one_spell_a_turn: bool


RULESETS: dict[str, Ruleset] = {
    "troika": Ruleset(
        "Troika!",
        "Stamina",
        round_seconds=60,
        rolls_stamina=True,
        lethal=True,
        exchanges=True,
        features=False,
        mob_advantage=False,
        one_spell_a_turn=False,
    ),
    "5e": Ruleset(
        "5e",
        "HP",
        round_seconds=6,
        rolls_stamina=False,
        lethal=False,
        exchanges=False,
        features=True,
        mob_advantage=True,
        one_spell_a_turn=True,
    ),
}


ROUND_SECONDS = {game: rules.round_seconds for game, rules in RULESETS.items()}


def ruleset_field(rules: Any, name: str) -> Any:
    """Lets `table.rules` answer as a `Ruleset`."""
    return getattr(next(old for old in RULESETS.values() if old.title == rules.title), name)


def begin(table: Table, ctx: Context, who: Combatant, doing: str) -> bool:
    """Refuse someone who cannot act. False if a Luck test has to come first."""
    if luck.panic_intervenes(table, ctx, who):
        return False
    cycle.pick_if_unpicked(table, ctx, who)
    if reason := cycle.hindrance(table, who):
        raise RuleError("{} cannot {}: {}.", who.name, doing, reason)
    return True


def mind_allies(ctx: Context, attacker: Combatant, target: Combatant) -> None:
    """One slip in a menu could kill a friend."""
    if not (attacker.is_foe or target.is_foe):
        ctx.ask_first(
            "Attack anyway", "{} is on {} side.", target.name, names.possessive(attacker.name)
        )


def targets(table: Table, attacker: Combatant) -> list[Combatant]:
    """Everyone who can be attacked, the other side first."""
    found = [
        who
        for who in table.combatants
        if who is not attacker and who.present and not who.dead and (who.standing or not who.is_foe)
    ]
    if not found:
        raise RuleError("There is nobody here to attack. `/draw` moves on.")
    return sorted(found, key=lambda who: who.is_foe == attacker.is_foe)


def actor(
    table: Table, ctx: Context, stamp: int, only: int | None = None, *, again: bool = False
) -> Combatant:
    """The caller's combatant who has still to act on this turn, or who may `again`."""
    turn = staleness.current(table, stamp).turn
    options = table.actors or cycle.candidates(table)
    mine = [who for who in options if access.controls(table, ctx, who) and only in (None, who.id)]
    if turn is None or not mine:
        raise RuleError("It is not your turn. {}", gate.whose_turn(table))
    if not turn.actors and len(mine) > 1:
        raise RuleError("Pick who acts first, from the menu on the card.")
    ready = [who for who in mine if who.id not in turn.finished] or mine * again
    if not ready:
        raise RuleError("{} has acted this turn. `/draw` moves on.", mine[0].name)
    return min(ready, key=lambda who: (not access.runs(table, ctx, who), who.id in turn.barred))


def attack_with_a_d20(
    table: Table,
    ctx: Context,
    target: Ref,
    weapon: str | int | None = None,
    character: Ref | None = None,
    *,
    bonus: int = 0,
    edge: Advantage | None = None,
    damage: str | None = None,
    cover: int = 0,
    damage_bonus: int = 0,
) -> None:
    if isinstance(weapon, int):
        weapon = chosen_attack(finding.subject(table, ctx, character, acting=True), weapon).name
    attack.attack(
        table, ctx, target, weapon, bonus, False, character, None, cover, damage_bonus, edge, damage
    )


def spell_called(
    table: Table, ctx: Context, who: Combatant, typed: str | int, cost: int | None = None
) -> Spell:
    if isinstance(typed, int):
        return casting.spell_of(who, Cast(who.id, using=typed))
    act = casting.named(ctx, who, Cast(who.id, cost=cost), typed)
    if act.borrowed and act.borrowed.id:
        access.require_gm(table, ctx, "cast a spell that its caster does not know")
    return casting.spell_of(who, act)


def reach_for(table: Table, ctx: Context, who: Combatant, items: list[Item]) -> bool:
    reach.require_reach(table, who, items, acting.leeway(table, ctx, typed=True))
    return reach.pay(table, ctx, who, items)


def draw_weapon(table: Table, ctx: Context, who: Combatant, item: Item) -> bool:
    if not reach.out_of_reach(table, who, [item]):
        return True
    if not (who.numbered_slots or access.is_gm(table, ctx)):
        raise RuleError("“{}” is not in hand or Fast.", item.name)
    handling.grab(table, ctx, item.tag, who.id)
    return not cycle.hindrance(table, who)


def attack_on_turn(
    table: Table,
    ctx: Context,
    stamp: int,
    attacker: int,
    target: int,
    luck: bool,
    style: Style | None = None,
) -> None:
    """The target menu. Unlike `/attack` it works once a turn, so a double tap is harmless."""
    actor(table, ctx, stamp, attacker)
    acting.tap(table, ctx, Attack(attacker, (target,), style=style, luck=luck))


def known_attacks(who: Combatant) -> list[attacks.Attack]:
    return [attacks.one(text) for text in who.attacks]


def chosen_attack(
    who: Combatant, weapon: str | int | None, damage: str | None = None
) -> attacks.Attack:
    """With `damage` and no weapon it is a one-off, which has no bonus of its own."""
    own, dealt = known_attacks(who), None if damage is None else dice.parse_amount(damage)
    if weapon is None:
        found = attacks.Attack("one-off", 0, dealt) if dealt else next(iter(own), None)
    elif isinstance(weapon, int):
        found = next((each for each in own if names.tag(each.name) == weapon), None)
    elif ":" in weapon:
        found = attacks.one(weapon)
    else:
        found = names.match(weapon, own, lambda each: each.name, by_word=True)
        found = found or (attacks.Attack(names.clean(weapon), 0, dealt) if dealt else None)
    if found is None:
        raise sheet.lacking(who)
    return found._replace(damage=dealt or found.damage)


def bring_on(table: Table, ctx: Context, prepared: str) -> None:
    bestiary.muster_all(table, ctx, bestiary.prepared_list(ctx, prepared))


def choose_weapon(typed: str) -> str:
    return recognition.weapon_called(typed, BUILT_IN).name


def foes_beaten(table: Table) -> bool:
    return cycle.beaten(table) == "foes"


def summary(monster: Fields, specials: list[tuple[str, str]]) -> str | None:
    return monsters.summary(specials, monster.notes)
