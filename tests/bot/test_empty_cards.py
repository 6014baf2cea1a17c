"""Every command gets an answer that Discord accepts."""

import pytest

from bot.cards import message
from bot.layout.card import Button, Card


@pytest.mark.parametrize(
    "card", [Card(), Card(lines=["", " "]), Card(said=[""]), Card(buttons=[Button("Go", "tb:go")])]
)
def test_a_card_without_words_is_given_some(card):
    (embed,) = message.arguments(card)["embeds"]
    assert embed.description == message.NOTHING_TO_SHOW


async def test_clearing_strain_that_is_not_there(party):
    assert (await party.gm("strain", amount=-1, character="Ada")).text
