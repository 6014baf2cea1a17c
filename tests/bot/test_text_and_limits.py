import re

import pytest

from bot.cards.render import RENDERERS, SENTENCES
from engine.events.base import Brief, Event
from tests.support.game import ENEMIES


@pytest.mark.parametrize(
    "name",
    [
        "R2D2",
        "Cave {1}",
        "**x**",
        "a_b_c",
        "@everyone",
        "<@&1>",
        "[a](https://b.c)",
        "# ||`x`||",
        ":skull:",
        "a\\",
    ],
)
async def test_what_users_type_stays_text(room, name):
    cards = [
        await room.ada("join", name=name),
        await room.ada("roll", dice=f"d6 is {name}"),
        await room.ada("encounter start", method="inventory"),
        await room.ada("declare", action=name),
        await room.ada("inventory add", items=f"my {name}"),
        await room.ada("horror", source="Ghost", name=name),
        await room.ada("damage", target=f"{name}?", amount="1"),
        await room.ada("log"),
    ]
    assert room[name].name == name
    for card in cards:
        assert name in card.text
        raw = "\n".join(
            [card.message.content, *(f"{e.title}\n{e.description}" for e in card.message.embeds)]
        )
        unescaped = re.sub(r"\\.", "·", raw)
        assert not re.search(r"@everyone|<@&|\*\*x|a_b|\]\(|\|\||:skull:|://", unescaped)


async def test_the_largest_roll_fits_and_a_larger_states_the_limit(room):
    room.rng.faces.extend([1000] * 100)
    assert "= 100000" in (await room.ada("roll", dice="100d1000kh100 " + "*" * 280)).text
    refusal = await room.ada("roll", dice="500d100")
    assert refusal.refused and "1 to 100" in refusal.text


async def test_menus_page_through_more_than_25(party):
    await party.gm("combatant add", name="Rat", count=60)
    await party.gm("encounter start")
    card = await party.gm.draw(ENEMIES)
    for more in ("36 more", "12 more"):
        card = await party.gm.choose(card, more)
    card = await party.gm.choose(card, "Rat 60")
    targets = await party.gm.choose(await party.gm.tap(card, "Attack"), "37 more")
    assert "Rat 30 hits back at Rat 60" in (await party.gm.choose(targets, "Rat 30")).announced


async def test_a_sheet_and_a_horror_at_the_limits_fit(party):
    long = "🐉_" * 28
    await party.ada("inventory add", items=", ".join(f"{n}{long[:50]}" for n in range(100)))
    await party.ada(
        "combatant edit", name="Ada", skills=", ".join(f"a{n}{long[:46]} 9" for n in range(100))
    )
    for number in range(50):
        await party.gm("condition add", target="Ada", name=f"{number}{long}", damage="d6")
    for number in range(14):
        await party.bo("join", name=f"{number}{long}")
    sheet = (await party.ada("sheet")).text
    assert "Stamina 20/20" in sheet and "90 over" in sheet
    assert "others" in (await party.gm("horror", source="Ghost", name="*" * 300)).message.content
    assert (await party.gm("combatant remove", name="Ada")).public
    assert "On the ground" in (await party.gm("status")).text


async def test_autocomplete(party):
    gm, ada = party.gm, party.ada
    await gm("combatant add", name="Gobelin Zoë", count=30)
    await ada("inventory add", items="sword, plate armour (4), torch x2")
    await ada("combatant edit", name="Ada", skills="Climb 2")
    await gm("condition add", target="Bo", name="Burning")
    assert len(await ada.suggestions("attack", "target")) == 25
    assert await ada.suggestions("attack", "target", "ZOE 30") == ["Gobelin Zoë 30"]
    assert await ada.suggestions("combatant edit", "name") == ["Ada"]
    assert await ada.suggestions("attack", "weapon", "sword") == [
        "Sword",
        "Longsword",
        "Greatsword",
    ]
    assert await ada.suggestions("skill", "name") == ["Climb"]
    assert await ada.suggestions("sanity", "source", "gh") == ["Ghost (1/d3+1)"]
    assert await ada.suggestions("inventory drop", "items", "sword,pl") == [
        "sword, plate armour (4)"
    ]
    assert await ada.suggestions("inventory drop", "character") == ["Ada"]
    assert await ada.suggestions("inventory drop", "items", "x" * 99 + ",") == []
    assert await gm.suggestions("condition end", "name", target="bo") == ["Burning"]
    assert await gm.suggestions("condition end", "name", target="nobody") == []
    assert await gm.suggestions("madness", "row", "pan") == ["13 Panic"]


def test_every_event_has_a_card():
    assert set(RENDERERS) == set(Event.__subclasses__())
    assert set(SENTENCES) == {kind.beat for kind in Brief.__subclasses__()}


async def test_long_names_fit_a_title_a_button_and_a_form(party):
    first, second = "🐉*" * 30, "_🐉" * 30
    for player, name in ((party.ada, first), (party.bo, second)):
        await player("combatant edit", name=player.actor.name, rename=name)
        await party.gm("madness", character=name, row="64")
    await party.ada("join", name="*" * 60)
    await party.gm("encounter start", method="divining")
    assert f"{first}, {second} and" in (await party.gm("draw", faces=[5, 5, 5])).text
    status = await party.gm("status")
    assert status.buttons[0].startswith("Test Luck: 🐉*") and status.buttons[0].endswith("…")
    form = await party.ada.tap(await party.ada("sheet", character=first), "Add items")
    assert form.result.modal["title"].endswith("…")
