"""Playing a scenario to its end, through the same acts and tactics as a table."""

from collections.abc import Iterable

from engine import limits
from engine.acts import perform, settle
from engine.acts.kinds import Answer, Draw
from engine.acts.run import Run
from engine.context import Stage
from engine.events.base import Audience, Event
from engine.fields import Ones
from engine.forecast import scenario as scenarios
from engine.forecast.scenario import Scenario
from engine.forecast.tally import Tally
from engine.initiative import cycle
from engine.mechanics import health
from engine.parsing.dice import Rng
from engine.state import document
from engine.state.combatant import Combatant
from engine.state.encounter import MethodName
from engine.state.moulds import Mould
from engine.state.table import Table

_TURNS_BETWEEN_LOOKS = 50


class Rehearsal:
    def __init__(self, scenario: Scenario, method: MethodName) -> None:
        self._scenario, self._method = scenario, method
        table = document.load(scenario.table)
        if not scenario.varies:
            self._set_up(table, Ones())
        self._mould = Mould(table)

    def play(self, dice: Iterable[Rng]) -> Tally:
        """One fight with each."""
        tally = Tally()
        for rng in dice:
            table = self._mould.cast()
            if self._scenario.varies:
                self._set_up(table, rng)
            _fight(table, rng, tally)
        return tally

    def _set_up(self, table: Table, rng: Rng) -> None:
        stage = Stage(rng)
        settle.mark(table, stage)
        scenarios.bring_on(table, stage, self._scenario.arrivals)
        settle.settle(table, stage)
        scenarios.set_going(table, self._method)


class _Silent(Stage):
    """Nobody is told anything. It notes only who of the party has fallen."""

    def __init__(self, table: Table, rng: Rng) -> None:
        super().__init__(rng)
        self.run = Run(table, self, table.serial)
        self.upright = {who.id for who in table.party if who.standing}
        self.fallen: set[int] = set()
        self.fell_before_acting = False

    def spend(self, work: int) -> None:
        """The limit on one command's work is for a thread that tables share."""

    def tell(self, event: Event, *about: Combatant, to: Audience | None = None) -> None:
        for who in about:
            if who.id in self.upright and not who.standing:
                self.upright.remove(who.id)
                self.fallen.add(who.id)
                self.fell_before_acting |= not self.run.has_played(who)


def _fight(table: Table, rng: Rng, tally: Tally) -> None:
    party, fight, stage = table.party, table.fight, _Silent(table, rng)
    first = fight.number
    while not _is_over(table) and fight.number - first < limits.FORECAST_ROUNDS:
        stage.playing, stage.needs_gm = True, False
        if not stage.run.play(stage.run.turns + _TURNS_BETWEEN_LOOKS):
            _go_on_unasked(table, stage)
    beaten, rounds = cycle.beaten(table), fight.number - first + 1
    while table.luck_tests:
        _go_on_unasked(table, stage)
    if beaten == "party":  # nobody is left to tend the dying
        table.encounter = None
        for who in health.dying(table):
            health.die(table, stage, who, final=True)
        table.rules.pass_time(table, stage)
    tally.runs += 1
    tally.turns += stage.run.turns
    tally.wins += beaten == "foes"
    tally.stalemates += beaten is None
    tally.deaths += any(who.dead for who in party)
    tally.early_falls += stage.fell_before_acting
    tally.falls.update(stage.fallen | {who.id for who in party if not who.standing})
    if beaten:
        tally.rounds[rounds] += 1


def _is_over(table: Table) -> bool:
    return cycle.beaten(table) is not None or not any(who.is_foe for who in table.fighters)


def _go_on_unasked(table: Table, stage: Stage) -> None:
    """Where a table would wait for a person: Luck is tested, and a mishap catches nobody."""
    table.fallout.clear()
    table.openings.clear()
    table.fight.holds = []
    if table.luck_tests:
        test = table.luck_tests[0]
        perform.perform(table, stage, Answer(test.who, test=test.id))
    elif not _is_over(table):
        perform.perform(table, stage, Draw())
    settle.settle(table, stage)
