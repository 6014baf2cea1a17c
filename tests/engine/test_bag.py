from fractions import Fraction

import pytest

from engine.errors import NotYourDraw
from engine.events.encounter import EncounterEnded
from engine.events.turns import Arrived, RoundEnded
from engine.initiative import method_of
from engine.rules import attack, conditions, encounter, health, roster, tables, turns
from engine.views.turns import moment
from tests.support.dice import exact
from tests.support.game import ADA, BO, END, ENEMIES, GM, STRANGER, Game


def test_the_bag_holds_everyones_tokens_and_one_end(game):
    game.add("Goblin", count=2, initiative=3)
    game.add("Porter", kind="henchman", initiative=0)
    game.add("Guard", kind="henchman")
    game.start()
    assert game.left == 2 + 2 + 6 + 1 + 1
    assert len({game[name].colour for name in ("Ada", "Bo", "Porter", "Guard")}) == 4


def test_tokens_stay_out_until_end_of_round(fight):
    assert "Ada's turn" in fight.draw("Ada").text
    assert "Drawn 🔵 🔴 · 5 left in the bag" in fight.draw(ENEMIES).text
    told = fight.draw(END)
    assert "End of round 1" in told.text and "empty round" not in told.text
    assert (fight.left, fight.up) == (7, [])


def test_an_empty_round_is_said_to_be_normal(fight):
    fight.draw(END)
    assert "End of round 2\nNobody acted. An empty round is normal" in fight.draw(END).text


def test_the_gm_may_pick_the_same_enemy_twice(fight):
    fight.add("Ogre")
    for _ in range(2):
        fight.draw(ENEMIES)
        fight.refuses("Only the GM", ADA, turns.pick, fight.stamp, fight["Ogre"].id)
        assert "Ogre's turn" in fight.gm(turns.pick, fight.stamp, fight["Ogre"].id).text


def test_an_unpicked_token_counts_for_every_enemy_and_a_picked_one_for_one(fight):
    fight.add("Ogre")
    for name in ("Goblin", "Ogre"):
        fight.gm(conditions.add, name, "Slowed", "2 turns")
    fight.draw(ENEMIES)
    fight.draw(ENEMIES)
    fight.gm(turns.pick, fight.stamp, fight["Ogre"].id)
    fight.draw("Ada")
    assert (fight["Goblin"].conditions[0].left, fight.conditions("Ogre")) == (1, [])


def test_named_enemies_hold_their_own_tokens():
    game = Game.party(enemy_tokens="named")
    game.add("Goblin", count=2, stamina=1)
    game.start()
    assert "Goblin 2's turn" in game.draw("Goblin 2").text
    game.gm(health.damage, "Goblin 1", "1")
    assert game.left == 6


def test_changing_enemy_tokens_leaves_the_round_in_progress_alone(fight):
    fight.draw(ENEMIES)
    fight.gm(tables.settings, enemy_tokens="named")
    assert fight.left == 6
    fight.draw(END)
    assert fight.up == [] and fight.draw("Goblin") and fight.up == ["Goblin"]


def test_shared_tokens_outlast_their_enemy_but_are_passed_over(fight):
    fight.draw("Ada")
    fight.gm(health.damage, "Goblin", "10")
    assert fight.left == 6
    told = fight.draw(ENEMIES, ENEMIES, "Bo")
    assert "passed over: no enemy stands. ×2" in told.text and fight.up == ["Bo"]
    fight.draw(END)
    assert fight.left == 5


def test_a_newcomer_adds_to_the_tokens_of_the_fallen(fight):
    fight.draw("Ada")
    fight.gm(roster.remove, "Goblin")
    fight.add("Ogre", initiative=3)
    assert fight.left == 6 + 3


@pytest.mark.parametrize("tokens", ["shared", "named"])
def test_the_enemy_cap_is_twice_the_characters_tokens(tokens):
    game = Game.party(enemy_cap="on", enemy_tokens=tokens)
    game.add("Guard", kind="henchman")
    game.add("Goblin", count=10)
    game.start()
    assert game.left == 4 + 1 + 8 + 1


def test_capped_named_enemies_take_it_in_turns():
    game = Game.party(enemy_cap="on")
    game.add("Goblin", count=12)
    game.start("list")
    listed = set()
    for _ in range(2):
        listed |= {place.names[0] for place in moment(game.table).order.places}
        game.draw(END)
    assert listed >= {f"Goblin {number}" for number in range(1, 13)}


def test_the_dying_lose_their_tokens_and_die_at_end_of_round(fight):
    assert "Dying" in fight.gm(health.damage, "Ada", "20").text
    assert fight.left == 5 and not fight["Ada"].dead
    assert "Ada** is dead" in fight.draw(END).text
    fight.refuses("is dead", GM, health.heal, "Ada", "5")


def test_healing_saves_the_dying_and_stops_at_the_maximum(fight):
    fight.draw("Ada")
    fight.gm(health.damage, "Ada", "20")
    fight.do(BO, health.heal, "Ada", "99")
    assert fight.left == 6
    fight.draw(END)
    assert fight["Ada"].stamina.now == 20 and not fight["Ada"].dead


def test_below_zero_is_dead_and_only_the_gm_raises_them(fight):
    fight.gm(health.damage, "Ada", "23")
    assert fight["Ada"].stamina.now == -3 and fight["Ada"].dead
    for edits in ({"stamina": 5}, {"dead": False}, {"stamina": 0}):
        with pytest.raises(Exception, match="raise the dead"):
            fight.edit("Ada", ADA, **edits)
    fight.edit("Ada", stamina=5)
    assert fight["Ada"].fights


def test_without_stamina_damage_is_tallied_until_the_gm_says(game):
    game.add("Shade")
    game.gm(health.damage, "Shade", "400")
    assert "405 damage taken" in game.do(ADA, health.damage, "Shade", "d6", dice=[5]).text
    assert game["Shade"].fights
    game.edit("Shade", dead=True)
    assert not game["Shade"].fights


def test_players_hurt_enemies_and_their_own_and_heal_allies(fight):
    fight.refuses("enemies and your own", ADA, health.damage, "Bo", "1")
    fight.refuses("Only the GM", ADA, health.heal, "Goblin", "1")
    fight.refuses("/join", STRANGER, health.damage, "Goblin", "1")
    fight.refuses("negative", ADA, health.damage, "Goblin", "-3")
    assert "badly hurt" in fight.do(ADA, health.damage, "Goblin", "5").text


def test_away_combatants_take_no_part(fight):
    fight.edit("Bo", BO, away=True)
    assert fight.left == 5
    assert "can act this round" in fight.edit("Bo", BO, away=False).text


def test_delay_puts_the_token_back_and_is_not_a_turn(fight):
    fight.gm(conditions.add, "Ada", "Blessed", "1 turn")
    fight.draw("Ada")
    fight.refuses("cannot delay", BO, turns.delay, fight.stamp)
    fight.do(ADA, turns.delay, fight.stamp, dice=[4])
    assert (fight.up, fight.left, fight.conditions("Ada")) == (["Bo"], 6, ["Blessed"])


def test_a_turn_that_is_under_way_cannot_be_delayed(fight):
    fight.draw("Ada")
    fight.do(ADA, attack.attack, "Goblin", dice=[3, 3, 3, 3])
    fight.refuses("under way", ADA, turns.delay, fight.stamp)


def test_who_may_draw(fight):
    fight.refuses("/join", STRANGER, turns.draw)
    fight.do(BO, turns.draw, dice=[2])
    with pytest.raises(NotYourDraw, match="Ada's turn") as offer:
        fight.do(BO, turns.draw)
    fight.do(BO, turns.draw, offer.value.stamp, anyway=True, dice=[3])
    fight.do(BO, turns.draw, dice=[1])
    fight.refuses("earlier turn", GM, turns.draw, offer.value.stamp, anyway=True)


def test_a_draw_within_two_seconds_of_anothers_is_only_offered(fight):
    fight.do(ADA, turns.draw, dice=[1])
    fight.now -= 8.1
    fight.refuses("drew just now", GM, turns.draw)
    fight.now -= 9.9
    assert fight.gm(turns.draw, dice=[1]).one(RoundEnded).number == 2


def test_ending_an_encounter_removes_only_the_visible_enemies(fight):
    fight.add("Lurker", hidden=True)
    fight.add("Guard", kind="henchman")
    fight.gm(roster.mob, "Rats", 6, 1)
    fight.gm(encounter.end)
    assert fight.names == ["Ada", "Bo", "Lurker", "Guard"]
    fight.start()
    assert fight.left == 6


def test_an_encounter_needs_one_combatant():
    game = Game()
    game.refuses("/encounter start", GM, turns.draw)
    game.refuses("/join", GM, encounter.start)
    game.join("Ada", ADA)
    game.start()
    game.refuses("is running", GM, encounter.start)


def test_a_stunned_enemy_cannot_be_picked_and_enemy_tokens_wear_the_stun_off(fight):
    fight.gm(conditions.add, "Goblin", "Stunned", "2 turns", loses_turns=True)
    assert "every enemy is losing turns" in fight.draw(ENEMIES, "Ada").text
    assert "on any enemy token" in fight.add("Ogre").text
    fight.draw(ENEMIES)
    fight.refuses("cannot take this turn", GM, turns.pick, fight.stamp, fight["Goblin"].id)
    fight.gm(turns.pick, fight.stamp, fight["Ogre"].id)
    fight.draw("Ada")
    assert fight.conditions("Goblin") == []


def test_every_token_is_as_likely_as_any_other(fight):
    before = fight.table

    def first(rng):
        fight.table = before
        fight.gm(turns.draw, rng=rng)
        return moment(fight.table).phase, *fight.up

    assert exact(first) == {
        ("between",): Fraction(1, 7),
        ("enemies",): Fraction(2, 7),
        ("turn", "Ada"): Fraction(2, 7),
        ("turn", "Bo"): Fraction(2, 7),
    }


def test_the_chance_of_another_turn_falls_with_each_token_drawn(fight):
    for chance in (Fraction(2, 3), Fraction(1, 2)):
        assert method_of(fight.table).chance_to_come(fight.table, fight["Ada"]) == chance
        fight.draw("Ada")
    fight.edit("Ada", away=True)
    assert fight.edit("Ada", away=False).one(Arrived).when == "next_round"


def test_lowering_initiative_leaves_this_rounds_enemy_tokens_in_the_bag(fight):
    fight.draw("Ada")
    fight.edit("Goblin", initiative=1)
    fight.draw("Bo")
    assert fight.left == 5
    fight.draw(END)
    assert fight.left == 6


def test_the_cap_gives_no_enemy_more_than_its_initiative():
    game = Game.party(enemy_cap="on")
    game.add("Imp", initiative=1)
    game.add("Dragon", initiative=20)
    game.start("list")
    listed = [place.names[0] for place in moment(game.table).order.places]
    assert (listed.count("Imp"), listed.count("Dragon")) == (1, 7)


def test_an_enemy_that_has_acted_cannot_be_swapped_for_another(fight):
    fight.add("Ogre")
    fight.draw(ENEMIES)
    fight.gm(attack.attack, "Ada", character="Goblin", dice=[3] * 4)
    fight.refuses("cannot take", GM, turns.pick, fight.stamp, fight["Ogre"].id)


@pytest.mark.parametrize(("acts", "up"), [("with_ranger", ["Ada", "Wolf"]), ("own_token", ["Ada"])])
def test_a_companion_rides_on_the_rangers_token_unless_it_has_its_own(acts, up):
    game = Game.party(game="5e")
    game.gm(roster.companion, "Wolf", "Ada", acts, 11)
    game.start()
    game.draw("Ada")
    assert (game.up, game["Wolf"].stamina.max) == (up, 11)


def test_turns_taken_are_tallied_beside_those_expected(fight):
    for token in ("Ada", "Ada", "Bo", ENEMIES, END, "Ada", END):
        fight.draw(token)
    tallies = {fight.table[who].name: t for who, t in fight.table.fight.tallies.items()}
    assert {name: (t.rounds, t.taken, t.expected) for name, t in tallies.items()} == {
        "Ada": (2, 3, 2),
        "Bo": (2, 1, 2),
    }


def test_ending_an_encounter_counts_the_turn_in_progress(fight):
    fight.gm(conditions.add, "Ada", "Blessed", "1 turn")
    fight.draw(END)
    fight.draw("Ada")
    assert fight.gm(encounter.end).one(EncounterEnded).rounds == 2
    assert fight.conditions("Ada") == []


def test_healing_takes_damage_off_a_tally_but_not_below_nothing(game):
    game.add("Shade")
    game.gm(health.damage, "Shade", "10")
    for amount, tally in (("3", 7), ("99", 0)):
        game.gm(health.heal, "Shade", amount)
        assert game["Shade"].tally == tally


def test_damage_that_rolls_below_zero_does_nothing(fight):
    fight.gm(health.damage, "Ada", "d6-3", dice=[1])
    fight.gm(conditions.add, "Ada", "Embers", damage="d6-3")
    fight.draw(END, 1)
    assert fight["Ada"].stamina.now == 20
