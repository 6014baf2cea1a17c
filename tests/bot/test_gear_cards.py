"""Several gear changes in a row are one card."""

import pytest

from tests.support.simulator import controls, words


def gear_cards(room):
    return [card for card in room.messages(room.stranger) if "🎒" in words(card)]


async def test_typed_and_tapped_changes_make_one_card_and_are_undone_one_by_one(party):
    ada = party.ada
    await ada("inventory add", items="sword")
    await ada("inventory add", items="mail, rope")
    await ada.tap(gear_cards(party)[0], "Equip sword")
    await ada.choose(await ada.tap(await ada("sheet"), "Drop"), "rope")
    (card,) = gear_cards(party)
    said = [line for line in words(card).splitlines() if "🎒" in line]
    assert said == [
        f"🎒 Ada {deed}."
        for deed in ("adds sword", "adds mail and rope", "equips sword", "drops rope")
    ]
    assert [control["label"] for control in controls(card)] == ["Equip mail"]
    await party.gm("undo")
    assert [item.name for item in party["Ada"].items] == ["sword", "mail", "rope"]


@pytest.mark.parametrize(
    ("who", "command", "options", "cards"),
    [
        ("bo", "inventory add", {"items": "axe"}, 3),
        ("bo", "roll", {"dice": "d6"}, 2),
        ("bo", "status", {}, 2),
        ("gm", "status", {"pin": True}, 2),
        ("gm", "undo", {}, 2),
        ("gm", "combatant add", {"name": "Lurker", "hidden": True}, 1),
    ],
)
async def test_only_something_public_in_between_begins_a_new_card(
    party, who, command, options, cards
):
    await party.ada("inventory add", items="sword")
    await getattr(party, who)(command, **options)
    await party.ada("inventory add", items="rope")
    assert len([card for card in gear_cards(party) if "undone" not in words(card)]) == cards


async def test_a_change_much_later_has_its_own_card(party):
    await party.ada("inventory add", items="sword")
    party.pace = 600
    await party.ada("inventory add", items="rope")
    assert len(gear_cards(party)) == 2


async def test_a_card_that_was_deleted_is_posted_again(party):
    ada = party.ada
    added = await ada("inventory add", items="rope")
    party.env.backend.delete_message(party.channel.id, added.message.id)
    dropped = await ada.choose(await ada.tap(await ada("sheet"), "Drop"), "rope")
    assert "Ada drops rope" in dropped.announced
