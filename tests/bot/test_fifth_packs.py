"""A GM's own 5e monster, from its file to its first breath."""

from tests.support.packs import FIFTH_EXAMPLE


async def test_the_manuals_monster_is_imported_and_breathes(party):
    gm = party.gm
    await gm("table settings", game="5e")
    kept = await gm("library import", file=("pack.yaml", FIFTH_EXAMPLE.encode()))
    assert kept.whispered and "Glaze Breath" in party.seen_by(gm)
    await gm("combatant summon", monster="Kiln Drake")
    was = {name: party[name].stamina.now for name in ("Ada", "Bo")}
    breath = {"character": "Kiln Drake", "weapon": "Glaze Breath", "target": "Ada, Bo"}
    await gm("attack", **breath, faces=[*[1] * 6, 13, 14])
    assert [hp - party[name].stamina.now for name, hp in was.items()] == [6, 3]
    assert [[each.name for each in party[name].conditions] for name in was] == [["Glazed"], []]
    assert (await gm("attack", **breath)).refused
