"""Released names that nothing here uses any more. The forwarding table points at them."""

from dataclasses import dataclass
from typing import Any, Literal

from engine.content.builtin import BUILT_IN
from engine.context import Stage
from engine.events.base import Audience, person
from engine.events.health import Died
from engine.events.luck import LuckAsked, prompt
from engine.mechanics import luck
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
    """`table.rules` used to be a Ruleset."""
    return getattr(next(old for old in RULESETS.values() if old.title == rules.title), name)
