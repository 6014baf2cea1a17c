"""Notes, searches and the campaign file."""

import json

import pytest
from markdown_it import MarkdownIt

from engine import limits
from tests.support.simulator import words


def kept(room):
    return [text for (text,) in room.sql("SELECT text FROM notes ORDER BY id")]


async def file_of(person, command="log", **options):
    options |= {"file": True} if command == "log" else {}
    return (await (await person(command, **options)).message.attachments[0].read()).decode()


async def test_a_note_is_posted_and_leaves_the_game_and_its_undo_alone(party):
    await party.ada("strain")
    before = party.table()
    seen = await party.ada("note", text="  The miller\u200b   lied ")
    assert seen.announced == "📝 The miller lied" and party.table() == before
    await party.gm("undo")
    assert party["Ada"].strain == 0 and kept(party) == ["The miller lied"]


async def test_a_sheet_shows_its_latest_notes_however_it_is_drawn(party):
    await party.gm("inventory add", items="rope", character="Bo")
    for number in range(4):
        await party.ada("note", text=f"Debt {number}", about="bo")
    await party.ada("note", text="Elsewhere")
    sheet = await party.bo("sheet")
    picked = await party.gm.choose(await party.gm("screen"), "Bo")
    after_a_move = await party.bo.choose(await party.bo.tap(sheet, "Drop"), "rope")
    for seen in (sheet, picked, after_a_move, await party.ada("sheet", character="Bo")):
        assert "📝 Debt 3\n📝 Debt 2\n📝 Debt 1" in seen.text and "Notes (4)" in seen.buttons
        assert "Debt 0" not in seen.text and "Elsewhere" not in seen.text
    everything = (await party.bo.tap(after_a_move, "Notes (4)")).text
    assert "Debt 0" in everything and "Elsewhere" not in everything
    assert "📝" not in (await party.ada("sheet")).text


async def test_a_secret_note_is_for_its_author_and_the_gm(party):
    assert (await party.ada("note", text="A thief", about="Bo", secret=True)).whispered
    for person, told in ((party.ada, True), (party.gm, True), (party.bo, False)):
        assert ("🔒 A thief" in (await person("sheet", character="Bo")).text) == told
        assert ("A thief" in (await person("log", find="thief")).text) == told
        assert ("A thief" in await file_of(person)) == told


async def test_a_note_about_someone_hidden_stays_secret_after_the_reveal(party):
    await party.gm("combatant add", name="Lurker", hidden=True)
    seen = await party.gm("note", text="Is the mayor", about="Lurker")
    assert seen.whispered and "since they are hidden" in seen.text
    await party.gm("combatant reveal", name="Lurker")
    assert "mayor" not in (await party.ada("sheet", character="Lurker")).text


async def test_a_note_follows_a_new_name_and_outlasts_its_subject_and_the_log(party):
    await party.gm("combatant add", name="Stranger")
    await party.ada("note", text="Limps", about="Stranger")
    await party.gm("combatant edit", name="Stranger", rename="Mayor")
    for name in ("stranger", "mayor"):
        assert "Mayor: Limps" in (await party.bo("log", find=f"{name} limps")).text
    await party.gm("combatant remove", name="Mayor")
    party.sql("DELETE FROM journal")
    assert "Stranger: Limps" in (await party.bo("log", find="limps")).text


@pytest.mark.parametrize(
    ("person", "options", "because"),
    [
        ("ada", {"text": "x" * 601}, "600 characters"),
        ("ada", {"text": "\u200b"}, "blank"),
        ("ada", {"text": "Hm", "about": "Zed"}, "Nobody here"),
        ("stranger", {"text": "Hm"}, "/join"),
    ],
)
async def test_a_bad_note_is_refused(party, person, options, because):
    seen = await getattr(party, person)("note", **options)
    assert seen.refused and because in seen.text and kept(party) == []


async def test_a_full_journal_takes_a_note_once_one_is_removed(party, monkeypatch):
    monkeypatch.setattr(limits, "NOTES", 1)
    first = await party.ada("note", text="One")
    assert "at most" in (await party.bo("note", text="Two")).text
    await party.ada.tap(first, "Remove")
    await party.bo("note", text="Two")
    assert kept(party) == ["Two"]


async def test_only_its_author_or_the_gm_removes_a_note(party):
    posted = await party.ada("note", text="Mine")
    await party.ada("note", text="Hush", secret=True)
    assert "Only its author" in (await party.bo.tap(posted, "Remove")).text
    assert (await party.bo("log", find="mine")).options == []
    ((hush,),) = party.sql("SELECT id FROM notes WHERE secret")
    for unknown in (hush, 0, -1, 10**30):
        assert "gone already" in (await party.bo.press(f"tb:unnote_this:{unknown}")).text
    left = await party.gm.choose(await party.gm("log", find="hush"), "Hush")
    assert "removed" in left.text and "Hush" not in left.text and kept(party) == ["Mine"]
    await party.ada.tap(posted, "Remove")
    assert kept(party) == [] and "Mine" not in party.seen_by(party.stranger)


async def test_every_note_is_on_one_page(party):
    texts = [f"Clue {number:02} {'*' * 590 * (number % 3 == 0)}".strip() for number in range(14)]
    for text in texts:
        await party.ada("note", text=text)
    page = await party.bo.tap(await party.bo("log"), "Notes (14)")
    read = page.text
    while "Older" in page.buttons:
        read += (page := await party.bo.tap(page, "Older")).text
    assert [read.count(text) for text in texts] == [1] * 14
    assert "Clue 13" in (await party.bo.tap(page, "Newest")).text
    assert "older results left out" in (await party.bo("log", find="clue")).text


async def test_a_search_ignores_how_it_is_typed_and_has_no_wildcards(party):
    clue = "Zoë's half-map is 50% a_fake"
    await party.ada("note", text=clue)
    await party.ada("note", text="Zoe has 500 abfakes")
    await party.gm("condition add", target="Bo", name=clue)
    for typed in ("ZOE’S", "half–map.", "“map zoë”", "50%", "a_f", "%", "_"):
        notes, log = (await party.bo("log", find=typed)).text.split("In the log")
        assert clue in notes and clue in log and "abfakes" not in notes, typed
    for typed in ("z%e", "z_e", "\\", "zoe dragon"):
        assert "Nothing in the notes" in (await party.bo("log", find=typed)).text, typed
    for typed in ("\u200b", "x" * 301, " ".join("abcdefghijklm")):
        assert (await party.bo("log", find=typed)).refused


async def test_the_file_has_the_notes_and_then_the_log_by_round(party):
    await party.gm("combatant add", name="Orc")
    await party.ada("note", text="Limps", about="Orc")
    await party.gm("note", text="A trap", secret=True)
    await party.gm("encounter start")
    await party.gm.draw("Ada")
    whole = await file_of(party.gm)
    parts = ["# The campaign so far", "## Notes", "- On **Orc**: Limps *(Ada)*"]
    parts += ["- A trap *(The GM · secret)*", "## The log", "### Round 1", "Ada's turn"]
    places = [whole.index(part) for part in parts]
    assert places == sorted(places) and str(party.gm.id) not in whole
    some = await file_of(party.gm, find="orc")
    assert "Limps" in some and "A trap" not in some and "Ada's turn" not in some


async def test_a_file_too_large_to_send_loses_its_oldest_log_first(party, monkeypatch):
    await party.ada("note", text="Keep me")
    await party.ada("roll", dice="d6 latest")
    monkeypatch.setattr(limits, "CAMPAIGN_BYTES", 150)
    short = await file_of(party.ada)
    assert "Keep me" in short and "latest" in short and "did not fit" in short
    assert "is now" not in short


MARKUP = [
    "# Heading", "- item", "123. item", "1) item", "> quote", "---", "**bold** _it_ ~~no~~ `code`",
    "[a](https://x.test) ![b](c)", "[a]: b", "<b>x</b> <https://x.test> &amp; &#35;",
    "@everyone <@123456789012345678> <t:1:R>", "ends in \\", "| a | b |", "```",
]  # fmt: skip


async def test_what_people_type_stays_text_in_cards_and_in_the_file(party):
    for text in MARKUP:
        assert (await party.ada("note", text=text)).announced == f"📝 {text}"
        assert party.pinged() == []
        await party.gm("combatant add", name=text)
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(await file_of(party.bo))
    assert max(token.level for token in tokens) == 3  # the text of an item of a list
    assert sum(token.type == "heading_open" for token in tokens) == 5
    inline = [token.children for token in tokens if token.type == "inline"]
    lines = ["".join(c.content for c in children if c.type == "text") for children in inline]
    for text in MARKUP:
        assert f"{text} (Ada)" in lines and sum(text in line for line in lines) >= 2, text
    kinds = {child.type.partition("_")[0] for children in inline for child in children}
    assert kinds <= {"text", "em", "strong", "code"}


async def test_the_file_disarms_what_only_some_readers_act_on(party):
    await party.ada("note", text="www.x.test #tag $1$ ==hi== %%gone%%")
    assert r"www\.x\.test \#tag \$1\$ \==hi\== \%%gone\%%" in await file_of(party.ada)


async def test_notes_belong_to_the_linked_table(party):
    thread = party.thread()
    await party.gm("table link", at=thread, channel=party.channel)
    await party.ada("note", at=thread, text="From below", about="Bo")
    for at in (thread, party.channel):
        assert "From below" in (await party.bo("sheet", at=at)).text
    await party.gm("table unlink", at=thread)
    assert "Nothing in" in (await party.bo("log", at=thread, find="below")).text


async def test_a_reset_clears_the_notes_and_its_undo_brings_them_back(party):
    await party.ada("note", text="Old", about="Bo")
    await party.gm.tap(await party.gm("table reset"), "Reset the table")
    assert kept(party) == []
    await party.gm("note", text="New")
    await party.gm("undo")
    assert kept(party) == ["Old"] and "Old" in (await party.bo("sheet")).text


async def test_notes_move_with_an_export(party):
    await party.gm("combatant add", name="Orc")
    await party.ada("note", text="Owes Zoë", about="Bo", secret=True)
    await party.ada("note", text="Limped", about="Orc")
    await party.gm("combatant remove", name="Orc")
    export = await file_of(party.gm, "table export")
    cellar = party.guild.create_text_channel("cellar")
    await party.gm("table import", at=cellar, file=("game.json", export.encode("utf-8-sig")))
    await party.gm("combatant add", at=cellar, name="Newcomer")
    assert "Limped" not in (await party.ada("sheet", at=cellar, character="Newcomer")).text
    assert "Orc: Limped" in (await party.bo("log", at=cellar, find="orc")).text
    assert "🔒 Owes Zoë" in (await party.ada("sheet", at=cellar, character="Bo")).text
    assert "Owes" not in (await party.bo("sheet", at=cellar)).text


@pytest.mark.parametrize(
    "change", [{"text": " "}, {"text": "x" * 601}, {"written_at": 10**15}, {"author": None}]
)
async def test_an_import_with_a_bad_note_changes_nothing(party, change):
    await party.ada("note", text="Sound")
    export = json.loads(await file_of(party.gm, "table export"))
    export["notes"][0] |= change
    seen = await party.gm("table import", file=("game.json", json.dumps(export).encode()))
    assert seen.refused and "notes.0" in seen.text and kept(party) == ["Sound"]


async def test_an_export_stays_small_enough_to_import_and_says_what_it_lacks(party, monkeypatch):
    for letter in "abc":
        await party.ada("note", text=letter + "é" * 500)
    whole = json.loads(await file_of(party.gm, "table export"))
    size = len(json.dumps(whole, separators=(",", ":"), ensure_ascii=False).encode())
    monkeypatch.setattr(limits, "TABLE_BYTES", size - 1)
    seen = await party.gm("table export")
    assert "lacks the oldest 1 note" in words(seen.message)
    await party.gm("table import", file=("game.json", await seen.message.attachments[0].read()))
    assert [text[0] for text in kept(party)] == ["b", "c"]


async def test_forget_me_takes_their_notes(party):
    await party.ada("note", text="Mine")
    await party.bo("note", text=f"Ask <@{party.ada.id}>")
    await party.ada("table forget-me")
    assert kept(party) == ["Ask someone"]
    assert str(party.ada.id) not in str(party.sql("SELECT * FROM notes"))
