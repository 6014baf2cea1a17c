"""Two tables that differ only in a secret must look the same to whoever may not know it."""

import json
import re

import pytest

from bot.buttons.action import CONTROLS
from tests.support.game import END, ENEMIES
from tests.support.simulator import controls, open_room, words


async def everything_visible(room, person):
    seen = [await person("status"), await person("sheet", character="Ada")]
    seen += [await person("odds", character="Bo", spell="Sleep", source="Ghost")]
    seen += [await person("condition end", target="Bo", name="Trembling")]
    for name in ("Bo", "Orc", "Lurker", "Lur", "Zed"):
        seen += [await person("sheet", character=name), await person("odds", character=name)]
    seen.append(page := await person("log"))
    while "Earlier" in page.buttons:
        seen.append(page := await person.tap(page, "Earlier"))
    offered = [
        await person.suggestions(command, option)
        for command, option in (
            ("damage", "target"),
            ("heal", "target"),
            ("sheet", "character"),
            ("combatant reveal", "name"),
            ("condition end", "name"),
            ("inventory take", "items"),
        )
    ]
    offered.append(await person.suggestions("versus", "against", target="Bo"))
    labels = [[c.get("label") or c.get("options") for c in controls(s.message)] for s in seen]
    everything = [room.seen_by(person), *(each.text for each in seen), offered, labels]
    return re.sub(r"\d{17,}|'value': '[^']*'", "#", str(everything))


async def compare(tmp_path, script, viewer, secrets):
    views = []
    for number, secret in enumerate(secrets):
        async with open_room(tmp_path / f"{number}.db") as room:
            await room.seat_party()
            await room.gm("status", pin=True)
            await script(room, secret)
            views.append(await everything_visible(room, getattr(room, viewer)))
    for secret, view in zip(secrets, views, strict=True):
        assert view == views[0], secret
    return views[0]


async def test_a_hidden_combatant(tmp_path):
    async def script(room, lurking):
        gm = room.gm
        await gm("combatant add", name="Orc", count=2)
        await gm("encounter start")
        if lurking:
            await gm("combatant add", name="Lurker", hidden=True, stamina=9)
            await gm("combatant add", name="Orc", count=2, hidden=True)
            await gm("condition add", target="Lurker", name="Acid", damage="1", duration="1 round")
            await gm("combatant edit", name="Lurker", skill=9)
            await gm("damage", target="Lurker", amount="1")
            await gm("luck", character="Lurker", faces=[1, 1])
        await gm("combatant add", name="Orc")
        await room.ada("damage", target="Lurker", amount="1")
        await room.ada.draw(END)
        await gm("encounter end")

    assert "Orc 3" in await compare(tmp_path, script, "ada", [False, True])


async def journal_of(person):
    """Searches, every note, the file, and what is offered on the way."""
    seen = [await person("log", find=word) for word in ("the", "psst", "lurker", "orc", "secret")]
    seen.append(await person("note", text="Who is there?", about="Lurker"))
    seen.append(page := await person.tap(await person("log"), notes_button(await person("log"))))
    while "Older" in page.buttons:
        seen.append(page := await person.tap(page, "Older"))
    for who in range(1, 8):
        seen.append(await person.press(f"tb:notes:{who}"))
    for options in ({}, {"find": "psst"}):
        seen.append(sent := await person("log", file=True, **options))
        sent.text += (await sent.message.attachments[0].read()).decode()
    offered = [await person.suggestions("note", "about", typed) for typed in ("", "Lur")]
    return str([offered, *((each.text, each.buttons, each.options) for each in seen)])


def notes_button(seen):
    return next(label for label in seen.buttons if label.startswith("Notes"))


async def compare_journals(tmp_path, script, viewer, secrets):
    async def with_journal(room, secret):
        await room.gm("combatant add", name="Orc")
        await room.gm("note", text="The orc limps", about="Orc")
        await room.ada("note", text="The key is mine", about="Bo", secret=True)
        await script(room, secret)
        journals.append(await journal_of(getattr(room, viewer)))

    journals = []
    await compare(tmp_path, with_journal, viewer, secrets)
    assert journals == journals[:1] * len(secrets)
    return journals[0]


@pytest.mark.parametrize("viewer", ["ada", "stranger"])
async def test_secret_notes_and_rolls_are_in_no_sheet_search_or_file(tmp_path, viewer):
    async def script(room, whispering):
        if whispering:
            for about in ("Ada", "Bo", "Orc"):
                await room.gm("note", text="psst, the traitor", about=about, secret=True)
                await room.bo("note", text="psst, the thief", about=about, secret=True)
            for number in range(6):
                await room.bo("note", text=f"psst, the coin {number}", secret=True)
            await room.bo("roll", dice="d6 psst", secret=True)
            assert "traitor" in (await room.gm("log", find="psst traitor")).text

    seen = await compare_journals(tmp_path, script, viewer, [False, True])
    assert "The orc limps" in seen and ("The key is mine" in seen) == (viewer == "ada")


async def test_a_note_about_someone_hidden(tmp_path):
    async def script(room, fate):
        if fate:
            await room.gm("combatant add", name="Lurker", hidden=True)
            await room.gm("note", text="psst, the mayor", about="Lurker")
        if fate == "removed":
            await room.gm("combatant remove", name="Lurker")

    seen = await compare_journals(tmp_path, script, "ada", [None, "hidden", "removed"])
    assert "Nobody here is called “Lurker”" in seen


async def test_a_note_does_not_follow_someone_into_hiding(tmp_path):
    async def script(room, name):
        await room.gm("combatant edit", name="Orc", hidden=True)
        await room.gm("combatant edit", name="Orc", rename=name)

    seen = await compare_journals(tmp_path, script, "ada", ["Lurker", "Zed"])
    assert "Orc: The orc limps" in seen


async def test_enemy_stats(tmp_path):
    async def script(room, stamina):
        await room.gm("combatant add", name="Orc", stamina=stamina, skill=stamina % 7)
        await room.gm("combatant edit", name="Orc", max_stamina=stamina + 1, stamina=stamina + 1)
        await room.gm("encounter start")
        await room.ada("attack", target="Orc", faces=[6, 5, 1, 2, 1])
        await room.gm("skill", character="Orc", faces=[6, 5])
        await room.gm("heal", target="Orc", amount="500")

    assert "Ada hits Orc for 1: hurt" in await compare(tmp_path, script, "ada", [71, 93])


@pytest.mark.parametrize("viewer", ["gm", "bo", "stranger"])
async def test_a_sealed_bid(tmp_path, viewer):
    async def script(room, amount):
        card = await room.ada("auction start", challenger="Ada", defender="Bo")
        await room.ada("bid", amount=amount)
        await room.ada("bid", amount=amount + 1)
        await room.gm("undo")
        await room.bo.tap(card, "Bid")
        assert "sealed bid" in (await room.gm("table export")).text

    assert "Ada has sealed a bid" in await compare(tmp_path, script, viewer, [3, 11])


async def test_a_secret_test_takes_effect_and_reaches_only_the_callers_and_gms_logs(party):
    for command, options in (("sanity", {"source": "Ghost"}), ("roll", {"dice": "2d6 psst"})):
        assert (await party.ada(command, secret=True, faces=[1, 2], **options)).message.ephemeral
    assert party["Ada"].sanity.now == 6
    assert "psst" in (await party.ada("log")).text
    gm_log = (await party.gm("log")).text
    assert "Ghost" in gm_log and "Ada, in secret: 🎲" in gm_log
    await party.gm("undo")
    assert not re.search("Ghost|psst", (await party.bo("log")).text + party.seen_by(party.bo))


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("combatant add", {"name": "Ogre", "stamina": 77}),
        ("combatant mob", {"name": "Rats", "count": 9, "stamina": 77}),
        ("combatant edit", {"name": "Orc", "stamina": 77, "rename": "Ork"}),
        ("bid", {"amount": 7}),
        ("box", {"row": 3}),
    ],
)
async def test_options_that_hold_a_secret_get_a_private_answer(party, command, options):
    await party.gm("combatant add", name="Orc")
    await party.gm("auction start", challenger="Orc", defender="Ada")
    seen = await party.gm(command, **options)
    assert seen.message.ephemeral and seen.public.message.interaction_metadata is None
    assert "77" not in seen.announced


async def test_undoing_a_reveal_does_not_name_them(party):
    await party.gm("combatant add", name="Lurker", hidden=True)
    await party.gm("combatant reveal", name="Lurker")
    assert "Lurker" not in (await party.gm("undo")).announced


async def test_the_gm_sees_what_the_players_do_not(party):
    await party.gm("combatant add", name="Lurker", hidden=True, stamina=77)
    assert "Lurker: Stamina 77/77" in words((await party.gm("status")).private)
    assert await party.gm.suggestions("combatant reveal", "name") == ["Lurker"]
    assert (await party.ada("table export")).message.attachments == []


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("attack", {"target": "Ada", "character": "Ogre", "weapon": "Greatsword", "bonus": 3}),
        ("attack", {"target": "Ada", "weapon": "Greatsword"}),
        ("skill", {"character": "Ogre", "bonus": 3}),
    ],
)
async def test_acting_for_an_enemy_hides_the_options(party, command, options):
    await party.gm("combatant add", name="Ogre")
    await party.gm("encounter start")
    await party.gm.draw(ENEMIES)
    seen = await party.gm(command, **options)
    assert seen.message.ephemeral and seen.public.message.interaction_metadata is None
    assert "Ogre" in seen.announced and "Greatsword" not in seen.announced


# A pass, then each madness that nothing gives away, with the dice that follow its d66.
UNSEEN = {
    12: [], 13: [], 21: [], 22: [3], 31: [], 33: [], 34: [], 35: [1, 1], 36: [2, 4], 42: [],
    45: [], 46: [3], 52: [6], 53: [1], 56: [], 61: [1], 62: [1], 64: [], 65: [],
}  # fmt: skip


@pytest.mark.parametrize("rows", [list(UNSEEN)[start::3] for start in range(3)], ids=str)
async def test_a_veiled_result(tmp_path, rows):
    async def script(room, row):
        gm, bo = room.gm, room.bo
        await gm("combatant edit", name="Bo", skills="Climb 9", sanity=2)
        await gm("combatant add", name="Orc", stamina=50)
        await gm("encounter start")
        await bo("skill", name="Climb", faces=[1, 1])
        faces = [6, 6, *divmod(row, 10), *UNSEEN[row]] if row else [1, 1]
        await bo("sanity", source="0/3", secret=True, faces=faces)
        for _ in range(2):
            await gm.draw("Bo")
            if room.table().luck_tests:
                await bo.tap(await bo("sheet"), "Test Luck", faces=[1, 1])
            await bo("skill", name="Climb", faces=[1, 1])
        await bo("attack", target="Orc", faces=[6, 6, 1, 2, 1])
        await gm.draw(END)
        await gm("encounter end")
        await gm("rest", place="rough", faces=[1] * 8)

    assert "Sanity ?" in await compare(tmp_path, script, "ada", [None, *rows])


async def played_on(room, row):
    """The GM tests Bo in secret, and play goes on. Returns what each of the others can see."""
    gm, bo, deputy = room.gm, room.bo, room.stranger
    await room.seat_party()
    await gm("combatant edit", name="Bo", skills="Climb 9, Jolt 2", sanity=2, deputy=deputy)
    await gm("combatant add", name="Orc", stamina=50)
    await bo("skill", name="Climb", faces=[1, 1])
    faces = [6, 6, *divmod(row, 10), *UNSEEN[row]] if row else [1, 1]
    await gm("sanity", character="Bo", source="0/3", secret=True, faces=faces)

    await bo.tap(await gm("horror", source="0/0", who="Bo"), "Test Sanity", faces=[6, 6])
    await bo("sanity", source="0/0", secret=True, faces=[1, 1])
    await deputy("sanity", source="0/0", faces=[1, 1])
    await bo("combatant edit", name="Bo", sanity=7)
    await deputy("combatant edit", name="Bo", luck=5)
    await bo("condition add", target="Bo", name="Trembling")
    await bo("condition end", target="Bo", name="Trembling")
    await bo("library save", name="Bo")
    await bo("library show", name="Bo")
    await gm("encounter start")
    turn = await gm.draw("Bo")

    views = {}
    for role, person in (("owner", bo), ("deputy", deputy), ("player", room.ada)):
        offered = [
            await person.suggestions(command, option, character="Bo")
            for command, option in (
                ("cast", "spell"),
                ("skill", "name"),
                ("versus", "skill"),
                ("odds", "spell"),
                ("advance", "skills"),
            )
        ]
        offered.append(await person.suggestions("condition end", "name", target="Bo"))
        sheet = await person("sheet", character="Bo")
        seen = [sheet, await person("odds", character="Bo", spell="Affix"), await person("log")]
        seen.append(await person("cast", spell="Affix", character="Bo", targets="Nobody here"))
        seen.append(await person("advance", character="Bo"))
        for card in (turn, sheet):
            for button in controls(card.message):
                if only_shows(button):
                    seen.append(await person.use(card.message, button, None))
        menus = [controls(each.message) for each in seen if each.message]
        everything = [*room.seen_by(person).splitlines(), *offered, *menus]
        everything += [each.text for each in seen]
        views[role] = [re.sub(r"\d{17,}|#\d+", "#", str(each)) for each in everything]
    return views


def only_shows(control):
    return "label" in control and CONTROLS[control["custom_id"].split(":")[1]].kind == "look"


@pytest.mark.parametrize("rows", [(12, 35, 56), (33, 36, 65)], ids=str)
async def test_the_gms_secret_holds_as_play_goes_on(tmp_path, rows):
    games = {}
    for row in (None, *rows):
        async with open_room(tmp_path / f"{row}.db") as room:
            games[row] = await played_on(room, row)
            assert room["Bo"].veil.tests[0].passed == (row is None)
    for row in rows:
        for role, view in games[row].items():
            assert view == games[None][role], (row, role)
    owner = "\n".join(games[None]["owner"])
    assert "Kept: Bo" in owner and "Jolt" in owner and "Sanity ?" in owner


async def test_private_sanity(tmp_path):
    async def script(room, faces):
        await room.gm("table settings", sanity="private")
        card = await room.gm("horror", source="0/1")
        assert (
            "Sanity"
            in (await room.bo.tap(card, "Test Sanity", faces=faces)).private.embeds[0].title
        )
        await room.gm("combatant edit", name="Bo", max_sanity=9 + faces[0])

    seen = await compare(tmp_path, script, "ada", [[1, 1], [6, 6]])
    assert "Bo tests Sanity" in seen and "Sanity 7/7" in seen


def every_control(room, person):
    shown = room.messages(person)
    return [[c.get("label") or c.get("options") for c in controls(each)] for each in shown]


async def compare_play(tmp_path, script, secrets):
    """The same for Ada, with the labels of the cards in the channel."""

    async def with_controls(room, secret):
        await room.gm("combatant add", name="Orc", count=2, stamina=9, skill=5)
        await script(room, secret)
        labels.append(re.sub(r"\d{3,}|'value': '[^']*'", "#", str(every_control(room, room.ada))))

    labels = []
    seen = await compare(tmp_path, with_controls, "ada", secrets)
    assert labels == labels[:1] * len(secrets)
    return seen + labels[0]


async def test_a_plan_shows_on_no_card_until_it_is_played(tmp_path):
    async def script(room, target):
        await room.gm("encounter start")
        await room.gm.draw("Bo")
        if target:
            await room.bo.choose(await room.bo("orders", plan=True), target)
            await room.gm.choose(await room.gm("orders", plan=True, character="Orc 2"), "Ada")
        else:
            room.env.backend.advance_clock(4 * room.pace)
        await room.ada("status")
        await room.gm.draw("Ada")
        await room.gm("undo")

    assert "Attack Orc 1" in await compare_play(tmp_path, script, [None, "Orc 1", "Orc 2"])


async def test_an_enemy_s_tactic_shows_on_no_card_or_clock(tmp_path):
    async def script(room, tactic):
        await room.gm("table settings", deadline="1 day", nudge=nudge)
        await room.gm("orders", character="Orc", **tactic)
        await room.gm("encounter start")
        for holder in ("Ada", ENEMIES):
            await room.gm.draw(holder)

    tactics = [{"tactic": "manual"}, {"tactic": "weakest"}, {"tactic": "attack", "target": "Bo"}]
    for nudge in ("off", "1 hour"):
        (folder := tmp_path / nudge).mkdir()
        assert "Play it" in await compare_play(folder, script, tactics)


async def test_someone_hidden_since_is_as_good_as_gone(tmp_path):
    async def script(room, verb):
        await room.gm("encounter start")
        await room.ada("orders", tactic="attack", target="Orc 2")
        await room.bo.choose(await room.bo("orders", plan=True), "Orc 2")
        panel = await room.ada("orders", plan=True)
        await room.gm.tap(await room.gm.choose(await room.gm("screen"), "Orc 2"), verb)
        assert (await room.ada.choose(panel, "Orc 2")).refused
        await room.ada("orders", spend=True)
        await room.gm.draw("Bo")
        told.append(room.seen_by(room.ada).split("Whom does Ada attack")[-1])

    told = []
    for verb in ("Hide", "Remove"):
        (tmp_path / verb).mkdir()
        await compare_play(tmp_path / verb, script, [verb])
    assert told[0] == told[1] and "cannot be followed" in told[0]


@pytest.mark.parametrize("rows", [list(UNSEEN)[start::2] for start in range(2)], ids=str)
async def test_a_veil_changes_no_first_button_and_no_stop(tmp_path, rows):
    async def script(room, row):
        gm, bo = room.gm, room.bo
        await gm("combatant edit", name="Bo", sanity=2, luck=2)
        await gm("combatant edit", name="Orc 1", skill=12)
        await gm("encounter start")
        faces = [6, 6, *divmod(row, 10), *UNSEEN[row]] if row else [1, 1]
        await bo("sanity", source="0/3", secret=True, faces=faces)
        await gm.draw("Bo")
        await room.ada("status")
        if any(test.this_turn for test in room.table().luck_tests):
            await bo.tap(await bo("sheet"), "Test Luck", faces=[1, 1])
        await room.ada("status")
        even = 5 + room["Bo"].modifier + room["Bo"].current_skill - room["Bo"].skill
        await gm("combatant edit", name="Orc 1", skill=even)
        await gm.tap(await gm.draw(ENEMIES), "Play it", faces=[2, 3, 4, 3, 4])

    assert "Luck for Bo?" in await compare_play(tmp_path, script, [None, *rows])


def wyrm(dex=1, dc=12, slots=2, recharge=5, legendary=2, resistance=1, ac=12, to_hit=5):
    sheet = {
        "saves": {"dex": dex},
        "spell_dc": dc,
        "slots": [slots],
        "spells": ["Burning Hands"],
        "legendary_actions": legendary,
        "actions": [
            {"name": "Bite", "to_hit": to_hit, "damage": "1 piercing"},
            {"name": "Tail", "to_hit": to_hit, "damage": "1 bludgeoning", "takes": "legendary"},
            {
                "name": "Breath",
                "recharge": recharge,
                "area": 3,
                "save": {"ability": "con", "dc": dc},
                "inflicts": {"conditions": ["restrained"], "repeat_save": True, "escape_dc": dc},
            },
        ],
    }
    traits = {"fifth": {"legendary_resistance": resistance}}
    monster = {"name": "Wyrm", "hp": 200, "ac": ac, "sheet": sheet, "traits": traits}
    return "pack.json", json.dumps({"creatures": [monster]}).encode()


async def play_fifth(room):
    await room.gm.choose(await room.gm("table settings"), "5e")
    await room.ada("join", name="Cy", level=5, **{"class": "wizard"})


async def compare_fifth(tmp_path, script, secrets):
    """The same for Ada, with all that the menus in the channel and her own look at it say."""

    async def with_controls(room, secret):
        await play_fifth(room)
        await script(room, secret)
        seen = [(await room.ada(look, character="Wyrm")).text for look in ("sheet", "odds")]
        for command, option in (("attack", "weapon"), ("cast", "spell")):
            seen.append(await room.ada.suggestions(command, option, character="Wyrm"))
        seen.append(every_control(room, room.ada))
        more.append(re.sub(r"\d{17,}|'value': '[^']*'", "#", str(seen)))

    more = []
    seen = await compare(tmp_path, with_controls, "ada", secrets)
    assert more == more[:1] * len(secrets)
    return seen


async def test_a_5e_enemy_s_numbers_and_what_it_has_left(tmp_path):
    async def script(room, numbers):
        gm, its = room.gm, {"character": "Wyrm"}
        await gm("library import", file=wyrm(**numbers))
        await gm("combatant summon", monster="Wyrm")
        await gm("encounter start")
        await gm.draw("Cy")
        await room.ada("cast", spell="Fireball", targets="Wyrm", character="Cy", faces=[1] * 9)
        await gm("save", ability="dex", dc=15, who="Wyrm", faces=[2])
        await gm.draw("Wyrm")
        await gm("cast", spell="Burning Hands", targets="Cy", **its, faces=[1] * 4)
        await gm("attack", weapon="Breath", target="Cy", **its, faces=[1])
        await gm.draw("Cy")
        await room.ada("sheet", character="Cy")
        await room.ada("attack", target="Wyrm", character="Cy", faces=[2, 2])
        await gm("draw", faces=[1, room.token("Ada")])
        await gm("attack", weapon="Tail", target="Cy", **its, faces=[2, 2])
        await gm.draw("Wyrm", 4)
        assert bool(room["Wyrm"].spent.get("Breath")) == (numbers.get("recharge", 5) > 4)

    others = {"dex": 4, "dc": 17, "slots": 1, "recharge": 3, "legendary": 3, "resistance": 3}
    seen = await compare_fifth(tmp_path, script, [{}, others | {"ac": 19, "to_hit": 3}])
    assert "Wyrm uses Breath on Cy" in seen and "against Restrained" in seen


async def test_a_hidden_dragon(tmp_path):
    async def script(room, lurking):
        gm = room.gm
        await gm("combatant summon", monster="Ogre")
        await gm("encounter start")
        if lurking:
            await gm("combatant summon", monster="Adult Red Dragon", name="Wyrm", hidden=True)
            await gm("save", ability="dex", dc=30, who="Wyrm", damage="500 cold", half=True)
            await gm("heal", target="Wyrm", amount="500")
            await gm("cast", spell="Haste", targets="Wyrm", character="Wyrm")
        await gm.draw("Cy")
        await room.ada("cast", spell="Fireball", targets="Wyrm", character="Cy")
        await room.ada("cast", spell="Fireball", targets="Ogre", character="Cy", faces=[1] * 9)
        await gm.draw("Bo")
        await gm.draw(END)

    assert "Cy casts Fireball on Ogre" in await compare_fifth(tmp_path, script, [False, True])


async def test_an_enemy_s_purse(tmp_path):
    async def script(room, pence):
        gm, ada = room.gm, room.ada
        await gm("combatant add", name="Lurker", hidden=True, stamina=1, weapon="Axe")
        if pence:
            await gm("money", amount=str(pence), character="Orc 1")
            await gm("money", amount="-1", character="Orc 1")
            await gm("money", amount=str(pence), who="orcs, Lurker")
            await gm("money", amount="1", to="Orc 2", character="Orc 1")
        else:
            room.env.backend.advance_clock(4 * room.pace)
        await gm("encounter start", method="inventory")
        await ada("money", amount="5")
        await ada("money", amount="2", to="Orc 1")
        await gm("money", amount="1", to="Ada", character="Orc 1")
        for name in ("Orc 1", "Lurker"):
            assert (await ada("money", character=name)).refused
            assert (await ada("money", who=name)).refused
            assert (await ada("money", amount="-50", character=name)).refused
        assert (await ada("money", amount="1", to="Lurker")).refused
        for option in ("to", "who", "character"):
            assert "Lurker" not in await ada.suggestions("money", option)
            assert "Lurker" in await gm.suggestions("money", option)
        await gm("damage", target="Lurker", amount="1")
        assert "Search the fallen" not in (await gm("encounter end")).buttons

    assert "Orc 1 pays Ada" in await compare_play(tmp_path, script, [0, 71, 930])


async def test_the_gms_random_tables(tmp_path):
    async def script(room, secret):
        gm, ada = room.gm, room.ada
        text = f"# Omens\n1. A crow\n2. {secret}\n# {secret}\n1. [[Omens]]\n2. 3 trolls"
        await gm("library import", file=("omens.md", text.encode()))
        await gm("roll", table=secret, secret=True, faces=[2])
        card = await gm("roll", table="Omens", faces=[1])
        await ada.tap(card, "Roll again")
        for name in ("Omens", "Doom", "Treason", "T"):
            await ada("roll", table=name)
            await ada("library show", name=name)
            await ada("roll", table=str(await ada.suggestions("roll", "table", name)))
        await ada.submit(await ada("library paste"), "Mine\n1. [[Doom]]\n2. [[Treason]]")
        await ada("roll", table="Mine", faces=[1])
        assert await ada.suggestions("roll", "table") == ["Mine"]

    assert "A crow" in await compare(tmp_path, script, "ada", ["Doom", "Treason"])
