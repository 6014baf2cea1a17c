"""What must hold in every method and both games."""

import re

import pytest

from tests.support.game import METHODS

pytestmark = [
    pytest.mark.parametrize("method", METHODS),
    pytest.mark.parametrize("game", ["troika", "5e"]),
]


class Highest:
    """The last token in the bag and the top face of every die: everyone acts, and End is last."""

    def randint(self, low, high):
        return high


@pytest.fixture
async def fight(party, method, game):
    party.rng.fallback = Highest()
    await party.gm("table settings", enemy_tokens="named")
    await party.gm("combatant add", name="Imp", stamina=5)
    await party.gm("encounter start", method=method, game=game)
    return party


async def draw(room):
    """The next card, and whose turn it is. Everyone declares when asked."""
    while "to declare" in (await room.ada("status")).text:
        waiting = (await room.ada("status")).message.embeds[0].title[2:].removesuffix(" to declare")
        await room.gm("declare", action="Fight", character=waiting)
    card = await room.gm("draw")
    if "to declare" in card.text:
        return await draw(room)
    return card, [who.name for who in room.table().actors]


async def rest_of_round(room):
    turns, texts = [], ""
    while True:
        card, actors = await draw(room)
        turns, texts = turns + actors, texts + card.text
        if "End of round" in card.text:
            return sorted(turns), texts


def each(method, *names):
    return sorted(names * (1 if method in ("divining", "inventory", "clockwork") else 2))


async def test_a_newcomer_can_act_and_the_card_says_when(fight, method):
    await draw(fight)
    if method != "divining":  # there everyone has tied, so a second draw would end the round
        await draw(fight)
    added = (await fight.gm("combatant add", name="Ogre")).announced
    assert re.search("Ogre .*can act this round", added)
    turns, _ = await rest_of_round(fight)
    assert [name for name in turns if name == "Ogre"] == each(method, "Ogre")


async def test_removing_whoever_is_up_skips_and_repeats_nobody(fight, method):
    _, (leaver, *others) = await draw(fight)
    await fight.gm("combatant remove", name=leaver)
    turns, _ = await rest_of_round(fight)
    assert sorted(turns + others) == each(method, *({"Ada", "Bo", "Imp"} - {leaver}))


async def test_the_fallen_take_no_turns(fight, method, game):
    await fight.gm("damage", target="Bo", amount="20")
    await fight.gm("damage", target="Imp", amount="9")
    turns, _ = await rest_of_round(fight)
    assert (turns, fight["Bo"].dead) == (each(method, "Ada"), game == "troika")


async def test_a_lost_turn_is_shown_and_counted(fight, method):
    await fight.gm("madness", character="Bo", row="Hyperventilation")
    turns, texts = await rest_of_round(fight)
    expected = each(method, "Ada", "Bo", "Imp")
    expected.remove("Bo")
    assert turns == expected and texts.count("Bo loses a turn") == 1
    assert fight["Bo"].conditions == []


async def test_madness_prompts_on_the_turn(fight):
    await fight.gm("madness", character="Bo", row="Panic")
    _, texts = await rest_of_round(fight)
    assert "Bo: test your Luck or flee" in texts and "Bo flees" in texts


async def test_the_hidden_take_no_part_until_revealed(fight, method):
    before = (await fight.ada("status")).text
    await fight.gm("combatant add", name="Lurker", hidden=True)
    assert (await fight.ada("status")).text == before
    assert (await rest_of_round(fight))[0] == each(method, "Ada", "Bo", "Imp")
    assert "Lurker" not in fight.seen_by(fight.ada)
    await fight.gm("combatant reveal", name="Lurker")
    assert (await rest_of_round(fight))[0] == each(method, "Ada", "Bo", "Imp", "Lurker")


async def test_undo_across_end_of_round(fight):
    await fight.gm("condition add", target="Ada", name="Burning", duration="1 round", damage="d6")
    await rest_of_round(fight)
    assert (fight["Ada"].stamina.now, fight["Ada"].conditions) == (14, [])
    await fight.gm("undo")
    assert (fight["Ada"].stamina.now, fight["Ada"].conditions[0].left) == (20, 1)
    assert fight.table().fight.number == 1 and fight.table().actors
    assert "End of round 1" in (await fight.gm("draw")).text


async def test_cards_for_200_long_names_fit(fight, method):
    """The room itself fails on any message that Discord would reject."""
    name = "🐉*" * 28
    await fight.gm("combatant add", name=name, count=197, initiative=50, stamina=9)
    await fight.gm("condition add", target=name, name="_" * 60, damage="d2", duration="1 round")
    if method == "inventory":
        await fight.gm("declare", action="*" * 300, character=name)
    assert "'s turn" in (await draw(fight))[0].text.replace("' turn", "'s turn")
    assert "×197" in (await fight.gm("status")).text
    assert (await fight.gm("log")).private and (await fight.gm("encounter end")).public
