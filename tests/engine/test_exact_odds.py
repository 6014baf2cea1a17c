"""Each figure comes from running the real engine down every branch of its dice."""

from collections import Counter
from fractions import Fraction as F

import icepool
import pytest

from engine.context import Context
from engine.play import apply
from engine.rules import features, luck, madness, roster, sanity, turns
from engine.state import document
from engine.views import odds
from tests.support.dice import Scripted, exact
from tests.support.game import ADA, BO, GM, Game


def branches(game, move, outcome):
    stored = document.dump(game.table)

    def experiment(rng):
        table = document.load(stored)
        apply(table, Context(GM, rng), move)
        return outcome(table)

    return exact(experiment)


def turns_in_a_round(game):
    """The joint distribution of everyone's turns. Branches that meet again are merged."""
    number, finished = game.table.fight.number, Counter()
    frontier = {(document.dump(game.table), ()): F(1)}
    while frontier:
        merged, representative = Counter(), {}
        for (stored, taken), chance in frontier.items():
            game.table = document.load(stored)
            for after, step in branches(game, turns.draw, document.dump).items():
                table = document.load(after)
                now = tuple(sorted([*taken, *(who.name for who in table.actors)]))
                if table.fight.number > number:
                    finished[now] += chance * step
                    continue
                holders = tuple(sorted(holder for holder, _ in table.fight.round.drawn))
                alike = (holders or after, now)
                merged[representative.setdefault(alike, after), now] += chance * step
        frontier = merged
    assert sum(finished.values()) == 1
    return finished


def own_turns(game, name):
    spread = Counter()
    for taken, chance in turns_in_a_round(game).items():
        spread[taken.count(name)] += chance
    return [spread[count] for count in range(max(spread) + 1)]


def shown(game, name, source=None):
    return odds.odds(game.table, Context(GM, Scripted()), name, source)


@pytest.mark.parametrize("method", ["bag", "list"])
@pytest.mark.parametrize("enemy_tokens", [0, 3])
@pytest.mark.parametrize(
    ("initiative", "has", "expected"),
    [
        (1, [], [F(1, 2)] * 2),
        (2, [], [F(1, 3)] * 3),
        (2, ["Alert"], [F(1, 4), F(1, 4), F(1, 2)]),
        (2, ["Alert", "Feral Instinct"], [F(1, 4), F(1, 4), F(1, 2)]),
        (2, ["Thief's Reflexes"], [F(1, 5)] * 5),
        (2, ["Thief's Reflexes", "Alert"], [F(1, 6)] * 4 + [F(1, 3)]),
    ],
)
def test_turns_do_not_depend_on_what_else_is_in_the_bag(
    method, enemy_tokens, initiative, has, expected
):
    game = Game(game="5e")
    game.join("Ada", ADA)
    game.add("Ogre", initiative=enemy_tokens)
    game.edit("Ada", initiative=initiative, skill=6)
    for feature in has:
        game.do(ADA, features.add, feature)
    game.start(method)
    assert list(shown(game, "Ada").turns.values()) == expected
    assert own_turns(game, "Ada") == expected


def test_the_number_drawn_before_end_is_uniform():
    game = Game.party(enemy_tokens="named")
    game.add("Ogre", initiative=3)
    game.start()
    lengths = Counter()
    for taken, chance in turns_in_a_round(game).items():
        lengths[len(taken)] += chance
    assert lengths == dict.fromkeys(range(8), F(1, 8))


def test_among_four_characters_someone_usually_misses_out(game):
    game.join("Cy", ADA)
    game.join("Di", BO)
    game.start()
    rounds = turns_in_a_round(game)
    assert sum(chance for taken, chance in rounds.items() if len(set(taken)) < 4) == F(187, 315)


@pytest.mark.parametrize("left", [1, 2, 3])
def test_acting_again(game, left):
    game.edit("Ada", initiative=left + 1, skill=6)
    game.start()
    game.draw("Ada")
    assert shown(game, "Ada").to_come == F(left, left + 1)
    assert 1 - own_turns(game, "Ada")[0] == F(left, left + 1)


@pytest.mark.parametrize(("acts", "chance"), [("with_ranger", F(2, 3)), ("own_token", F(1, 2))])
def test_companion(acts, chance):
    game = Game.party(game="5e")
    game.gm(roster.companion, "Wolf", "Ada", acts)
    game.start()
    assert shown(game, "Wolf").turns == {0: 1 - chance, 1: chance}
    assert own_turns(game, "Wolf") == [1 - chance, chance]


@pytest.mark.parametrize(
    ("method", "initiative", "acts"),
    [
        *zip(
            ["divining"] * 5,
            range(1, 6),
            [F(3, 4), F(5, 6), F(7, 8), F(11, 12), F(11, 12)],
            strict=True,
        ),
        *[("pool", n, 1 - F(1, 6) ** n) for n in (1, 2, 3)],
    ],
)
def test_countdowns(method, initiative, acts):
    game = Game()
    game.add("Ada", kind="henchman", initiative=initiative)
    game.start(method)
    promised = list(shown(game, "Ada").turns.values())
    spread = own_turns(game, "Ada")
    assert 1 - spread[0] == acts
    assert spread == promised


@pytest.mark.parametrize(
    ("score", "of_36"),
    [*enumerate([0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 35, 35])],
)
def test_roll_under(score, of_36):
    game = Game()
    game.join("Ada", ADA, luck=score, sanity=score)
    stored = document.dump(game.table)
    for move in (lambda t, c: luck.luck(t, c), lambda t, c: sanity.sanity(t, c, "0/0")):
        passes = exact(
            lambda rng, m=move: apply(document.load(stored), Context(ADA, rng), m)[0].passed
        )
        assert passes.get(True, 0) == F(of_36, 36)
    assert shown(game, "Ada").luck == shown(game, "Ada").sanity == F(of_36, 36)


def test_a_ghost_at_sanity_7(game):
    ghost = lambda table, ctx: sanity.sanity(table, ctx, "Ghost", "Ada")  # noqa: E731
    losses = branches(game, ghost, lambda table: 7 - table.combatants[0].sanity.now)
    assert losses == {1: F(7, 12), 2: F(5, 36), 3: F(5, 36), 4: F(5, 36)}
    assert shown(game, "Ada", "Ghost").cost.losses == losses


def test_d66_kills_outright(game):
    mad = lambda table, ctx: madness.madness(table, ctx, "Ada")  # noqa: E731
    assert branches(game, mad, lambda table: table.combatants[0].dead)[True] == F(7, 216)


@pytest.mark.parametrize(
    ("rule", "source", "automatic", "failure"),
    [
        ("replaces", "Cutroika", icepool.Die([6]), 6 @ icepool.d6),
        ("adds", "d4-2/3d6kh2", icepool.d4 - 2, icepool.d6.highest(3, 2)),
        ("replaces", "d6/d8-d4", icepool.d6, icepool.d8 - icepool.d4),
    ],
)
def test_the_cost_of_a_source_agrees_with_icepool(rule, source, automatic, failure):
    def loss(test, first, second):
        parts = max(first, 0), max(second, 0) * (test > 7)
        return sum(parts) if rule == "adds" else max(parts)

    oracle = icepool.map(loss, 2 @ icepool.d6, automatic, failure)
    cost = shown(Game.party(failed_drain=rule), "Ada", source).cost
    assert cost.losses == {value: oracle.probability(value) for value in oracle}
    assert cost.madness == oracle.probability(">", 7)
