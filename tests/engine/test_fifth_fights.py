"""Conditions, concentration, reactions, death and rest in 5e."""

import random
from dataclasses import replace

import pytest

from engine.content.actions import Action, Lasting, Rider, Save
from engine.events.attack import Offered
from engine.events.fifth_edition import ActionUsed, AttackRolled, CheckRolled, SaveRolled
from engine.events.health import Healed
from engine.rules import (
    attack,
    conditions,
    downtime,
    health,
    playing,
    roster,
    saves,
    skill,
    spells,
    tables,
)
from engine.views.turns import moment
from tests.support import fifth
from tests.support.fifth import hp
from tests.support.game import ADA, BO, END, GM

BITE = Action("Bite", 5, "4 piercing")
CLAW = Action("Claw", 5, "3 slashing")
BREATH = Action("Breath", damage="20 fire", save=Save("dex", 15, half=True), area=3, recharge=5)
TAIL = Action("Tail", 5, "2 bludgeoning", takes="legendary")


@pytest.fixture
def game():
    game = fifth.table()
    fifth.hero(game, "Ada", ADA, "wizard")
    fifth.hero(game, "Bo", BO, "fighter")
    fifth.foe(game, "Ogre", actions=(BITE, CLAW, BREATH))
    return game


def bite(game, target, *dice, **options):
    return game.gm(attack.attack, target, "Bite", character="Ogre", dice=dice, **options)


def afflict(game, who, name):
    return game.gm(conditions.add, who, name)


def learn(game, who, *known):
    game[who].sheet = replace(game[who].sheet, spells=known)


@pytest.mark.parametrize(
    ("bearer", "condition", "edge"),
    [
        ("Ogre", "prone", "disadvantage"),
        ("Ogre", "Poisoned", "disadvantage"),
        ("Ogre", "blinded", "disadvantage"),
        ("Ogre", "frightened", "disadvantage"),
        ("Ogre", "restrained", "disadvantage"),
        ("Ogre", "exhaustion 3", "disadvantage"),
        ("Ogre", "invisible", "advantage"),
        ("Bo", "prone", "advantage"),
        ("Bo", "blinded", "advantage"),
        ("Bo", "stunned", "advantage"),
        ("Bo", "restrained", "advantage"),
        ("Bo", "invisible", "disadvantage"),
    ],
)
def test_a_condition_reaches_the_roll_and_is_named(game, bearer, condition, edge):
    afflict(game, bearer, condition)
    told = bite(game, "Bo", 2, 3)
    assert told.one(AttackRolled).edge == edge
    assert condition.split()[0].lower() in told.text.lower()


def test_being_knocked_down_is_prones_own_rule(game):
    added = game.gm(conditions.add, "Bo", "Down", effect="knocked_down")
    told = game.do(BO, attack.attack, "Ogre", dice=(15, 2))
    assert "−2" not in added.text + told.text
    assert (told.one(AttackRolled).edge, told.one(AttackRolled).face) == ("disadvantage", 2)


def test_advantage_and_disadvantage_cancel(game):
    afflict(game, "Ogre", "poisoned")
    assert bite(game, "Bo", 2, edge="advantage").one(AttackRolled).faces == (2,)


def test_the_paralysed_fail_dexterity_saves_and_take_criticals(game):
    afflict(game, "Bo", "paralysed")
    assert game.gm(saves.save, "dex", 2, "Bo").one(SaveRolled).passed is False
    assert bite(game, "Bo", 18, 2).one(AttackRolled).blow == "critical"


def test_an_immunity_to_a_condition_holds(game):
    fifth.foe(game, "Golem", traits={"immune_to": ("poisoned",)})
    assert "cannot be poisoned" in afflict(game, "Golem", "poisoned").text
    assert game.conditions("Golem") == []


def test_a_rider_knocks_down_and_they_stand_as_their_turn_begins(game):
    trip = Rider(Save("str", 11), inflicts=Lasting(("prone",)))
    fifth.foe(game, "Wolf", actions=(Action("Bite", 4, "2", riders=(trip,)),))
    game.start()
    game.draw("Wolf")
    game.gm(attack.attack, "Bo", dice=(19, 1))
    assert game.conditions("Bo") == ["Prone"]
    assert "stands up" in game.draw("Bo").text and game.conditions("Bo") == []


def test_one_command_rolls_everyones_save_against_one_roll_of_damage(game):
    before = hp(game, "Ada"), hp(game, "Bo")
    told = game.gm(saves.save, "dex", 14, "Ada, Bo", "2d6 fire", True, dice=(3, 4, 20, 1))
    assert (before[0] - hp(game, "Ada"), before[1] - hp(game, "Bo")) == (3, 7)
    assert len(told.text.splitlines()) == 4


def test_a_player_saves_only_for_their_own(game):
    game.refuses("Bo", ADA, saves.save, "dex", 10, "Bo")
    game.refuses("needs a `dc`", GM, saves.save, "dex", None, "Bo", "d6")


def test_a_check_is_a_d20_with_the_sheets_bonus(game):
    thrown = game.do(ADA, skill.skill, "arcana", dice=(9,)).one(CheckRolled).thrown
    assert (thrown.face, thrown.parts) == (9, (("Arcana", game["Ada"].sheet.skills["Arcana"]),))
    game.refuses("5e skill", ADA, skill.skill, "Juggling")


def test_a_fireball_on_several_spends_one_slot(game):
    fifth.foe(game, "Imp", immune=("fire",))
    fifth.foe(game, "Newt", resists=("fire",))
    told = game.do(ADA, spells.cast, "fireball", "Ogre, Imp, Newt", dice=[3] * 8 + [1, 1, 20])
    assert [100 - hp(game, name) for name in ("Ogre", "Imp", "Newt")] == [24, 0, 6]
    assert game["Ada"].spent == {"slot 3": 1} and "immune" in told.text


def test_a_refused_spell_spends_nothing(game):
    game["Ada"].spent["slot 3"] = 2
    game.refuses("no slot of level 3 or higher", ADA, spells.cast, "Fireball", "Ogre")
    game.refuses("does not know", ADA, spells.cast, "Cure Wounds", "Bo")
    game.refuses("levels 3 to 9", ADA, spells.cast, "Fireball", "Ogre", level=1)
    assert game["Ada"].spent == {"slot 3": 2}


def test_one_levelled_spell_a_turn_unless_the_gm_casts_it(game):
    learn(game, "Ada", "Magic Missile", "Misty Step")
    game.start()
    game.draw("Ada")
    game.do(ADA, spells.cast, "Misty Step")
    game.refuses("levelled spell this turn", ADA, spells.cast, "Magic Missile", "Ogre")
    game.gm(spells.cast, "Magic Missile", "Ogre", character="Ada", dice=(1, 1, 1))
    assert hp(game, "Ogre") == 94


def test_each_mirror_image_takes_one_hit(game):
    learn(game, "Ada", "Mirror Image")
    game.do(ADA, spells.cast, "Mirror Image")
    whole = hp(game, "Ada")
    bite(game, "Ada", 19, 4)
    bite(game, "Ada", 19, 1)
    assert "2 left" in game["Ada"].conditions[0].rule
    bite(game, "Ada", 19, 3)
    assert "**Mirror Image** ends" in bite(game, "Ada", 19, 2).text
    assert (hp(game, "Ada"), game.conditions("Ada")) == (whole - 4, [])


class TestConcentration:
    @pytest.fixture(autouse=True)
    def blessed(self, game):
        learn(game, "Ada", "Bless", "Haste")
        self.told = game.do(ADA, spells.cast, "Bless", "Ada, Bo")

    def test_bless_is_one_line_and_reaches_an_attack(self, game):
        assert self.told.text.count("**Bless** on") == 1
        told = game.do(BO, attack.attack, "Ogre", dice=(2, 1))
        assert ("Bless", 1) in told.one(AttackRolled).parts

    def test_a_second_spell_ends_the_first(self, game):
        game.do(ADA, spells.cast, "Haste", "Bo")
        assert game.conditions("Bo") == ["Haste"]

    @pytest.mark.parametrize(("amount", "dc"), [(4, 10), (25, 12)])
    def test_damage_rolls_the_save_and_a_failure_ends_it_on_everyone(self, game, amount, dc):
        told = game.gm(health.damage, "Ada", str(amount), dice=(1, 1))
        assert told.one(SaveRolled).dc == dc
        assert game.conditions("Ada") == game.conditions("Bo") == []

    def test_its_end_is_one_line(self, game):
        said = afflict(game, "Ada", "stunned").text
        assert "**Bless** ends for Ada and Bo" in said and "Concentrating" not in said

    def test_a_pass_keeps_it(self, game):
        game.gm(health.damage, "Ada", "4", dice=(15, 1))
        assert game.conditions("Bo") == ["Bless"]

    def test_incapacity_ends_it(self, game):
        afflict(game, "Ada", "stunned")
        assert game.conditions("Bo") == []


class TestShield:
    def test_it_is_offered_on_a_hit_that_it_would_turn_and_takes_the_hit_back(self, game):
        whole, ac = hp(game, "Ada"), game["Ada"].ac
        offer = bite(game, "Ada", ac - 5 + 4).one(Offered)
        assert hp(game, "Ada") == whole - 4
        assert "+5 AC" in game.do(ADA, attack.seize, offer.opening).text
        assert (hp(game, "Ada"), game["Ada"].spent["slot 1"]) == (whole, 1)

    def two_blows(self, game, second):
        """Shield would turn the Bite, and not what follows it."""
        both = Action("Both", sequences=(("Bite", second.name),))
        fifth.foe(game, "Bear", actions=(BITE, second, both))
        dice = (game["Ada"].ac - 5, 19)
        return game.gm(attack.attack, "Ada", "Both", character="Bear", dice=dice).one(Offered)

    def test_a_later_blow_that_went_past_0_still_counts_in_full(self, game):
        game["Ada"].stamina.now = 5
        offer = self.two_blows(game, CLAW)
        assert hp(game, "Ada") == 0
        game.do(ADA, attack.seize, offer.opening)
        assert hp(game, "Ada") == 2

    def test_it_takes_back_no_other_blows_condition_or_concentration_save(self, game):
        game.gm(spells.cast, "Bless", "Bo", character="Ada")
        offer = self.two_blows(game, replace(CLAW, inflicts=Lasting(("poisoned",))))
        told = game.do(ADA, attack.seize, offer.opening, dice=(20,))
        assert told.one(SaveRolled).dc == 10 and "Poisoned" in game.conditions("Ada")

    def test_it_is_not_offered_where_it_would_not_help(self, game):
        assert not bite(game, "Ada", game["Ada"].ac).of(Offered)

    @pytest.mark.parametrize(("left", "waits"), [(4, True), (5, False)])
    def test_play_waits_only_for_a_blow_that_fells(self, game, left, waits):
        fifth.foe(game, "Rat", actions=(BITE,)).foe = game["Ada"].id
        game["Ada"].stamina.now = left
        game.start()
        game.draw("Rat")
        onwards = () if waits else (2,)
        game.gm(playing.play_it, dice=(game["Ada"].ac - 5, *onwards))
        assert (moment(game.table).held_for is not None) == waits


class TestDeath:
    def test_damage_left_over_that_reaches_the_maximum_kills(self, game):
        most = game["Bo"].stamina.max
        game.gm(health.damage, "Ada", str(2 * game["Ada"].stamina.max - 1))
        game.gm(health.damage, "Bo", str(2 * most))
        assert (game["Ada"].dead, game["Bo"].dead) == (False, True)

    def test_a_melee_hit_at_0_is_two_failures(self, game):
        game.gm(health.damage, "Bo", str(hp(game, "Bo")))
        bite(game, "Bo", 18, 18, confirmed=True)
        assert game["Bo"].saves.failed == 2

    def test_temporary_hp_do_not_spare_the_dying_a_failure(self, game):
        game.gm(health.damage, "Bo", str(hp(game, "Bo")))
        game["Bo"].temporary = 10
        game.gm(health.damage, "Bo", "2")
        assert game["Bo"].saves.failed == 1

    def test_a_spell_that_stabilises_is_offered_for_the_dying_alone(self, game):
        learn(game, "Ada", "Spare the Dying")
        game.refuses("no death saves", ADA, spells.cast, "Spare the Dying", "Bo")
        game.gm(health.damage, "Bo", str(hp(game, "Bo")))
        game.start()
        game.draw("Ada")
        offered = [c.act for c in moment(game.table).choices if c.name == "Spare the Dying"]
        assert [act.targets for act in offered] == [(game["Bo"].id,)]

    def test_medicine_stabilises_and_they_wake_in_d4_hours(self, game):
        game.gm(health.damage, "Bo", str(hp(game, "Bo")))
        told = game.do(ADA, skill.skill, "Medicine", target="Bo", rng=fifth.Always(15))
        assert "stable" in told.text
        game.gm(downtime.pass_time, "4 hours", rng=random.Random(1))
        assert hp(game, "Bo") == 1

    @pytest.mark.parametrize(("spell", "whole"), [("Revivify", False), ("Resurrection", True)])
    def test_the_dead_return_in_one_line(self, game, spell, whole):
        game.gm(health.damage, "Bo", "500")
        told = game.gm(spells.cast, spell, "Bo", character="Ada")
        assert told.one(Healed).name == "Bo" and game["Bo"].standing and not game["Bo"].dead
        assert hp(game, "Bo") == (game["Bo"].stamina.max if whole else 1)


class TestMonsters:
    def test_a_multiattack_is_one_command(self, game):
        whole = Action("Multiattack", sequences=(("Bite", "Claw", "Claw"),))
        fifth.foe(game, "Drake", actions=(BITE, CLAW, whole))
        before = hp(game, "Bo")
        game.gm(attack.attack, "Bo", "multi", character="Drake", dice=(19, 19, 2))
        assert before - hp(game, "Bo") == 7

    def test_a_breath_recharges_on_its_own_turns(self, game):
        game.start()
        game.draw("Ogre")
        game.gm(attack.attack, "Ada, Bo", "Breath", dice=(20, 20))
        game.draw("Ogre", 4)
        game.refuses("not recharged", GM, attack.attack, "Bo", "Breath")
        game.draw(END)
        game.draw("Ogre", 5)
        assert not game["Ogre"].spent

    def test_a_tactic_breathes_when_it_can(self, game):
        game.start()
        game.draw("Ogre")
        told = game.gm(playing.play_it, rng=random.Random(1))
        assert told.of(ActionUsed)[0].name == "Breath"

    def test_legendary_resistance_is_spent_only_on_what_would_cost_turns(self, game):
        fifth.foe(game, "Lich", traits={"legendary_resistance": 1})
        learn(game, "Ada", "Hold Person", "Burning Hands")
        game.do(ADA, spells.cast, "Burning Hands", "Lich", dice=(1, 1, 1, 1))
        game.do(ADA, spells.cast, "Hold Person", "Lich", dice=(1,))
        assert (hp(game, "Lich"), game.conditions("Lich")) == (97, [])
        game.do(ADA, spells.cast, "Hold Person", "Lich", dice=(1,))
        assert game.conditions("Lich") == ["Hold Person"]

    def test_pack_tactics_needs_an_ally_on_the_same_target(self, game):
        fifth.foe(game, "Wolf", actions=(BITE,), traits={"pack_tactics": True})
        game.start()
        game.draw("Wolf")
        assert game.gm(attack.attack, "Bo", dice=(2,)).one(AttackRolled).edge is None
        game.draw("Ogre")
        game.gm(attack.attack, "Bo", dice=(2,))
        game.draw("Wolf")
        assert game.gm(attack.attack, "Bo", dice=(2, 2)).one(AttackRolled).edge == "advantage"

    @pytest.mark.parametrize(("harm", "stands"), [("6", True), ("6 radiant", False)])
    def test_undead_fortitude(self, game, harm, stands):
        fifth.foe(game, "Zombie", 5, traits={"undead_fortitude": True})
        game.gm(health.damage, "Zombie", harm, dice=(11,) if stands else ())
        assert game["Zombie"].standing == stands

    def test_regeneration_stops_for_a_turn_after_fire(self, game):
        fifth.foe(game, "Troll", traits={"regains": 10, "regains_unless": ("fire",)})
        game.start()
        game.gm(health.damage, "Troll", "30 fire")
        game.draw("Troll")
        assert hp(game, "Troll") == 70
        game.draw("Troll")
        assert hp(game, "Troll") == 80


class TestLegendaryActions:
    @pytest.fixture(autouse=True)
    def dragon(self, game):
        fifth.foe(game, "Wyrm", actions=(BITE, TAIL), legendary_actions=1).foe = game["Bo"].id
        game.start()
        game.draw("Ada")

    def test_the_gm_is_offered_one_after_a_characters_turn_until_they_run_out(self, game):
        assert not moment(game.table).interloping
        game.draw("Bo")
        assert moment(game.table).interloping
        game.refuses("GM", BO, playing.interlope)
        assert game.gm(playing.interlope, dice=(2,)).one(ActionUsed).name == "Tail"
        game.draw("Ada")
        assert not moment(game.table).interloping
        game.draw(END)
        assert not game["Wyrm"].spent.get("(legendary actions)")

    def test_an_automatic_enemy_takes_it_by_itself(self, game):
        game.gm(tables.settings, enemy_turns="auto")
        assert game.draw("Bo", 2).one(ActionUsed).out_of_turn == "legendary"
        assert game.up == ["Bo"]


class TestRest:
    def test_a_short_rest_offers_hit_dice_and_refills_what_it_should(self, game):
        game.gm(health.damage, "Bo", "30")
        game.do(BO, attack.attack, "Bo", "Second Wind", dice=(1,))
        game["Ada"].spent["slot 1"] = 1
        game.refuses("straight after a short rest", BO, downtime.spend_hit_die, "Bo")
        game.gm(downtime.rest, "short")
        before = hp(game, "Bo")
        game.do(BO, downtime.spend_hit_die, "Bo", dice=(7,))
        assert hp(game, "Bo") - before == 7 + (game["Bo"].sheet.abilities[2] - 10) // 2
        assert (game["Bo"].spent, game["Ada"].spent) == ({"hit dice": 1}, {"slot 1": 1})

    def test_a_night_refills_slots_and_half_the_hit_dice(self, game):
        game["Ada"].spent = {"slot 1": 3, "hit dice": 5}
        game.gm(downtime.rest, "safe", rng=random.Random(1))
        assert game["Ada"].spent == {"hit dice": 3}


class TestOneTap:
    def tap(self, game, user):
        return game.do(
            user, playing.take_turn, moment(game.table).likeliest[0].act, rng=fifth.Always(2)
        )

    def test_both_attacks_of_extra_attack_are_one_tap_which_ends_the_turn(self, game):
        game.gm(health.damage, "Bo", "30")
        game.start()
        turn = game.draw("Bo") and game.table.turn.id
        assert len(self.tap(game, BO).of(AttackRolled)) == 2 and game.table.turn.id != turn

    def test_a_casters_first_button_is_a_cantrip(self, game):
        game.start()
        game.draw("Ada")
        now = moment(game.table)
        assert now.likeliest[0].name == "Fire Bolt"
        assert "Fireball" in [choice.name for choice in now.choices]

    def test_a_boon_for_several_is_offered_on_several(self, game):
        learn(game, "Ada", "Bless")
        game.start()
        game.draw("Ada")
        bless = next(each for each in moment(game.table).choices if each.name == "Bless")
        assert bless.targets == ("Ada", "Bo")

    def test_a_bonus_action_leaves_the_action(self, game):
        game.gm(health.damage, "Bo", "30")
        game.start()
        game.draw("Bo")
        wind = next(each for each in moment(game.table).choices if each.name == "Second Wind")
        game.do(BO, playing.take_turn, wind.act, dice=(5,))
        assert game.up == ["Bo"] and moment(game.table).likeliest[0].usual


@pytest.mark.parametrize("order", [("Bo", "Wolf"), ("Wolf", "Bo")], ids=str)
def test_a_ranger_and_their_beast_attack_in_either_order(game, order):
    game.gm(roster.companion, "Wolf", "Bo")
    game.start()
    assert "Bo and Wolf's turn" in game.draw("Bo").text
    for name in order:
        now = moment(game.table)
        offered = (*now.likeliest, *now.choices)
        act = next(c.act for c in offered if c.usual and c.act.who == game[name].id)
        told = game.do(BO, playing.take_turn, act, rng=fifth.Always(2))
        assert told.of(AttackRolled)[0].attacker == name


def test_someone_with_no_attack_on_record_strikes_unarmed(game):
    game.join("Cy", 104)
    assert (
        game.do(104, attack.attack, "Ogre", dice=(15,)).one(AttackRolled).attack == "Unarmed strike"
    )
    assert hp(game, "Ogre") == 99


@pytest.mark.parametrize(
    ("spell", "target", "dice", "offered"),
    [("Mage Armor", "Ada", [], True), ("Fire Bolt", "Orc", [1], False)],
)
def test_only_an_attack_out_of_turn_spends_the_reaction(spell, target, dice, offered):
    game = fifth.table()
    fifth.hero(game, "Ada", ADA, "Wizard")
    fifth.foe(game, "Orc", actions=(BITE,))
    game.start()
    game.do(ADA, spells.cast, spell, target, dice=dice)
    told = game.gm(attack.attack, "Ada", character="Orc", dice=[10])
    assert bool(told.of(Offered)) == offered
