"""Who holds how many tokens. The bag and the list share this, and so share their odds."""

from dataclasses import dataclass

from engine.content.builtin import BUILT_IN
from engine.state.combatant import Combatant
from engine.state.encounter import ENEMIES
from engine.state.table import Table

ENEMY_TOKENS_PER_CHARACTER_TOKEN = 2


@dataclass(slots=True)
class Holding:
    who: Combatant | None  # None for the enemies' shared colour
    tokens: int
    turns: int  # tokens drawn after this many are spent
    drawn: int = 0

    @property
    def id(self) -> int:
        return self.who.id if self.who else ENEMIES

    @property
    def left(self) -> int:
        return self.tokens - self.drawn if self.tokens > self.drawn else 0

    @property
    def is_foe(self) -> bool:
        return self.who is None or self.who.is_foe


def holdings(table: Table, *, shared: bool) -> list[Holding]:
    state, rules, result = table.fight.round, table.rules, []
    # A shared token stays in the bag when its enemy falls.
    pooled = dict(state.enemy_tokens)
    for who in table.fighters:
        if shared and who.kind == "enemy":
            if who.initiative > pooled.get(who.id, 0):
                pooled[who.id] = who.initiative
        elif not (who.bond and rules.carrier(table, who)):
            result.append(_own(table, who, *rules.tokens(table, who)))
    if total := sum(pooled.values()):
        result.append(Holding(None, total, total))
    if cap := enemy_cap(table, result):
        _apply_cap([holding for holding in result if holding.is_foe], cap, table.fight.number)
    drawn: dict[int, int] = {}
    for holder, _ in state.drawn:
        drawn[holder] = drawn.get(holder, 0) + 1
    for holding in result if drawn else ():
        holding.drawn = drawn.get(holding.id, 0)
    return result


def enemy_cap(table: Table, held: list[Holding]) -> int:
    """The most enemy tokens this round, or 0 for no cap."""
    if table.settings.enemy_cap == "off":
        return 0
    ours = sum(h.tokens for h in held if h.who and h.who.kind == "character")
    return max(ENEMY_TOKENS_PER_CHARACTER_TOKEN * ours, table.fight.round.enemy_cap)


def gifts(who: Combatant) -> set[str]:
    """What someone's features give. Two that give the same do not stack."""
    return {feature.gives for name in who.features if (feature := BUILT_IN.features.named(name))}


def _own(table: Table, who: Combatant, tokens: int, turns: int) -> Holding:
    if who.bond and _has_ridden(table, who):
        tokens = turns = 0
    # An aimer's only token goes back in, or their shot would never come.
    if tokens > 1 and who.id in table.fight.round.held:
        tokens -= 1
    return Holding(who, tokens, turns)


def _apply_cap(foes: list[Holding], cap: int, round_number: int) -> None:
    """Deal the allowed tokens round the enemies, starting further on each round."""
    if sum(holding.tokens for holding in foes) <= cap:
        return
    first = (round_number - 1) * cap % len(foes)
    circle = foes[first:] + foes[:first]
    wanted = [holding.tokens for holding in circle]
    for holding in circle:
        holding.tokens = 0
    while cap:
        for holding, most in zip(circle, wanted, strict=True):
            if cap and holding.tokens < most:
                holding.tokens += 1
                cap -= 1


def _has_ridden(table: Table, companion: Combatant) -> bool:
    """Whether it acted on its ranger's token this round, before the ranger fell."""
    state = table.fight.round
    acted = companion.id in state.turns or companion in table.actors
    return acted and all(holder != companion.id for holder, _ in state.drawn)
