"""Actions that need a condition in their target."""

from dataclasses import replace

import pytest

from engine.acts import legal, tactics
from engine.acts.kinds import Attack, Special
from engine.acts.sight import Sight
from engine.content.actions import Action, Lasting
from engine.content.builtin import BUILT_IN
from engine.importing.rules_text import actions
from engine.rules import acting, attack, conditions, health
from engine.state.orders import Tactic
from tests.support import fifth
from tests.support.fifth import Always, hp
from tests.support.game import ADA, BO, GM

KICK = Action("Kick", 5, "2 bludgeoning")
TRIP = Action("Trip", 5, "1 bludgeoning", inflicts=Lasting(("prone",)))
STOMP = Action("Stomp", 5, "9 bludgeoning", target_is=("prone",))
DRAIN = Action("Drain", damage="5 psychic", target_is=("charmed", "incapacitated"))
HIT = "Hit: 5 (1d6 + 2) piercing damage."


def fight(*ways):
    game = fifth.table()
    fifth.hero(game, "Ada", ADA, "wizard")
    fifth.hero(game, "Bo", BO, "fighter")
    whole = [Action("Multiattack", sequences=ways)] if ways else []
    fifth.foe(game, "Ox", actions=(KICK, TRIP, STOMP, DRAIN, *whole))
    game.start()
    game.draw("Ox")
    return game


def act(game, name, *targets):
    kind = Special if name == "Drain" else Attack
    return kind(game["Ox"].id, tuple(game[each].id for each in targets), Action(name).tag)


def harm_to_bo(game, move, *args, **options):
    before = hp(game, "Bo")
    game.gm(move, *args, rng=Always(19), **options)
    return before - hp(game, "Bo")


@pytest.mark.parametrize(
    ("name", "condition", "harm"),
    [("Stomp", "prone", 9), ("Drain", "charmed", 5), ("Drain", "stunned", 5)],
)
def test_a_tap_waits_for_one_of_the_conditions(name, condition, harm):
    game = fight()
    game.refuses("and Bo is not", GM, acting.tap, act(game, name, "Bo"))
    game.gm(conditions.add, "Bo", condition)
    assert harm_to_bo(game, acting.tap, act(game, name, "Bo")) == harm


def test_it_is_offered_only_against_those_who_have_it():
    game = fight()
    assert act(game, "Stomp") not in legal.options(game.table, game["Ox"], Attack)
    game.gm(conditions.add, "Bo", "prone")
    assert act(game, "Stomp") in legal.options(game.table, game["Ox"], Attack)
    assert [each.name for each in legal.targets(game.table, act(game, "Stomp"))] == ["Bo"]


def test_the_dying_count_as_incapacitated():
    game = fight()
    game.gm(health.damage, "Bo", str(hp(game, "Bo")))
    assert [each.name for each in legal.targets(game.table, act(game, "Drain"))] == ["Bo"]


def test_a_tactic_keeps_to_it():
    game = fight()

    def chosen():
        tactic = Tactic(target=game["Bo"].id)
        return tactics.choose(Sight(game.table, game["Ox"]), tactic, min)

    assert chosen().using in (KICK.tag, TRIP.tag)
    game.gm(conditions.add, "Bo", "prone")
    assert chosen() == act(game, "Stomp", "Bo")


@pytest.mark.parametrize("name", ["Stomp", "Multiattack"])
def test_only_a_gms_typed_command_ignores_it(name):
    game = fight(("Stomp",))
    game.refuses("someone who is prone", GM, acting.tap, act(game, name, "Bo"))
    game["Ada"].sheet = replace(game["Ada"].sheet, actions=game["Ox"].sheet.actions)
    game.refuses("someone who is prone", ADA, attack.attack, "Ox", name)
    assert harm_to_bo(game, attack.attack, "Bo", name, character="Ox") == 9


@pytest.mark.parametrize(
    ("ways", "prone", "harm"),
    [
        ([("Kick", "Stomp")], False, 2),
        ([("Trip", "Stomp")], False, 10),
        ([("Kick", "Stomp"), ("Kick", "Kick")], False, 4),
        ([("Kick", "Kick"), ("Kick", "Stomp")], True, 11),
    ],
)
def test_a_multiattack_makes_the_steps_that_suit(ways, prone, harm):
    game = fight(*ways)
    if prone:
        game.gm(conditions.add, "Bo", "prone")
    assert harm_to_bo(game, acting.tap, act(game, "Multiattack", "Bo")) == harm


def test_a_step_goes_to_whoever_suits_it():
    game = fight(("Stomp", "Kick"))
    game.gm(conditions.add, "Bo", "prone")
    assert harm_to_bo(game, acting.tap, act(game, "Multiattack", "Ada", "Bo")) == 11


@pytest.mark.parametrize(
    ("text", "needed"),
    [
        (f"Melee Weapon Attack: +4 to hit, reach 5 ft., one Prone creature. {HIT}", {"prone"}),
        (
            f"Melee Attack: +4 to hit, a target that is stunned, or grappled by the newt. {HIT}",
            {"stunned", "grappled"},
        ),
        ("The newt licks a creature it is grappling.", {"grappled"}),
        (
            "Wisdom Saving Throw: DC 12, one creature within 5 feet that has the Charmed or "
            "Frightened condition. Failure: 7 (2d6) Psychic damage.",
            {"charmed", "frightened"},
        ),
        (f"Melee Attack: +4 to hit, one target not grappled by the newt. {HIT}", set()),
        (f"Melee Attack: +4 to hit, one target. {HIT} A prone creature is also muddy.", set()),
        ("One creature must make a DC 9 Wisdom save or be charmed by the newt.", set()),
        ("If a creature grappled by the newt escapes, the newt croaks.", set()),
    ],
)
def test_it_is_read_from_the_words_that_aim_an_action(text, needed):
    assert set(actions.read(Action("Nip"), text, "Newt", []).action.target_is) == needed


def test_the_built_in_monsters_have_it():
    elephant = BUILT_IN.monsters["5e"].named("Elephant")
    assert {a.name: a.target_is for a in elephant.sheet.actions} == {
        "Gore": (),
        "Stomp": ("prone",),
    }
