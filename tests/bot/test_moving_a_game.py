import zlib

import pytest

from tests.support.game import game_state
from tests.support.simulator import words


async def export(room):
    return await (await room.gm("table export")).message.attachments[0].read()


async def test_export_then_import_gives_an_equal_table_that_plays_on(party):
    await party.gm("combatant add", name="Lurker", hidden=True)
    await party.gm("encounter start")
    await party.gm("madness", character="Ada", row="13")
    await party.gm.draw("Ada")
    data = (await export(party)).decode().replace("\n", "\r\n").encode("utf-16")
    cellar = party.guild.create_text_channel("cellar")
    seen = await party.bo("table import", at=cellar, file=("game.json", data))
    assert seen.message.ephemeral and "Ada's turn" in seen.announced
    assert game_state(party.table(cellar)) == game_state(party.table())
    assert party.table(cellar).gms == [party.bo.id]
    assert "may act" in (await party.ada.tap(seen.public, "Test Luck", faces=[1, 1])).text
    for _ in range(2):
        await party.bo("undo", at=cellar)
    assert party.table(cellar).combatants == []


@pytest.mark.parametrize(
    ("data", "because"),
    [
        (b'{"format": 1, "comb', "cut short"),
        (b'{"format": 9}', "newer"),
        (b" " * 5_000_001, "5 MB"),
    ],
    ids=["truncated", "newer", "oversized"],
)
async def test_a_bad_import_changes_nothing(party, data, because):
    before = party.table()
    seen = await party.gm("table import", file=("game.json", data))
    assert seen.refused and because in seen.text and party.table() == before


async def test_only_the_gm_imports(party):
    assert (
        "Only the GM"
        in (await party.ada("table import", file=("x.json", await export(party)))).text
    )


async def test_reset_asks_first_and_can_be_undone(party):
    before = party.table()
    question = await party.gm("table reset")
    assert party.table() == before
    await party.gm.tap(question, "Reset the table")
    assert (party.table().combatants, party.table().gms) == ([], [party.gm.id])
    await party.gm("undo")
    assert game_state(party.table()) == game_state(before)
    assert "moved on" in (await party.gm.tap(question, "Reset the table")).text


async def test_a_new_thread_offers_its_parents_gm_a_link(party):
    thread = party.thread()
    await party.ada("sheet", at=thread)
    assert "/table link" in party.seen_by(party.ada, thread)
    (offer,) = (await party.gm("draw", at=thread)).result.followups
    assert "Link it" in words(offer)
    assert (await party.gm("status", at=thread)).private is None
    await party.gm.tap(offer, "Link this thread")
    await party.ada("strain", at=thread)
    assert party["Ada"].strain == 1
    assert (await party.ada("table unlink", at=thread)).refused
    await party.gm("table unlink", at=thread)
    lost = (await party.ada("sheet", at=thread)).text
    assert f"the game in <#{party.channel.id}>" in lost and "/join" not in lost


async def test_linking_needs_the_gm_of_both_tables_and_makes_no_chains(party):
    cellar, attic = (party.guild.create_text_channel(name) for name in ("cellar", "attic"))
    await party.bo("table gm", at=cellar, user=party.bo)
    for person, because in ((party.bo, "GM of that channel"), (party.gm, "only its GM")):
        assert because in (await person("table link", at=cellar, channel=party.channel)).text
    await party.bo("table gm", at=cellar, user=party.gm)
    await party.gm("table link", at=attic, channel=party.channel)
    assert "Other channels" in (await party.gm("table link", channel=cellar)).text
    assert f"<#{party.channel.id}>" in (await party.gm("table link", at=cellar, channel=attic)).text
    await party.gm("table unlink", at=cellar)
    assert party.table(cellar).gms == [party.bo.id, party.gm.id]


async def test_forget_me_leaves_the_id_nowhere(party):
    await party.gm("table gm", user=party.ada)
    await party.gm("combatant add", name="Mule", kind="henchman")
    await party.gm("combatant edit", name="Mule", owner=party.ada)
    await party.gm("encounter start")
    await party.ada("roll", dice="d6", secret=True)
    await party.ada.draw("Bo")
    await party.gm.draw("Ada")

    def stored():
        rows = [
            row
            for name in ("channels", "journal", "snapshots")
            for row in party.sql(f"SELECT * FROM {name}")
        ]
        return str([zlib.decompress(v) if isinstance(v, bytes) else v for row in rows for v in row])

    assert str(party.ada.id) in stored()
    assert (await party.ada("table forget-me")).whispered
    assert str(party.ada.id) not in stored() and str(party.bo.id) in stored()
    await party.gm("undo")
    assert party["Ada"].owner is None
