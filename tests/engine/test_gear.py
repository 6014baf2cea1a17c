from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import RuleError
from engine.events.base import Audience
from engine.events.declare import Declared, Resorted
from engine.events.gear import LoadChanged
from engine.events.turns import RoundEnded
from engine.rules import conditions, declare, gear, health, roster, turns
from engine.views.turns import moment
from tests.support.game import ADA, BO, GM, Game


def awaited(game):
    now = moment(game.table)
    return now.actors[0].who.name if now.phase == "declare" else None


def declare_all(game, magic=()):
    order = []
    while name := awaited(game):
        order.append(name)
        game.gm(declare.declare, f"{name} acts", name in magic, name)
    return order


def resolve_all(game):
    order = []
    while not game.gm(turns.draw).of(RoundEnded):
        order += game.up
    return order


@pytest.mark.parametrize(
    ("slots", "filled", "burden"),
    [
        (10, 10, "unburdened"),
        (10, 11, "encumbered"),
        (10, 15, "encumbered"),
        (10, 16, "immobilised"),
        (12, 12, "unburdened"),
        (12, 17, "encumbered"),
        (12, 18, "immobilised"),
    ],
)
def test_thresholds_move_with_slots_and_iv_does_not(game, slots, filled, burden):
    game.edit("Ada", slots=slots, skill=6)
    game.do(ADA, gear.add, f"anvil ({filled - 1}), ring (0)")
    change = game.do(ADA, gear.strain).one(LoadChanged)
    assert (change.old_iv, change.new_iv, change.burden) == (11 - filled, 10 - filled, burden)


def test_items_go_to_the_ground_and_to_a_porter(game):
    game.add("Mule", kind="henchman", initiative=0, owner=BO)
    game.do(ADA, gear.add, "plate armour (4), torch x3")
    assert "1 of 10 slots" in game.do(ADA, gear.drop, "PLATE, torch x2").text
    game.do(BO, gear.take, "plate armour (4), torch")
    assert "Mule: 4 of 10 slots" in game.do(BO, gear.give, "plate", "mule").text
    assert [game[name].iv for name in ("Ada", "Bo", "Mule")] == [9, 9, 6]
    assert [item.name for item in game.table.ground] == ["torch"]


def test_refusals(fight):
    fight.do(ADA, gear.add, "a, b, c, d, pike (2)")
    fight.do(ADA, gear.fast, "a, b, c")
    fight.do(ADA, gear.strain, 2)
    fight.refuses("3 Fast slots", ADA, gear.fast, "d")
    fight.refuses("Strain cannot", ADA, gear.drop, "a, strain")
    fight.refuses("Strain cannot", ADA, gear.give, "Strain x2", "Bo")
    fight.refuses("Only the GM", ADA, gear.strain, -1)
    fight.refuses("no “lamp”", ADA, gear.drop, "a, lamp")
    fight.refuses("only 1 for “a x2”", ADA, gear.drop, "a x2")
    fight.refuses("100 items", ADA, gear.add, "pin (0) x96")
    fight.refuses("load instead", ADA, gear.give, "a", "Goblin")
    fight.do(ADA, gear.fast, "a, b", remove=True)
    fight.do(ADA, gear.fast, "pike")
    assert [item.name for item in fight["Ada"].items if item.fast] == ["c", "pike"]


def test_the_order(game):
    game.add("Imp", load=0)
    game.add("Ogre")
    game.add("Golem", load=16)
    game.add("Witch", load=1)
    game.join("Mage", ADA)
    game.do(ADA, gear.add, "books (12)", "Mage")
    game.start("inventory")
    asked = declare_all(game, magic={"Witch", "Mage"})
    assert asked == ["Golem", "Mage", "Ogre", "Witch", "Imp", "Bo", "Ada"]
    assert resolve_all(game) == ["Ada", "Bo", "Imp", "Ogre", "Golem", "Witch", "Mage"]


def test_the_immobilised_go_last_whatever_their_iv(game):
    game.edit("Ada", slots=2)
    game.do(ADA, gear.strain, 8)
    game.do(BO, gear.strain, 12)
    game.start("inventory")
    assert (declare_all(game), resolve_all(game)) == (["Ada", "Bo"], ["Bo", "Ada"])


def test_early_final_and_passed_over(game):
    game.add("Goblin", count=2)
    game.start("inventory")
    game.do(ADA, declare.declare, "Hide")
    game.refuses("final", ADA, declare.declare, "Run")
    game.gm(declare.declare, "Run", character="Ada")
    game.gm(declare.declare, "Swarm", character="goblin")
    game.refuses("Bo is to declare", ADA, turns.draw)
    assert "Everyone has declared" in game.gm(turns.draw).text
    game.refuses("passed over", BO, declare.declare, "Wait!")
    assert "Declared: Run" in game.gm(turns.draw).text
    assert resolve_all(game) == ["Goblin 1", "Goblin 2"]


def test_dropping_armour_re_sorts_only_those_to_come(game):
    game.add("Imp", load=1)
    game.add("Ogre")
    game.do(BO, gear.add, "plate (8)")
    game.start("inventory")
    declare_all(game)
    game.gm(turns.draw)
    assert game.do(BO, gear.drop, "plate").one(Resorted).names == ("Bo", "Imp", "Ogre")
    game.do(ADA, gear.take, "plate")
    assert resolve_all(game) == ["Bo", "Imp", "Ogre"]


NAMES = st.sampled_from(["Ada", "Bo", "Cy", "Di", "Eve"])
ITEMS = st.sampled_from(["anvil", "torch", "torch x2", "mail"])
MISCHIEF = st.one_of(
    st.just((turns.draw,)),
    st.tuples(st.sampled_from([gear.drop, gear.take]), ITEMS, NAMES),
    st.tuples(st.just(gear.give), ITEMS, NAMES, NAMES),
    st.tuples(st.just(gear.strain), st.integers(-3, 9), NAMES),
    st.tuples(st.just(roster.add), NAMES, st.just("henchman")),
    st.tuples(st.just(roster.remove), NAMES),
    st.tuples(st.just(health.damage), NAMES, st.just("99")),
)


def all_items(table):
    return Counter(
        i.label for i in [*table.ground, *(i for w in table.combatants for i in w.items)]
    )


@settings(max_examples=150)
@given(st.sets(NAMES), st.lists(MISCHIEF, min_size=8, max_size=25))
def test_nobody_resolves_twice_or_is_skipped_and_items_are_conserved(casters, moves):
    game = Game.party()
    game.join("Cy", ADA)
    for name, items in (
        ("Ada", "anvil (7), torch x2"),
        ("Bo", "mail (3), torch"),
        ("Cy", "mail (3)"),
    ):
        game.gm(gear.add, items, name)
    items = all_items(game.table)
    game.start("inventory")
    declare_all(game, casters)
    declared, resolved = {who.id for who in game.table.combatants}, []
    for move, *arguments in [(turns.draw,), *moves, *[(turns.draw,)] * 40]:
        try:
            told = game.gm(move, *arguments)
        except RuleError:
            continue
        assert all_items(game.table) == items
        if told.of(RoundEnded):
            break
        if move is turns.draw:
            resolved += [who.id for who in game.table.actors]
    assert game.table.fight.number == 2
    assert len(resolved) == len(set(resolved))
    assert declared & {who.id for who in game.table.fighters} <= set(resolved)


def test_only_the_inventory_method_has_declarations(fight):
    fight.refuses("Only the `inventory`", GM, declare.declare, "Run", character="Ada")


def test_a_player_is_warned_before_drawing_away_their_action(game):
    game.start("inventory")
    game.refuses("gives up your action", BO, turns.draw)
    assert game.do(BO, turns.draw, game.stamp).beats == ["passed_over"]
    assert not game.do(BO, gear.strain, 1).of(Resorted)


def test_an_item_can_be_named_by_any_word_that_is_its_alone(game):
    game.do(ADA, gear.add, "plate armour (4), 50’ rope, and silk rope")
    game.do(ADA, gear.drop, "armour")
    game.refuses("no “rope”", ADA, gear.drop, "rope")
    assert [item.name for item in game["Ada"].items] == ["50’ rope", "silk rope"]


def test_an_ally_wins_a_tie_with_an_enemy_who_came_first():
    game = Game()
    game.add("Imp", load=0)
    game.join("Ada", ADA)
    game.start("inventory")
    assert (declare_all(game), resolve_all(game)) == (["Imp", "Ada"], ["Ada", "Imp"])


def test_a_declaration_is_for_one_of_a_group_unless_the_whole_is_asked_for(game):
    game.add("Imp", count=3)
    game.add("Ogre", load=0)
    game.start("inventory")
    assert game.gm(declare.declare, "Hide").one(Declared).names == ("Imp 3",)
    told = game.gm(declare.declare, "Swarm", whole_group=True)
    assert set(told.one(Declared).names) == {"Imp 1", "Imp 2"}


def test_a_form_opened_in_one_round_is_refused_in_the_next(game):
    game.start("inventory")
    key = game.table.fight.id, 1
    game.do(ADA, declare.declare, "Hide", round_key=key)
    declare_all(game)
    resolve_all(game)
    game.refuses("earlier round", ADA, declare.declare, "Hide", round_key=key)


def test_a_porter_declares_only_with_some_initiative(game):
    game.add("Mule", kind="henchman", initiative=0, owner=ADA)
    game.add("Guard", kind="henchman", initiative=1, owner=ADA)
    game.start("inventory")
    game.refuses("does not fight", ADA, declare.declare, "Kick", character="Mule")
    for name in ("Ada", "Guard"):
        assert game.do(ADA, declare.declare, "Stab").one(Declared).names == (name,)


def test_the_gm_can_give_back_the_action_of_someone_passed_over(game):
    game.start("inventory")
    for _ in range(2):
        game.gm(turns.draw)
    game.gm(declare.declare, "Run", character="Bo")
    assert resolve_all(game) == ["Bo"]


def test_each_round_asks_for_declarations_and_keeps_them_when_someone_leaves(fight):
    fight.start("inventory")
    declare_all(fight)
    resolve_all(fight)
    assert awaited(fight) is None
    fight.gm(turns.draw)
    assert declare_all(fight) == ["Goblin", "Bo", "Ada"]
    fight.gm(roster.remove, "Goblin")
    assert (awaited(fight), resolve_all(fight)) == (None, ["Ada", "Bo"])


def test_the_order_shows_who_is_done_up_out_and_to_come(fight):
    fight.add("Ogre", load=9)
    fight.gm(conditions.add, "Goblin", "Asleep", loses_turns=True)
    fight.start("inventory")
    declare_all(fight)
    for _ in range(2):
        fight.gm(turns.draw)
    assert [(p.number, *p.names, p.standing) for p in moment(fight.table).order.places] == [
        (10, "Ada", "done"),
        (10, "Bo", "now"),
        (5, "Goblin", "out"),
        (1, "Ogre", "coming"),
    ]


def test_what_someone_hidden_does_with_their_gear_is_for_the_gm_alone(game):
    game.add("Spy", kind="henchman", hidden=True)
    for move in (gear.add, gear.fast, gear.drop, gear.take):
        assert {event.audience for event in game.gm(move, "rope", "Spy")} == {Audience.GMS}
    for giver, receiver in (("Spy", "Ada"), ("Ada", "Spy")):
        assert "Spy" not in game.gm(gear.give, "rope", receiver, giver).text


def test_whoever_leaves_leaves_their_things_on_the_ground(game):
    game.do(ADA, gear.add, "rope")
    assert "rope" in game.do(ADA, roster.remove, "Ada").text
    assert [item.name for item in game.table.ground] == ["rope"]
