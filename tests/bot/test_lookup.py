import pytest

from engine.content import reference
from tests.bot.test_secrets import compare

PACK = """
monsters: [{{name: {name}, stamina: 9}}]
horrors: [{{name: {name} Cub, drain: 1/d6}}]
spells: [{{name: Sleep, cost: 9, rule: "A deep one, @everyone."}}]
"""


def test_every_built_in_article_says_something():
    assert [each.name for each in reference.built_in() if not any(each.read())] == []


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("fire bolt", "Fire Bolt (spell)"),
        ("fire bolt", "Cost 1 · damage 3/3/5/7/9/12/16"),
        ("  LONGSWORD ", "4/6/8/8/10/12/14"),
        ("assassin’s dagger", "Assassin's Dagger (spell)"),
        ("Burglar", "Burglar (background)"),
        ("panic", "Panic (madness)"),
        ("herring", "Herring (Oops!)"),
        ("critical hit", "Mighty Blow (rule)"),
        ("fireball", "Fireball (5e spell)"),
        ("encumb", "Encumbrance (rule)"),
    ],
)
async def test_a_player_reads_it_in_private(party, typed, says):
    card = await party.ada("lookup", name=typed)
    assert card.private and says in card.text


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("fire bolt", ["Cantrip", "120 ft", "d10 fire", "at levels 5, 11 and 17"]),
        ("fireball", ["Level 3", "Dex save or 8d6 fire", "for each slot level higher"]),
        ("longsword", ["1d8 slashing", "versatile (1d10)"]),
        ("prone", ["Prone (condition)", "with advantage in melee"]),
        ("exhaustion", ["Exhaustion 1:", "Exhaustion 6:"]),
        ("shield", ["Shield (spell)", "Shield (armour)"]),
    ],
)
async def test_the_tables_game_comes_first(room, typed, says):
    await room.gm("table settings", game="5e")
    card = await room.ada("lookup", name=typed)
    assert [each for each in says if each not in card.text] == []


async def test_the_button_shows_the_table(party):
    shown = await party.ada.tap(await party.ada("lookup", name="surprise"), "Show the table")
    assert not shown.private and "Unawares (rule)" in shown.text
    assert f"<@{party['Ada'].owner}> looked this up." in shown.text


async def test_monsters_are_for_the_gm(party):
    await party.gm("combatant add", name="Orc")
    assert "Troll (monster)" in (await party.gm("lookup", name="troll")).text
    assert "I know nothing called" in (await party.ada("lookup", name="troll")).text
    assert await party.gm.suggestions("lookup", "name", "troll") == ["Troll"]
    assert await party.ada.suggestions("lookup", "name", "troll") == []


async def test_a_player_finds_the_gms_spells_and_nothing_else_of_theirs(tmp_path):
    found = []

    async def script(room, name):
        await room.gm("combatant add", name="Orc")
        await room.gm("library import", file=("pack.yaml", PACK.format(name=name).encode()))
        assert f"{name} Cub (horror)" in (await room.gm("lookup", name=f"{name} cub")).text
        cards = [await room.ada("lookup", name=each) for each in ("Grue", "Gru", "cub", "Sleep")]
        offered = await room.ada.suggestions("lookup", "name", "gru")
        assert r"\@everyone" in cards[-1].message.embeds[0].description
        found.append([card.text for card in cards] + offered)

    await compare(tmp_path, script, "ada", ["Grue", "Snark"])
    assert found[0] == found[1]
    assert "Cost 9" in found[0][3]
