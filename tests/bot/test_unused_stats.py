"""A card shows only the stats that its table uses."""

import pytest


async def every_card(room):
    gm, ada = room.gm, room.ada
    seen = [await ada("join", stamina=12), await gm("rest", place="safe")]
    seen += [await gm("combatant summon", monster="Goblin"), await gm("encounter start")]
    seen += [await ada.draw("Ada"), await ada("status"), await ada("sheet"), await gm("screen")]
    return "\n".join(each.text for each in seen)


@pytest.mark.parametrize(
    ("settings", "luck", "skill"),
    [
        ({"game": "5e", "sanity": "off"}, False, False),
        ({"game": "5e", "sanity": "open"}, True, False),
        ({"game": "5e", "sanity": "off", "luck_versus_death": "on"}, True, False),
        ({"game": "troika", "sanity": "off"}, True, True),
    ],
)
async def test_luck_and_skill_are_shown_where_they_matter(room, settings, luck, skill):
    await room.gm("table settings", **settings)
    shown = await every_card(room)
    assert ("Luck" in shown, "Skill " in shown) == (luck, skill)


async def test_a_5e_character_with_an_advanced_skill_is_shown_skill(room):
    await room.gm("table settings", game="5e")
    await room.ada("join", skill=4)
    await room.ada("combatant edit", name="Ada", skills="Healing 2")
    assert "Skill 4" in (await room.ada("sheet")).text
