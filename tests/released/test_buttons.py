"""Each kind of control that release 1 posted, pressed by its id as that release wrote it."""

import pytest

from tests.support.game import ENEMIES
from tests.support.simulator import words

PASS, WIN = [1, 2], [5, 5, 2, 2, 1]


async def ada_up(room):
    await room.gm("combatant add", name="Orc", count=30, stamina=9)
    await room.gm("combatant edit", name="Ada", weapon="Bow")
    await room.gm("encounter start")
    await room.gm.draw("Ada")


async def enemies_up(room):
    await ada_up(room)
    await room.gm.draw(ENEMIES)


def after(command, **options):
    return lambda room: room.gm(command, **options)


async def open_auction(room):
    await room.gm("table settings", bidding="open")
    await room.ada("auction start", challenger="Ada", defender="Bo")


async def elsewhere(room):
    room.home, room.channel = room.channel, room.guild.create_text_channel("cellar")


HORROR = after("horror", source="Ghost")
UNSEEN = after("madness", character="Ada", row="64")
FLIGHT = after("madness", character="Ada", row="54")
DECLARING = after("encounter start", method="inventory")
NOTHING = after("status")

# Ada is 1 and Bo is 2. {last} is the newest id, and {turn} the stamp of the turn.
POSTED = [
    (ada_up, "ada", "tb:draw:{turn}", None, [1], "End of round 1"),
    (ada_up, "bo", "tb:anyway:{turn}", None, [1], "End of round 1"),
    (ada_up, "ada", "tb:delay:{turn}", None, [1], "Ada delays"),
    (ada_up, "ada", "tb:aim:{turn}", None, [1], "Ada takes aim"),
    (ada_up, "ada", "tb:targets:{turn}", None, [], "Whom does Ada attack?"),
    (ada_up, "ada", "tb:attack:{turn}:1:0", 3, WIN, "Ada attacks Orc 1"),
    (ada_up, "ada", "tb:attack:{turn}:1:1", 3, [*WIN, 1, 1], "Luck 7/8"),
    (ada_up, "ada", "tb:attack:{turn}:1:0", -24, [], "Orc 25"),
    (enemies_up, "gm", "tb:pick:{turn}", 4, [], "Orc 2's turn"),
    (enemies_up, "gm", "tb:pick:{turn}", -24, [], "Orc 25"),
    (NOTHING, "ada", "tb:weapon:1", 0, [], "Unarmed → Sword"),
    (NOTHING, "ada", "tb:weapon:1", 21, [], "Unarmed → Gigantic Beast"),
    (NOTHING, "ada", "tb:source:1:0", 2, PASS, "Ada tests Sanity: Ghost"),
    (NOTHING, "ada", "tb:source:1:1", 0, PASS, "Secret"),
    (HORROR, "ada", "tb:face:{last}", None, PASS, "Ada tests Sanity"),
    (HORROR, "gm", "tb:rest_roll:{last}", None, PASS * 2, "Bo tests Sanity"),
    (HORROR, "gm", "tb:withdraw:{last}", None, [], "withdrawn"),
    (UNSEEN, "ada", "tb:luck:{last}:0", None, PASS, "Passes"),
    (UNSEEN, "ada", "tb:luck:{last}:1", None, [1, 1, 1], "does not test Luck"),
    (after("madness", character="Ada", row="45"), "gm", "tb:call:1:45", None, [], "or burn"),
    (FLIGHT, "gm", "tb:flight:{last}", 0, [], "at the wall"),
    (FLIGHT, "gm", "tb:flight:{last}", 4, [1, 1], "4 metres up"),
    (after("box", row=4, opener="Bo"), "gm", "tb:spring:{last}", None, [2], "Bo finds a lead bar"),
    (after("box", row=4), "gm", "tb:spring:{last}", 1, [2], "Ada finds a lead bar"),
    (after("box", row=4), "gm", "tb:spring:{last}", -1, [], "Bo"),
    (DECLARING, "bo", "tb:ask_declare:3:1:1:0", None, [], "Which spell"),
    (DECLARING, "bo", "tb:declare:3:1:2:1:0", "Jolt", [], "Bo declares magic: Jolt"),
    (open_auction, "ada", "tb:bids:{last}", None, [], "How much Strain will Ada bid?"),
    (open_auction, "ada", "tb:bid:{last}:1", 2, [], "Ada bids 2"),
    (open_auction, "ada", "tb:yield:{last}", None, [], "Ada yields"),
    (NOTHING, "ada", "tb:ask_join", None, [], "A new character"),
    (NOTHING, "ada", "tb:join", "Ida", [], "Ida joins"),
    (NOTHING, "ada", "tb:ask_items:1", None, [], "Items for Ada"),
    (NOTHING, "ada", "tb:items:1", "rope", [], "Ada adds rope"),
    (NOTHING, "ada", "tb:log:1:0", None, [], "Ada joins"),
    (NOTHING, "gm", "tb:reset:{last}", None, [], "The table is cleared"),
    (elsewhere, "gm", "tb:link:{home}", None, [], "we play here"),
]


@pytest.mark.parametrize(
    ("prepare", "who", "posted", "given", "faces", "expected"),
    POSTED,
    ids=[f"{row[2]} {row[3]}" for row in POSTED],
)
async def test_a_posted_control(party, prepare, who, posted, given, faces, expected):
    party.home = party.channel
    await prepare(party)
    table = party.table()
    turn = table.encounter and table.encounter.stamp
    custom_id = posted.format(last=table.serial, turn=turn, home=party.home.id)
    seen = await getattr(party, who).press(custom_id, given, faces)
    shown = [words(m) + str(m.components) for m in (seen.message, seen.public) if m]
    assert expected in str([*shown, seen.result.modal]).replace("\\'", "'")
