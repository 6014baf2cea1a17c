import random

import pytest

from engine.acts import run, standing, tactics
from engine.acts.kinds import Attack, Cast, Draw
from engine.acts.perform import play
from engine.acts.sight import Sight
from engine.context import NOBODY, Stage
from engine.events.attack import Attacked
from engine.events.orders import Held, TacticStuck
from engine.initiative import cycle
from engine.rules import attack, conditions, gear, health, orders, post, tables
from engine.state import document
from engine.state.orders import Tactic
from tests.support.brawl import GAMES, METHODS, brawl
from tests.support.game import ADA, BO, ENEMIES, Game

WIN, LOSE, TIE = [5, 5, 2, 2, 1], [2, 2, 5, 5, 1], [3, 4, 3, 4]
NAMES = ("attack", "weakest", "guard", "support", "hold")
every_table = pytest.mark.parametrize(
    ("game", "method"), [(game, method) for game in GAMES for method in METHODS]
)


@pytest.fixture
def melee(game):
    game.add("Orc", count=3, stamina=10, skill=5)
    game.start()
    return game


def order(game, who="Ada", tactic="attack", **more):
    game.gm(orders.give, None, who, tactic, **{"when": "always"} | more)


def blows(told):
    return [(each.attacker.name, each.defender.name) for each in told.of(Attacked)]


def test_attack_takes_one_at_random_and_then_keeps_to_it(melee):
    order(melee)
    told = melee.draw("Ada", 3, *WIN, "Ada", *WIN, "Bo")
    assert blows(told) == [("Ada", "Orc 3")] * 2 and melee.up == ["Bo"]


def test_attack_keeps_to_its_target_until_it_falls(melee):
    order(melee, target="Orc 2")
    assert blows(melee.draw("Ada", *WIN, "Bo")) == [("Ada", "Orc 2")]
    melee.gm(health.damage, "Orc 2", "9")
    assert blows(melee.draw("Ada", 2, *WIN, "Bo")) == [("Ada", "Orc 3")]


def test_weakest_goes_by_how_they_look(melee):
    order(melee, tactic="weakest")
    melee.gm(health.damage, "Orc 1", "1")
    melee.gm(health.damage, "Orc 2", "6")
    assert blows(melee.draw("Ada", *WIN, "Bo")) == [("Ada", "Orc 2")]


def test_guard_answers_whoever_last_attacked_its_ward(melee):
    order(melee, tactic="guard", target="Bo")
    for orc in ("Orc 1", "Orc 3"):
        melee.gm(attack.attack, "Bo", character=orc, dice=WIN)
    assert blows(melee.draw("Ada", *WIN, "Bo")) == [("Ada", "Orc 3")]


def test_support_tends_the_dying_and_otherwise_attacks(melee):
    order(melee, tactic="support")
    melee.gm(health.damage, "Bo", "20")
    told = melee.draw("Ada", 1, 2, "Ada", 1, *WIN, "Bo")
    assert melee["Bo"].stamina.now == 1 and blows(told) == [("Ada", "Orc 1")]


@pytest.mark.parametrize(("spend", "dice", "left"), [(True, [4], 1), (False, [1, *WIN], 2)])
def test_support_eats_only_if_it_may_spend(melee, spend, dice, left):
    melee.gm(gear.add, "2 provisions", "Ada")
    melee.gm(health.damage, "Ada", "13")
    order(melee, tactic="support", spend=spend)
    melee.draw("Ada", *dice, *([1, *WIN] if spend else []), "Bo")
    assert melee["Ada"].items[0].count == left


def test_hold_does_nothing_and_manual_waits(melee):
    order(melee, tactic="hold")
    assert melee.draw("Ada", "Bo").of(Held)
    melee.gm(tables.settings, enemy_turns="auto")
    order(melee, "Orc 2", "manual")
    told = melee.draw(ENEMIES, 1, *WIN, ENEMIES)
    assert blows(told) == [("Orc 1", "Ada")] and melee.table.turn.shared and not melee.up


def test_a_spell_is_cast_only_with_spend_and_never_for_the_last_stamina(melee):
    melee.edit("Ada", skills="Fire Bolt 4")
    sight = lambda: Sight(melee.table, melee["Ada"])  # noqa: E731
    melee.draw("Ada")
    assert isinstance(tactics.choose(sight(), Tactic(), min), Attack)
    assert isinstance(tactics.choose(sight(), Tactic(spend=True), min), Cast)
    melee.edit("Ada", stamina=1)
    assert isinstance(tactics.choose(sight(), Tactic(spend=True), min), Attack)


def test_it_takes_a_blade_when_the_arrows_are_gone(melee):
    melee.gm(gear.add, "bow, knife, 1 arrow", "Ada")
    order(melee, target="Orc 1")
    told = melee.draw("Ada", 1, 2, 5, 5, "Ada", *WIN, "Bo")
    assert [each.attacker.weapon for each in told.of(Attacked)] == ["bow", "knife"]


def test_it_gets_up_first(melee):
    melee.gm(conditions.add, "Ada", "Down", effect="knocked_down")
    order(melee)
    assert not blows(melee.draw("Ada", "Bo")) and not melee["Ada"].prone


@pytest.mark.parametrize(("spend", "dice", "luck"), [(True, [1, 2, 1], 7), (False, [], 8)])
def test_under_always_luck_is_answered_by_the_same_rule(melee, spend, dice, luck):
    order(melee, target="Orc 1", spend=spend)
    melee.draw("Ada", *TIE, *dice, "Bo")
    assert melee["Ada"].luck.now == luck and melee.up == ["Bo"]


def test_a_tactic_with_no_attack_waits_and_says_why():
    game = Game.party(game="5e", enemy_turns="auto")
    game.add("Ooze", stamina=5)
    game.gm(conditions.add, "Ada, Bo", "Gone", duration="1 hour")
    game.start()
    game.edit("Ooze", attacks="Slam +2")
    told = game.draw(ENEMIES, 1)
    assert told.of(TacticStuck) and game.up == ["Ooze"]


def test_a_deadline_plays_the_tactic_in_place_of_a_delay(melee):
    melee.gm(tables.settings, deadline="1 hour")
    melee.do(ADA, orders.give, tactic="attack", target="Orc 2")
    melee.draw("Ada")
    melee.now = melee.table.next_timer
    assert blows(melee.do(NOBODY, post.tick, dice=[*WIN, 3])) == [("Ada", "Orc 2")]


def test_by_post_a_long_run_goes_on_by_timer_and_then_pauses(melee):
    melee.gm(tables.settings, deadline="1 day")
    order(melee, "everyone", "hold")
    rng = random.Random(1)
    while not melee.table.fight.stalled:
        melee.do(BO, lambda table, ctx: cycle.advance(table, ctx), rng=rng)
    for _ in range(3):
        assert melee.table.next_timer <= melee.now + 60
        melee.now = melee.table.next_timer
        assert len(melee.do(NOBODY, post.tick, rng=rng).of(Held)) == 12
    assert melee.table.next_timer is None


def automatic(game, method, seed):
    table, rng = brawl(game, method, seed)
    for who in table.combatants:
        name = rng.choice(NAMES[:-1])
        who.tactic = Tactic(name=name, when="always", spend=rng.random() < 0.7)
    return table, rng


@every_table
def test_a_run_never_attacks_its_own_side_and_always_stops(game, method, monkeypatch):
    chosen, choose = [], tactics.choose
    monkeypatch.setattr(tactics, "choose", lambda *a: chosen.append(choose(*a)) or chosen[-1])
    harmful = 0
    for seed in range(6):
        table, rng = automatic(game, method, seed)
        for _ in range(4):
            stage = Stage(rng)
            stage.playing, chosen[:] = True, []
            (played := run.Run(table, stage, table.serial)).play()
            assert played.turns <= 12
            for act in (each for each in chosen if isinstance(each, Attack | Cast)):
                healing = standing.legal.rule_for(table, act).appraise(table, act)
                if healing and healing.harm:
                    harmful += 1
                    assert all(table[each].opposes(table[act.who]) for each in act.targets)
    assert harmful > 20


def keep_secrets(table, rng):
    """Change what the party cannot see of the enemies, and what nobody can see of Cy."""
    for who in table.combatants:
        if who.is_foe and who.stamina:
            who.stamina.now, who.stamina.max = 3 * who.stamina.now, 3 * who.stamina.max
            who.skill, who.ac, who.armour = who.skill + 3, 3, 0
            who.tactic = Tactic(name="weakest")


@every_table
def test_a_tactic_chooses_the_same_whatever_the_secrets(game, method):
    compared = 0
    for seed in range(3):
        table, rng = brawl(game, method, seed)
        for _ in range(12):
            twin = document.load(document.dump(table))
            keep_secrets(twin, rng)
            twin.combatants.append(
                twin.combatants[-1].model_copy(update={"id": 999, "hidden": True})
            )
            for who in (each for each in table.actors if not each.is_foe):
                for tactic in (Tactic(name=name, spend=True) for name in NAMES):
                    one, other = (Sight(each, each[who.id]) for each in (table, twin))
                    assert tactics.choose(one, tactic, max) == tactics.choose(other, tactic, max)
                    compared += 1
            stage = Stage(rng)
            run.Run(table, stage, table.serial, [who.id for who in table.combatants]).play(1)
            play(table, stage, Draw())
    assert compared


def test_an_offer_that_was_passed_over_is_not_taken_up_after_later_blows(game):
    game.add("Orc", stamina=12, skill=5)
    for name in ("Ada", "Bo"):
        game.edit(name, weapon="Sword")
    game.start()
    order(game, spend=True)
    order(game, "Bo")
    game.join("Cy", 104)
    game.draw("Ada", *WIN, "Bo", 5, 5, 2, 2, 2, "Cy")
    assert (game["Orc"].stamina.now, game["Ada"].luck.now) == (2, 8)
    assert [each.amount for each in game.table.openings if each.who == game["Ada"].id] == [2]


@every_table
def test_a_rule_finds_in_one_pass_what_appraising_each_idea_would(game, method):
    found = 0
    for seed in range(4):
        table, rng = automatic(game, method, seed)
        play(table, Stage(rng), Draw())
        for rule in standing.legal.actions(table).values():
            for who in table.combatants:
                each = [(act, rule.appraise(table, act)) for act in rule.ideas(table, who)]
                useful = [(act, worth) for act, worth in each if worth]
                assert list(rule.prospects(table, who)) == useful
                found += len(useful)
    assert found > 20
