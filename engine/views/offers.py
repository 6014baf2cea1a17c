"""Legal acts, ready for a private menu of whoever controls the one who would act."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.acts import legal, standing, tactics
from engine.acts.gate import AHEAD, STRICT
from engine.acts.kinds import Deed, EndTurn, Wield
from engine.acts.rule import Aiming, Blurb
from engine.acts.sight import Sight
from engine.context import Context
from engine.errors import RuleError
from engine.events.health import Health, health_of
from engine.gear import weapons
from engine.mechanics import access, finding, veil
from engine.state.table import Table


class Target(NamedTuple):
    id: int
    name: str
    health: Health


@dataclass(frozen=True)
class Offer:
    act: Deed
    blurb: Blurb
    aiming: Aiming


class Offers:
    """What one combatant may do, as far as the caller may know."""

    def __init__(self, table: Table, ctx: Context, who: int, *, ahead: bool = False) -> None:
        """With `ahead`, it is what they might do when their turn comes."""
        self._leeway = AHEAD if ahead else STRICT
        inside = access.sees_behind(table, ctx, finding.subject(table, ctx, who))
        self._table = table if inside else veil.table_as_seen(table)
        self.who = self._table[who]

    def of_kind(self, kind: type[Deed]) -> list[Offer]:
        return [
            self._offer(act) for act in legal.options(self._table, self.who, kind, self._leeway)
        ]

    def every(self) -> list[Offer]:
        """All that a turn could be spent on."""
        return [offer for kind in legal.actions(self._table) for offer in self.of_kind(kind)]

    def best(self) -> Offer | None:
        """What their tactic would do."""
        sight = Sight(self._table, self.who, self._leeway)
        act = tactics.choose(sight, standing.tactic_of(self.who), min)
        return (
            self._offer(replace(act, targets=())) if act and not isinstance(act, EndTurn) else None
        )

    def some(self, kind: type[Deed], or_else: str) -> list[Offer]:
        """Where there is none, the refusal says why. `or_else` is for having nothing to try."""
        if found := self.of_kind(kind):
            return found
        for act in legal.rule_for(self._table, kind()).ideas(self._table, self.who):
            self.one(act)
        raise RuleError(or_else, self.who.name)

    def one(self, act: Deed) -> Offer:
        legal.rule_for(self._table, act).check(self._table, act, self._leeway)
        offer = self._offer(act)
        if offer.aiming.needed and not self.targets(offer):
            raise RuleError("There is nobody here for that. `/draw` moves on.")
        return offer

    def manners(self, offer: Offer) -> list[tuple[str, Offer]]:
        return [
            (label, self._offer(way))
            for label, way in legal.manners(self._table, offer.act, self._leeway)
        ]

    def targets(self, offer: Offer) -> list[Target]:
        """The likeliest side first."""
        who, friendly = self.who, offer.aiming.friendly
        found = sorted(
            legal.targets(self._table, offer.act) if offer.aiming.most else (),
            key=lambda each: (
                each.side != who.side if friendly else not each.opposes(who),
                (each is who) != friendly,
            ),
        )
        return [Target(each.id, each.name, health_of(self._table, each)) for each in found]

    @property
    def may_name_any_weapon(self) -> bool:
        return Wield in self._table.rules.acts and weapons.unrecorded(self.who)

    def _offer(self, act: Deed) -> Offer:
        rule = legal.rule_for(self._table, act)
        return Offer(act, rule.blurb(self._table, act), rule.aiming(self._table, act))
