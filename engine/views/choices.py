"""The whole turns that a public card offers an ally. It is given the table as everyone sees it."""

import itertools
from collections.abc import Iterable, Iterator

from engine.acts import legal, standing, tactics
from engine.acts.gate import Leeway
from engine.acts.kinds import Aim, Attack, Deed, EndTurn, Wield
from engine.acts.rule import ActRule, Appraisal
from engine.acts.sight import FALLEN, Sight
from engine.events.health import shape
from engine.events.turns import Choice
from engine.state.combatant import Combatant
from engine.state.table import Table

_MOST = 25  # one menu's worth
_TARGETS = 6  # the Attack button lists them all


class Choices:
    def __init__(self, table: Table, who: Combatant, leeway: Leeway) -> None:
        self._table, self._who, self._leeway = table, who, leeway
        self._sight = Sight(table, who, leeway)
        self._usual = next(legal.options(table, who, Attack, leeway), None)
        self._foe = tactics.quarry(self._sight, standing.tactic_of(who), self._least_pressed)
        self._has_begun = table.turn is not None and who.id in table.turn.finished
        self._ideas = [
            (act, worth)
            for kind, rule in legal.actions(table).items()
            if kind not in (Aim, Wield)
            for act, worth in _listed(table, who, rule)
            if act != self._usual
        ]

    def likeliest(self) -> Choice | None:
        """Their tactic's choice. With no tactic, a weapon means the usual one."""
        who, sight = self._who, self._sight
        usual = self._usual.at(self._foe) if self._usual and self._foe else None
        usual = usual if usual and not who.has_tactic and sight.allows(usual) else None
        act: Deed | None = usual
        usual = None if self._foe and sight.defences(self._foe) else usual
        if usual is None or who.prone or self._has_more_than_weapons():
            act = tactics.choose(sight, standing.tactic_of(who), self._least_pressed)
            act = (usual or act) if act is None or isinstance(act, Attack | Wield) else act
        act = act or (EndTurn(who.id) if self._has_begun else None)
        return self._choice(act) if act else None

    def _has_more_than_weapons(self) -> bool:
        free = (act for act, worth in self._ideas if worth and worth.harm and not worth.spends)
        return any(not isinstance(act, Attack) for act in free)

    def others(self, first: Choice | None) -> list[Choice]:
        acts = (act for act in self._acts() if not (first and act == first.act))
        return [self._choice(act) for act in itertools.islice(acts, _MOST)]

    def _acts(self) -> Iterator[Deed]:
        sight = self._sight
        table = self._table
        foes = sorted(sight.foes(), key=lambda foe: (foe != self._foe, table[foe].attacker is None))
        if self._has_begun:
            yield EndTurn(self._who.id)
        if self._usual:
            yield from (self._usual.at(foe) for foe in foes[:_TARGETS])
        # A long list of spells must not crowd out those that would harm or heal.
        for act, worth in sorted(self._ideas, key=lambda idea: idea[1] is None):
            aimed = self._aimed(act, worth or Appraisal(), foes)
            yield from itertools.islice(filter(sight.allows, aimed), 3)

    def _aimed(self, act: Deed, worth: Appraisal, foes: list[int]) -> Iterator[Deed]:
        aiming = legal.rule_for(self._table, act).aiming(self._table, act)
        if not aiming.most:
            if not worth.mends or self._sight.me.hurt:
                yield act
        elif worth.mends:
            hurt = sorted(self._sight.friends(), key=lambda friend: -friend.hurt)
            yield from (act.at(friend.id) for friend in hurt if friend.hurt)
        elif aiming.friendly:
            upright = (f.id for f in self._sight.friends() if f.hurt < FALLEN and f.id != act.who)
            yield act.at(*(act.who, *upright)[: aiming.most])
        elif foes:
            yield act.at(*foes[: max(min(worth.catches, aiming.most), 1)])

    def _least_pressed(self, among: list[int]) -> int:
        """In place of a die, since a card must say the same however often it is drawn."""
        attackers = [who.foe for who in self._table.combatants if who.standing and who.present]
        return min(among, key=attackers.count)

    def _choice(self, act: Deed) -> Choice:
        table, targets = self._table, [self._table[each] for each in act.targets]
        called = tuple([target.name for target in targets])
        if isinstance(act, EndTurn):
            return Choice(act, self._who.name, "End turn" if self._has_begun else "Hold")
        if act.at() == self._usual:
            return Choice(act, self._who.name, "Attack", called, shape(table, targets[0]), True)
        blurb = legal.rule_for(table, act).blurb(table, act)
        about = " · ".join(filter(None, (blurb.cost, blurb.about)))
        return Choice(act, self._who.name, blurb.name, called, about)


def _listed(
    table: Table, who: Combatant, rule: ActRule[Deed]
) -> Iterable[tuple[Deed, Appraisal | None]]:
    if rule.lists_all:
        return [(act, rule.appraise(table, act)) for act in rule.ideas(table, who)]
    return rule.prospects(table, who)
