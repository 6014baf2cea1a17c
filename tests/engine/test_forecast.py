"""The forecast's figures, against arithmetic that uses nothing of the engine."""

import itertools
import math
import random
from collections import Counter

import pytest
from pydantic import BaseModel

from bot.forecasting.worker import SeededDice
from engine.content.builtin import BUILT_IN
from engine.errors import RuleError
from engine.forecast.rehearsal import Rehearsal
from engine.forecast.scenario import scenario
from engine.forecast.tally import Tally
from engine.parsing import musters
from engine.rules import characters, health
from engine.state import document
from engine.state.moulds import Mould
from engine.state.orders import Tactic
from tests.support import brawl, fifth
from tests.support.game import ADA, METHODS, Game


def forecast(table, monsters=None, method=None, runs=20, seed=1):
    posed = scenario(table, BUILT_IN, musters.several(monsters) if monsters else (), method)
    return Rehearsal(posed, posed.method).play(SeededDice(seed, n) for n in range(runs))


def chance_of_winning(method, hits, ours, theirs):
    """Each falls to `hits` blows. A turn is the chance that its holder lands one, and takes one."""
    states = list(itertools.product(range(1, hits + 1), range(1, hits + 1), range(3), range(3)))
    wins = dict.fromkeys(states, 0.0)

    def after(us, them, mine, *order):
        lands, takes = ours if mine else theirs[::-1]
        won = 1 if them == 1 else wins[us, them - 1, *order]
        hurt = 0 if us == 1 else wins[us - 1, them, *order]
        return lands * won + takes * hurt + (1 - lands - takes) * wins[us, them, *order]

    for _ in range(2000):
        for us, them, a, b in states:
            if method == "clockwork":  # `a` is whether it is our turn
                wins[us, them, a, b] = after(us, them, a > 0, int(a == 0), b)
                continue
            drawn = wins[us, them, 2, 2]  # End of Round; `a` and `b` are the tokens left
            drawn += a and a * after(us, them, True, a - 1, b)
            drawn += b and b * after(us, them, False, a, b - 1)
            wins[us, them, a, b] = drawn / (1 + a + b)
    if method == "clockwork":
        return (wins[hits, hits, 0, 0] + wins[hits, hits, 1, 0]) / 2
    return wins[hits, hits, 2, 2]


def fifth_duel():
    game = Game(game="5e")
    game.do(ADA, characters.join, "Ada", 2, 8, 5, 7, ac=15, attacks="Jab +7: 1")
    game.add("Imp", stamina=2, ac=12, attacks="Jab +3: 1")
    return game, 2, (16 / 20, 0), (9 / 20, 0)


def troika_duel():
    """She shoots, so her own turns are safe, and his are an exchange. Her Skill is one lower."""
    game = Game()
    game.join("Ada", ADA, stamina=1, luck=0, skill=6)
    game.edit("Ada", weapon="Bow")
    game.add("Imp", stamina=1, skill=7, initiative=2, weapon="Sword")
    outcomes = Counter()
    for dice in itertools.product(range(1, 7), repeat=4):
        hers, his = sum(dice[:2]), sum(dice[2:])
        if hers == his and hers in (2, 12):
            continue  # a clash or two fumbles, which together are too rare to show
        sure = (hers == 12 or his == 2) - (his == 12 or hers == 2)
        margin = sure or hers - 1 - his
        outcomes[(margin > 0) - (margin < 0)] += 1 / 6**4
    return game, 1, (outcomes[1], 0), (outcomes[-1], outcomes[1])


@pytest.mark.parametrize("method", ["bag", "clockwork"])
@pytest.mark.parametrize("duel", [fifth_duel, troika_duel])
def test_a_duel_is_won_as_often_as_it_should_be(duel, method):
    game, *model = duel()
    tally = forecast(game.table, method=method, runs=1500)
    assert abs(tally.share(tally.wins) - chance_of_winning(method, *model)) < 1.3 * tally.margin


def test_the_margin_covers_a_duels_true_chance_over_many_seeds():
    game, *model = troika_duel()
    truth, rehearsal = (
        chance_of_winning("bag", *model),
        Rehearsal(scenario(game.table, BUILT_IN), "bag"),
    )
    tallies = [rehearsal.play(SeededDice(seed, n) for n in range(30)) for seed in range(100)]
    covered = sum(abs(each.share(each.wins) - truth) <= each.margin for each in tallies)
    assert 0.9 <= covered / len(tallies) < 1


@pytest.mark.parametrize("truth", [0.01, 0.2, 0.5, 0.97])
def test_the_margin_covers_what_it_claims_at_the_usual_number_of_fights(truth):
    covered = 0.0
    for wins in range(1001):
        chance = _binomial(1000, wins, truth)
        covered += chance * (abs(wins / 1000 - truth) <= Tally(1000, wins=wins).margin)
    assert 0.94 < covered < 0.99


def _binomial(trials, count, chance):
    return math.comb(trials, count) * chance**count * (1 - chance) ** (trials - count)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("game", brawl.GAMES)
def test_any_fight_in_progress_is_played_out_and_the_table_is_untouched(game, method):
    for seed in range(2):
        table, _ = brawl.brawl(game, random.Random(seed).choice(brawl.METHODS), seed)
        stored = document.dump(table)
        tally = forecast(table, method=method, runs=2)
        assert tally.runs == tally.stalemates + tally.rounds.total() == 2 and tally.turns
        assert document.dump(table) == stored


def test_batches_add_up_to_the_same_in_any_order():
    rehearsal = Rehearsal(scenario(Game.party().table, BUILT_IN, musters.several("d3 orcs")), "bag")
    whole, first, second = (
        rehearsal.play(SeededDice(7, n) for n in fights)
        for fights in (range(20), range(8), range(8, 20))
    )
    assert second + first == whole


def test_the_party_is_taken_as_it_is_now():
    game = Game.party()
    fresh = forecast(game.table, "3 orcs", runs=100)
    game.gm(health.damage, "Ada, Bo", "18")
    assert forecast(game.table, "3 orcs", runs=100).wins < fresh.wins / 2


def test_a_fight_that_cannot_end_is_a_stalemate():
    game = Game(game="5e")
    game.do(ADA, characters.join, "Ada", 9, 8, 5, 7, ac=15, attacks="Tickle +0: 0")
    game.add("Imp", stamina=9, ac=12, attacks="Tickle +0: 0")
    tally = forecast(game.table, runs=2)
    assert (tally.stalemates, tally.wins, tally.mean_rounds) == (2, 0, None)


def test_someone_can_fall_before_their_first_turn_and_the_beaten_die():
    game = Game()
    game.join("Ada", ADA, stamina=1, luck=0, skill=1)
    game.add("Ogre", stamina=50, skill=15, initiative=50, weapon="Maul")
    tally = forecast(game.table, runs=30)
    assert tally.deaths == tally.falls[game["Ada"].id] == 30 and tally.early_falls > 24


def test_a_beaten_5e_party_rolls_its_death_saves_to_the_end():
    game = fifth.table()
    game.do(ADA, characters.join, "Ada", 9, 8, 5, 7, ac=1, attacks="Tickle +0: 0")
    game.add("Imp", stamina=9, ac=12, attacks="Jab +9: 9")
    tally = forecast(game.table, runs=400)
    assert tally.wins == 0 and abs(tally.share(tally.deaths) - 0.405) < 0.06


def test_it_says_what_it_assumed_and_what_it_left_out():
    game = fifth.table()
    for user, calling in enumerate(("Cleric", "Wizard", "Rogue"), ADA):
        fifth.hero(game, calling, user, calling)
    game["Rogue"].tactic = Tactic(name="weakest")
    posed = scenario(game.table, BUILT_IN, musters.several("troll"))
    assert dict(posed.tactics) == {"Cleric": "support", "Wizard": "attack"}
    assert "Bless" in posed.left_out and not {"Fireball", "Shield", "Dodge"} & {*posed.left_out}


def test_what_is_missing_is_named():
    game = Game()
    with pytest.raises(RuleError, match="needs a party"):
        forecast(game.table, "orc")
    game.join("Ada", ADA)
    with pytest.raises(RuleError, match="needs enemies"):
        forecast(game.table)
    with pytest.raises(RuleError, match="200 combatants at most"):
        forecast(game.table, "150 orcs, d100 goblins")
    game.add("Shade")
    with pytest.raises(RuleError, match=r"Stamina or HP.*Shade"):
        forecast(game.table, "orc")


@pytest.mark.parametrize("game", brawl.GAMES)
def test_a_copied_table_is_the_same_and_shares_nothing_that_can_change(game):
    def changeable(value):
        if isinstance(value, BaseModel | dict | list | set):
            yield id(value)
        if isinstance(value, BaseModel):
            yield from changeable(vars(value))
        elif isinstance(value, dict | list | tuple):
            for part in value.values() if isinstance(value, dict) else value:
                yield from changeable(part)

    table, _ = brawl.brawl(game, "bag", 1)
    copy = Mould(table).cast()
    assert document.dump(copy) == document.dump(table)
    assert not set(changeable(copy)) & set(changeable(table))


@pytest.mark.parametrize("initiative", [0, 2])
def test_a_bystander_is_on_no_side_of_a_forecast(initiative):
    game, *_ = fifth_duel()
    game.add("Innkeeper", kind="neutral", stamina=500, ac=10, initiative=initiative)
    game.edit("Imp", stamina=200, max_stamina=200, attacks="Jab +30: 50")
    tally = forecast(game.table)
    assert (tally.wins, tally.stalemates, dict(tally.falls)) == (0, 0, {game["Ada"].id: 20})
