"""The fight as one side sees it. It is all that a tactic is given."""

from typing import NamedTuple

from engine.acts import legal
from engine.acts.gate import STRICT, Leeway
from engine.acts.kinds import Deed
from engine.acts.rule import Appraisal, Purpose
from engine.content.effects import Effects
from engine.events.health import shape
from engine.mechanics import lessons, veil
from engine.state.combatant import Combatant
from engine.state.table import Table

_HURT = {"unhurt": 0, "hurt": 1, "badly hurt": 2}
FALLEN = 3


class Seen(NamedTuple):
    id: int
    hurt: int  # as the cards word it, from 0 for unhurt to FALLEN
    foe: int | None
    attacker: int | None
    conditions: tuple[str, ...]


class Sight:
    def __init__(
        self, table: Table, who: Combatant, leeway: Leeway = STRICT, *, between: bool = False
    ) -> None:
        """`between` looks only at what can be done between turns."""
        self._between = between
        self._table, self._leeway = veil.table_as_seen(table), leeway
        self._who = who if self._table is table else self._table[who.id]
        self._defences: dict[int, list[Effects]] = {}
        self.me = self._seen(self._who)
        self.prone = self._who.prone and not between

    def friends(self) -> list[Seen]:
        """Themselves too, and the fallen who still live."""
        return [self._seen(each) for each in self._table.living if each.side == self._who.side]

    def needy(self) -> list[Seen]:
        """The friends who are badly hurt or worse, the worst first."""
        # `Table.living` is spelt out so that the unhurt, who are most, fail the first test.
        weak = (
            each
            for each in self._table.combatants
            if each.stamina and 2 * each.stamina.now <= each.stamina.max
            if each.side == self._who.side and each.present and not each.dead
            if each.standing or not each.is_foe
        )
        return sorted(map(self._seen, weak), key=lambda friend: -friend.hurt)

    def foes(self) -> list[int]:
        """Those who stand."""
        return [each.id for each in self._table.combatants if self._is_standing_foe(each)]

    def is_foe(self, who: int | None) -> bool:
        return (
            who is not None
            and (each := self._table.get(who)) is not None
            and self._is_standing_foe(each)
        )

    def look_at(self, who: int | None) -> Seen | None:
        each = self._table.get(who)
        return self._seen(each) if each and each.present else None

    def ideas(self, purpose: Purpose) -> list[tuple[Deed, Appraisal]]:
        """What their sheet holds that is of use in a fight, legal just now or not."""
        return [
            (act, worth)
            for rule in legal.actions(self._table).values()
            if purpose in rule.serves
            for act, worth in rule.prospects(self._table, self._who)
            if worth.between == self._between
        ]

    def harm(self, act: Deed, worth: Appraisal, foe: int) -> float:
        """To be expected, given what has been seen of that one's defences."""
        if not (worth.catches and (held := self.defences(foe))):
            return worth.harm
        return legal.rule_for(self._table, act).harm_through(self._table, act, worth, held)

    def defences(self, who: int) -> list[Effects]:
        if who not in self._defences:
            self._defences[who] = lessons.known(self._table[who])
        return self._defences[who]

    def allows(self, act: Deed) -> bool:
        """Whether it is legal, and nothing that a person would be asked about first."""
        table = self._table
        if legal.refusal(table, act, self._leeway):
            return False
        return legal.rule_for(table, act).warning(table, act, STRICT) is None

    def _is_standing_foe(self, each: Combatant) -> bool:
        return each.opposes(self._who) and each.standing and each.present

    def _seen(self, who: Combatant) -> Seen:
        hurt = _HURT.get(shape(self._table, who), FALLEN)
        held = tuple([condition.name for condition in who.conditions])
        return Seen(who.id, hurt, who.foe, who.attacker, held)
