"""Released names that nothing here uses any more. The forwarding table points at them."""

from typing import Literal

from engine.content.builtin import BUILT_IN
from engine.content.rulesets import RULESETS
from engine.context import Stage
from engine.events.base import Audience
from engine.state.combatant import Combatant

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
ROUND_SECONDS = {game: rules.round_seconds for game, rules in RULESETS.items()}


def confidants(ctx: Stage, who: Combatant) -> Audience:
    return ctx.confidants(who)
