"""A turn in one tap."""

import pytest

from engine.initiative import cycle
from tests.support.game import END, ENEMIES, METHODS
from tests.support.simulator import controls, words
from tests.support.tapping import PARTIES, fight_it_out, first_button, latest, public, seat

WIN, LOSE, TIE = [5, 5, 2, 2], [2, 2, 5, 5], [3, 4, 3, 4]


@pytest.fixture
def turns(monkeypatch):
    """Everyone who has been given a turn that they could take."""
    begun, begin = [], cycle._begin
    monkeypatch.setattr(cycle, "_begin", lambda *at: begun.append(at[-1].name) or begin(*at))
    return begun


@pytest.fixture
async def duel(party):
    """Ada is up, against two Orcs of her own Skill."""
    await party.gm("combatant add", name="Orc", count=2, stamina=9, skill=5)
    await party.gm("encounter start")
    party.card = await party.gm.draw("Ada")
    return party


@pytest.mark.parametrize("enemy_turns", ["gm", "auto"])
@pytest.mark.parametrize("game", ["troika", "5e"])
async def test_fights_of_four_against_six_meet_the_targets(room, turns, game, enemy_turns):
    await seat(room, game, "Orc", 6, enemy_turns=enemy_turns)
    for player, name, sheet in zip((room.ada, room.bo), ("Cy", "Dee"), PARTIES[game], strict=True):
        await player("join", name=name, **sheet)
    taps = cards = 0
    for _ in range(3):
        await room.gm("encounter start")
        count = await fight_it_out(room)
        taps, cards = taps + count.taps, cards + count.cards
        assert enemy_turns == "gm" or room.gm.id not in count.pinged
        await room.gm.tap(latest(room), "End encounter")
        await room.gm("combatant edit", name="party", dead=False, stamina=24)
        await room.gm("combatant summon", monster="Orc", count=6)
    print(f"{len(turns)} turns, {taps} taps, {cards} cards")
    assert len(turns) > 30
    assert taps <= 1.3 * len(turns)
    assert cards <= len(turns) + 3  # each fight has one more, to end it


@pytest.mark.parametrize("method", METHODS[1:])
@pytest.mark.parametrize(("game", "enemy_turns"), [("troika", "auto"), ("5e", "gm")])
async def test_every_method_plays_by_first_buttons(room, turns, game, enemy_turns, method):
    await seat(room, game, count=2, enemy_turns=enemy_turns)
    await room.gm("encounter start", method=method)
    count = await fight_it_out(room)
    assert cycle.beaten(room.table())
    assert enemy_turns == "gm" or room.gm.id not in count.pinged


async def test_one_tap_attacks_and_draws_through_end_of_round(duel):
    assert duel.card.buttons[:2] == ["Attack Orc 1", "Draw"]
    faces = [*WIN, 1, duel.token(END), duel.token("Bo") + 1]
    seen = await duel.ada.tap(duel.card, "Attack Orc 1", faces=faces)
    said = seen.text
    assert (
        said.index("Ada hits Orc 1 for 1") < said.index("End of round 1") < said.index("Bo's turn")
    )
    assert duel.pinged() == [duel.bo.id]
    assert controls(public(duel)[-2]) == []


async def test_the_menu_holds_the_other_targets_and_the_spells(duel):
    await duel.gm("combatant edit", name="Ada", skills="Jolt 2")
    card = await duel.ada("status")
    assert card.options == ["Attack Orc 2", "Jolt → Orc 1"]
    seen = await duel.ada.choose(card, "Jolt", faces=[1, 2, 6, duel.token("Bo")])
    assert "Ada's Jolt hits Orc 1 for 7" in seen.text and "Bo's turn" in seen.text


async def test_a_second_tap_plays_nothing(duel):
    pressed = first_button(duel.card.message)["custom_id"]
    await duel.ada.press(pressed, faces=[*LOSE, 1, duel.token("Ada")])
    after = duel.table()
    for person in (duel.ada, duel.gm):
        assert "earlier turn" in (await person.press(pressed)).text
    assert duel.table() == after


async def test_nobody_else_can_play_the_turn(duel):
    assert (await duel.bo.tap(duel.card, "Attack Orc 1")).refused


async def test_a_tie_stops_for_luck_on_the_same_card(duel):
    posted = len(public(duel))
    seen = await duel.ada.tap(duel.card, "Attack Orc 1", faces=TIE)
    assert len(public(duel)) == posted
    assert seen.buttons == ["Luck: win the tie (Ada)", "Keep Luck"]
    assert (await duel.bo.tap(seen, "Keep Luck")).refused
    seen = await duel.ada.tap(seen, seen.buttons[0], faces=[1, 2, 6, duel.token("Bo")])
    assert "Bo's turn" in seen.text and duel["Orc 1"].stamina.now == 6
    assert "a tie" in seen.text and len(public(duel)) == posted


async def test_an_offer_that_decides_nothing_rides_until_someone_acts(duel):
    seen = await duel.ada.tap(duel.card, "Attack Orc 1", faces=[*WIN, 3, duel.token("Bo")])
    assert seen.buttons[0] == "Attack Orc 2" and seen.buttons[-1] == "Luck: +2 damage roll (Ada)"
    offer = controls(seen.message)[-1]["custom_id"]
    await duel.bo.tap(seen, "Attack Orc 2", faces=[*LOSE, 1, duel.token("Ada")])
    assert (await duel.ada.press(offer)).refused


async def test_whoever_an_enemy_ties_with_is_pinged_and_a_draw_leaves_the_offer(duel):
    await duel.gm.draw(ENEMIES)
    await duel.gm("attack", character="Orc 1", target="Ada", faces=TIE)
    assert duel.pinged() == [duel.ada.id]
    seen = await duel.gm.draw("Bo")
    assert "Passes" in (await duel.ada.tap(seen, "Luck: win the tie (Ada)", faces=[1, 2, 1])).text


async def test_play_it_takes_the_longest_waiting_enemy(duel):
    card = await duel.gm.draw(ENEMIES)
    assert card.buttons[0] == "Play it" and (await duel.ada.tap(card, "Play it")).refused
    for name in ("Orc 1", "Orc 2"):
        card = await duel.gm.tap(card, "Play it", faces=[2, *WIN, 1, duel.token(ENEMIES)])
        assert f"{name} hits Bo" in card.text


async def test_the_gm_chooses_who_what_and_whom_in_private(duel):
    await duel.gm("combatant edit", name="Orc 2", skills="Jolt 1")
    card, posted = await duel.gm.draw(ENEMIES), len(public(duel))
    panel = await duel.gm.tap(card, "Choose…")
    panel = await duel.gm.choose(panel, "Orc 2", menu=2)
    panel = await duel.gm.choose(panel, "Jolt", menu=1)
    assert len(public(duel)) == posted
    seen = await duel.gm.choose(panel, "Bo", faces=[1, 2, 1, duel.token("Ada")])
    assert "Orc 2's Jolt hits Bo for 2" in seen.announced and duel.pinged() == [duel.ada.id]


async def test_a_shared_turn_goes_on_to_whoever_is_left(party):
    await party.gm("combatant add", name="Orc", stamina=30, skill=5)
    await party.gm("encounter start", method="divining")
    card = await party.gm("draw", faces=[5, 5, 2])
    assert card.buttons[:2] == ["Ada: Attack Orc", "Bo: Attack Orc"]
    seen = await party.ada.tap(card, card.buttons[0], faces=[*LOSE, 1])
    assert "Bo's turn" in seen.text and party.pinged() == [party.bo.id]
    typed = await party.gm("undo") and await party.ada("attack", target="Orc", faces=[*LOSE, 1])
    assert typed.buttons[0] == "Attack Orc" and "Still to act on this turn: Bo" in typed.text


async def test_a_run_stops_at_twelve_and_one_undo_takes_it_back(party):
    await party.gm("table settings", enemy_turns="auto")
    await party.gm("combatant add", name="Orc", stamina=9)
    await party.gm("orders", character="everyone", tactic="hold", when="always")
    card = await party.gm("encounter start")
    before, rows = party.table(), len(party.sql("SELECT * FROM snapshots"))
    while "enough turns" not in card.text:
        before, rows = party.table(), len(party.sql("SELECT * FROM snapshots"))
        card = await party.ada("draw")
    assert card.text.count("holds.") == 12 and card.buttons[0] == "Play on" and not party.pinged()
    assert len(party.sql("SELECT * FROM snapshots")) == rows + 1
    assert (await party.bo.tap(card, "Play on")).text.count("holds.") == 12
    for _ in range(2):
        await party.gm("undo")
    assert party.table().encounter == before.encounter


async def test_the_enemy_card_offers_to_play_them_always(duel):
    card = await duel.gm.draw(ENEMIES)
    seen = await duel.gm.tap(card, "Always play enemies", faces=[2, *WIN, 1, duel.token("Ada")])
    assert duel.table().settings.enemy_turns == "auto" and "Orc 1 hits Bo" in seen.text


async def test_a_plan_is_private_and_plays_at_the_next_token(duel):
    posted = len(public(duel))
    await duel.bo.choose(await duel.bo("orders", plan=True), "Orc 2")
    assert (
        len(public(duel)) == posted
        and "Orc 2" not in (await duel.ada("log")).text.split("turn")[-1]
    )
    seen = await duel.ada("draw", faces=[duel.token("Bo"), *LOSE, 1, duel.token("Ada")])
    assert "Orc 2 hits back at Bo" in seen.text and duel["Bo"].plan is None


async def test_a_plan_that_cannot_be_followed_waits_and_says_why(duel):
    await duel.bo.choose(await duel.bo("orders", plan=True), "Orc 2")
    await duel.gm("damage", target="Orc 2", amount="9")
    seen = await duel.ada.draw("Bo")
    assert "Bo's plan cannot be followed: Orc 2 is down" in seen.text
    assert duel.pinged() == [duel.bo.id] and seen.buttons[0] == "Attack Orc 1"


async def test_orders_by_tapping(duel):
    panel = await duel.bo("orders")
    panel = await duel.bo.choose(panel, "Guard")
    panel = await duel.bo.choose(panel, "Ada", menu=1)
    panel = await duel.bo.tap(await duel.bo.tap(panel, "Every turn"), "Let it spend")
    tactic = duel["Bo"].tactic
    assert (tactic.name, tactic.target, tactic.when, tactic.spend) == ("guard", 1, "always", True)


async def test_an_enemy_s_tactic_is_secret(duel):
    seen = await duel.gm("orders", character="Orc", tactic="attack", target="Bo")
    assert seen.whispered and [duel[n].tactic.target for n in ("Orc 1", "Orc 2")] == [2, 2]
    assert (await duel.ada("orders", character="Orc 1")).refused
    assert "Attacks Bo" not in (await duel.ada("log")).text + duel.seen_by(duel.ada)


@pytest.mark.parametrize(
    ("options", "because"),
    [
        ({"tactic": "attack", "target": "Bo"}, "own side"),
        ({"tactic": "guard", "target": "Orc 1"}, "on their side"),
        ({"tactic": "hold", "target": "Orc 1"}, "takes no `target`"),
        ({"tactic": "attack", "plan": True}, "on its own"),
        ({"character": "Bo", "tactic": "hold"}, "not yours"),
        ({"plan": False}, "has no plan"),
    ],
)
async def test_orders_that_make_no_sense_are_refused(duel, options, because):
    seen = await duel.ada("orders", **options)
    assert seen.refused and because in seen.text


async def test_a_plural_mob_takes_a_plural_verb(party):
    await party.gm("combatant mob", name="Bandits", count=6, stamina=4)
    seen = await party.gm("attack", character="Bandits", target="Ada", faces=[*WIN, 1])
    assert "Bandits hit Ada for 1" in words(seen.public)


async def test_two_offers_to_one_person_name_their_targets(duel):
    await duel.gm("table settings", enemy_turns="auto")
    await duel.gm("orders", character="Orc", target="Ada")
    enemies = duel.token(ENEMIES)
    seen = await duel.ada("draw", faces=[enemies, *LOSE, 3, enemies, *LOSE, 3, 3])
    assert seen.buttons[-2:] == [f"Luck: +2 damage roll (Ada → Orc {n})" for n in (1, 2)]


async def test_every_card_warns_of_the_dying_until_they_are_healed(duel):
    await duel.gm("combatant edit", name="Bo", stamina=1)
    card = await duel.gm.draw(ENEMIES)
    card = await duel.gm.tap(card, "Play it", faces=[2, *WIN, 1, duel.token("Ada")])
    assert "Unless healed, Bo dies" in card.text and "Test Healing on Bo" in card.buttons
    await duel.gm("heal", target="Bo", amount="3")
    card = await duel.ada.tap(card, "Attack Orc 1", faces=[*LOSE, 1, duel.token(ENEMIES)])
    assert "Unless healed" not in card.text


async def test_the_gm_can_fell_a_tallied_enemy_from_a_run_s_card(party):
    await party.gm("combatant add", name="Rat")
    await party.gm("encounter start")
    card = await party.gm.draw("Ada")
    card = await party.ada.tap(card, "Attack Rat", faces=[*WIN, 1, party.token("Bo")])
    await party.gm.tap(card, "GM: fell Rat")
    assert cycle.beaten(party.table()) == "foes"


async def test_two_offers_against_one_foe_are_one_button(duel):
    await duel.gm("combatant edit", name="Orc 1", max_stamina=30, stamina=30)
    await duel.gm("table settings", enemy_turns="auto")
    await duel.gm("orders", character="Orc", target="Ada")
    faces = [*WIN, 3, duel.token(ENEMIES), *LOSE, 3, duel.token("Bo")]
    seen = await duel.ada.tap(duel.card, "Attack Orc 1", faces=faces)
    assert seen.text.count("Orc 1 for") == 2
    assert [label for label in seen.buttons if "Luck" in label] == ["Luck: +2 damage roll (Ada)"]
