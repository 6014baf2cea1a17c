"""Each kind of control that a release posted, pressed by its id as that release wrote it.

`controls.json` holds the names that each release's own code declared.
"""

import json
from collections import UserString

import pytest

from tests.support.game import ENEMIES
from tests.support.simulator import words
from tests.support.surface import RELEASED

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
RELEASE_1 = [
    (ada_up, "ada", "tb:draw:{turn}", None, [1], "End of round 1"),
    (ada_up, "bo", "tb:anyway:{turn}", None, [1], "End of round 1"),
    (ada_up, "ada", "tb:delay:{turn}", None, [1], "Ada delays"),
    (ada_up, "ada", "tb:aim:{turn}", None, [1], "Ada takes aim"),
    (ada_up, "ada", "tb:targets:{turn}", None, [], "Whom does Ada attack?"),
    (ada_up, "ada", "tb:attack:{turn}:1:0", 3, WIN, "Ada hits Orc 1"),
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


class Word(UserString):
    """Chosen from a menu, where a plain string would be typed in a form."""


def steps(*each):
    async def in_order(room):
        for step in each:
            await step(room)

    return in_order


def ada(command, **options):
    return lambda room: room.ada(command, **options)


def ada_has(**stats):
    return after("combatant edit", name="Ada", **stats)


async def ada_drawn(room):
    await room.gm("encounter start")
    await room.gm.draw("Ada")


async def troll_up(room):
    await room.gm("combatant summon", monster="Troll")
    await room.gm("encounter start")
    await room.gm.choose(await room.gm.draw(ENEMIES), "Troll")


async def undecided(room):
    await room.ada.press("tb:background:1", faces=[3, 4, 1, 1])


PACK = b"""
creatures: [{name: Ghoul, skill: 7, stamina: 12}]
encounters: [{name: Ambush, monsters: [2 ghouls]}]
"""
# A name stands on a control as its tag.
SWORD, ROPE, DAGGER = 2598749967, 2971588407, 3407687679
BOLT, CLIMB, GHOUL, AMBUSH = 2824799716, 1571378954, 1181069169, 2544277708

ORC = after("combatant add", name="Orc", stamina=9, ac=12)
FIGHT = steps(ORC, ada_drawn)
BARE = after("combatant add", name="Goblin")
KIT = ada("inventory add", items="knife, sword, rope")
CASTER = steps(ada_has(skills="Fire Bolt 2"), ada("inventory add", items="plasmic core"), FIGHT)
BLAST = steps(ada_has(skills="Explode 2"), ORC, ada("cast", spell="Explode", faces=PASS))
FIFTH = steps(
    after("table settings", game="5e"), ada_has(attacks="Axe +5: d8, Dagger +4: d4"), FIGHT
)
TICKED = steps(
    ada_has(skills="Climb 1"), ada("skill", name="Climb", faces=PASS), after("rest", place="safe")
)
LIBRARY = after("library import", file=("pack.yaml", PACK))
BLESSED = after("condition add", target="Ada", name="Blessed")
DYING = after("damage", target="Bo", amount="20")
TIE = ada("attack", target="Bo", faces=[3, 4, 4, 3])
ASKED = after("luck", who="everyone")
VEILED = after("sanity", source="1/d6", character="Ada", secret=True, faces=[6, 6, 1])
ARMED = steps(KIT, ada("inventory equip", items="sword"))
SORTED = steps(KIT, after("table settings", encumbrance="troika"))
QUICK = steps(KIT, DECLARING, ada("inventory fast", items="rope"))
DROPPED = steps(KIT, ada("inventory drop", items="rope"))
LURKER = after("combatant add", name="Orc", stamina=9, hidden=True)
FLOORED = steps(
    ORC, after("condition add", target="Ada", name="Tripped", effect="knocked_down"), ada_drawn
)

# The first to be added is 3. {fight} is the encounter's id.
RELEASE_2 = [
    (FIGHT, "gm", "tb:end:{fight}", None, [], "The encounter is over"),
    (DECLARING, "ada", "tb:order:0", None, [], "`IV 10` Bo"),
    (FLOORED, "ada", "tb:rise:{turn}", None, [], "Ada gets up"),
    (troll_up, "gm", "tb:special:{turn}", None, [], "Rises again, unless"),
    (DECLARING, "bo", "tb:declare_for:3:1:2:1:0", None, [], "Which spell"),
    (FIGHT, "ada", "tb:style:{turn}:1:grapple", None, [], "Grapple…"),
    (FIGHT, "ada", "tb:styled:{turn}:1:unawares", 3, [], "Ada hits Orc unawares"),
    (steps(KIT, FIGHT), "ada", "tb:wield:{turn}:1", SWORD, [], "Ada takes sword in hand"),
    (NOTHING, "ada", "tb:weapon:1", Word("gigantic-beast"), [], "Unarmed → Gigantic Beast"),
    (TIE, "ada", "tb:seize:3", None, [1, 2, 1], "Ada tests Luck: to win the tie"),
    (DYING, "ada", "tb:tend:2", None, PASS, "Bo heals 1"),
    (FIFTH, "ada", "tb:d20:{turn}:1:0:0", 3, [12, 4], "Axe: [12] + 5 = 17"),
    (FIFTH, "ada", f"tb:d20:{{turn}}:1:{DAGGER}:1", 3, [2, 12, 3], "= 16 · advantage"),
    (FIFTH, "ada", "tb:d20_with:{turn}:1:0", DAGGER, [], f"w1.u{DAGGER}"),
    (FIFTH, "ada", "tb:d20_edge:{turn}:1:0:2", None, [], "d8 · disadvantage"),
    (CASTER, "ada", "tb:spells:{turn}:0", None, [], "What does Ada cast?"),
    (CASTER, "ada", "tb:spell:0:1", BOLT, [], "At whom?"),
    (CASTER, "ada", f"tb:core:{{turn}}:1:{BOLT}", None, [], "Cracking a core"),
    (CASTER, "ada", f"tb:cast:{{turn}}:1:{BOLT}:0", 3, [1, 2, 3], "hits Orc for 5"),
    (BLAST, "gm", "tb:near:{last}", 3, [3], "Orc takes 3 from Explode"),
    (ASKED, "ada", "tb:lucks:3:0", None, PASS, "Still to test: Bo"),
    (
        NOTHING,
        "ada",
        "tb:source:1:0",
        Word("butchered-body"),
        PASS,
        "Ada tests Sanity: Butchered body",
    ),
    (VEILED, "gm", "tb:unveil:1", None, [], "Ada, as they really are"),
    (NOTHING, "ada", "tb:background:1", None, [3, 4, 1, 1], "Ada, Lonesome Monarch"),
    (undecided, "ada", "tb:choice:1:{last}", 1, [], "Ada chooses axe"),
    (NOTHING, "gm", "tb:rest:1", None, [], "A safe night"),
    (TICKED, "ada", "tb:better", None, [6, 5], "now rank 2"),
    (TICKED, "ada", "tb:advance:1", CLIMB, [6, 5], "now rank 2"),
    (NOTHING, "ada", "tb:sheet:1", None, [], "0 of 10 slots"),
    (KIT, "ada", f"tb:equip:1:{SWORD}", None, [], "Ada equips sword"),
    (KIT, "ada", "tb:gear:1:drop", None, [], "Drop: which?"),
    (KIT, "ada", "tb:handle:1:drop", ROPE, [], "Ada drops rope"),
    (KIT, "ada", "tb:handle:1:equip", SWORD, [], "Ada equips sword"),
    (ARMED, "ada", "tb:handle:1:unequip", SWORD, [], "Sword → Unarmed"),
    (KIT, "ada", "tb:handle:1:grab", ROPE, [], "Ada takes rope in hand"),
    (KIT, "ada", "tb:handle:1:use", ROPE, [], "Ada uses rope"),
    (DROPPED, "ada", "tb:handle:1:take", ROPE, [], "Ada picks up rope"),
    (KIT, "ada", "tb:handle:1:discard", ROPE, [], "Ada discards rope"),
    (steps(KIT, DECLARING), "ada", "tb:handle:1:fast", ROPE, [], "rope to the Fast slots"),
    (QUICK, "ada", "tb:handle:1:slow", ROPE, [], "rope out of the Fast slots"),
    (SORTED, "ada", "tb:handle:1:top", ROPE, [], "rope to the top of the list"),
    (BARE, "gm", "tb:bestiary:3", None, [], "Goblin: Stamina 6/6"),
    (BARE, "gm", "tb:fell:3", None, [], "Goblin: now down"),
    (NOTHING, "gm", "tb:new_screen", None, [], "Pick anyone…"),
    (ORC, "gm", "tb:screen:3:1", None, [], "Announce changes: on"),
    (ORC, "gm", "tb:screen_pick:0", 3, [], "🔴 Orc"),
    (ORC, "gm", "tb:screen_ask:3:0:heal", None, [], "Heal Orc"),
    (ORC, "gm", "tb:screen_do:3:1:hurt", "4", [], "Orc takes 4"),
    (DYING, "gm", "tb:screen_do:2:1:heal", "4", [], "Bo heals 4"),
    (ORC, "gm", "tb:screen_do:3:0:afflict", "Burning, 3 rounds", [], "Burning on Orc"),
    (ORC, "gm", "tb:screen_do:3:0:hide", None, [], "tb:screen_do:3:0:reveal"),
    (LURKER, "gm", "tb:screen_do:3:0:reveal", None, [], "Orc appears!"),
    (ORC, "gm", "tb:screen_do:3:1:fell", None, [], "Orc: now down"),
    (DYING, "gm", "tb:screen_do:2:0:raise", None, [], "Stamina 1/20"),
    (ORC, "gm", "tb:screen_do:3:1:remove", None, [], "Orc leaves the table"),
    (BLESSED, "gm", "tb:screen_end:1:1", 3, [], "Blessed ends for Ada"),
    (NOTHING, "gm", "tb:ask_paste", None, [], "Paste a stat block"),
    (NOTHING, "gm", "tb:paste", "Ghoul\nSkill 7 Stamina 12 Initiative 2", [], "Kept: Ghoul"),
    (LIBRARY, "gm", "tb:catalogue:all:0", None, [], "Your library: 2 entries"),
    (LIBRARY, "gm", "tb:empty:creatures", None, [], "Removed: 1 entry"),
    (LIBRARY, "gm", f"tb:summon:{GHOUL}", None, [], "Ghoul enters"),
    (LIBRARY, "gm", f"tb:prepared:{AMBUSH}", None, [], "Ghoul 1 and Ghoul 2"),
    (NOTHING, "gm", "tb:encumbrance", None, [], "`encumbrance` is now troika"),
    (NOTHING, "gm", "tb:preset", Word("5e"), [], "`game` is now 5e"),
]
POSTED = RELEASE_1 + RELEASE_2
CONFIRM = "tb:confirm:1400000000000000000"


def shown(seen):
    cards = [words(m) + str(m.components) for m in (seen.message, seen.public) if m]
    return str([*cards, seen.result.modal]).replace("\\'", "'")


@pytest.mark.parametrize(
    ("prepare", "who", "posted", "given", "faces", "expected"),
    POSTED,
    ids=[f"{row[2]} {row[3]}" for row in POSTED],
)
async def test_a_posted_control(party, prepare, who, posted, given, faces, expected):
    party.home = party.channel
    await prepare(party)
    party.env.backend.advance_clock(3600)  # so that a gear change gets a card of its own
    table = party.table()
    turn, fight = (table.encounter.stamp, table.encounter.id) if table.encounter else (None, None)
    custom_id = posted.format(last=table.serial, turn=turn, fight=fight, home=party.home.id)
    seen = await getattr(party, who).press(custom_id, given, faces)
    assert not seen.refusals, seen.text
    assert expected in shown(seen)


async def test_a_question_that_release_2_asked_has_lapsed(party):
    """That release kept the move in memory, so an upgrade has always lost it."""
    seen = await party.ada.press(CONFIRM)
    assert seen.refused and "lapsed" in seen.text


def test_no_released_control_is_left_out():
    declared = json.loads((RELEASED / "controls.json").read_bytes())
    assert set(declared) == {folder.name for folder in RELEASED.glob("[0-9]*")}
    pressed = {posted.split(":")[1] for posted in [CONFIRM, *(row[2] for row in POSTED)]}
    assert pressed == set().union(*declared.values())
