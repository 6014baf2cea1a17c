"""Every move that only a GM may make, tried by a player and then by the GM."""

import pytest

ORC, ADA, BO = {"name": "Orc"}, {"name": "Ada"}, {"name": "Bo"}

# In an encounter, with an auction running.
IN_A_FIGHT = [
    ("auction cancel", {}),
    ("auction close", {}),
    ("box", {}),
    ("combatant add", {"name": "Imp"}),
    ("combatant companion", {"name": "Wolf", "ranger": "Ada"}),
    ("combatant edit", ADA | {"initiative": 3}),
    ("combatant edit", ADA | {"slots": 12}),
    ("combatant edit", {"name": "Mule", "hidden": True}),
    ("combatant edit", {"name": "Ghoul", "dead": False}),
    ("combatant edit", ORC | {"skill": 1}),
    ("combatant edit", BO | {"skill": 1}),
    ("combatant mob", {"name": "Rats", "count": 4, "stamina": 1}),
    ("combatant remove", ORC),
    ("combatant reveal", {"name": "Lurker"}),
    ("combatant summon", {"monster": "Troll"}),
    ("screen", {}),
    ("condition add", {"target": "Bo", "name": "Hex"}),
    ("condition end", {"target": "Ada", "name": "Pyromania"}),
    ("damage", {"target": "Bo", "amount": "1"}),
    ("encounter end", {}),
    ("encounter start", {"method": "pool"}),
    ("heal", {"target": "Orc", "amount": "1"}),
    ("horror", {"source": "Ghost"}),
    ("inventory discard", {"items": "rope", "ground": True}),
    ("join", {"name": "Cy", "player": "bo"}),
    ("luck", {"who": "Bo"}),
    ("madness", {"character": "Ada"}),
    ("money", {"amount": "5", "who": "party"}),
    ("money", {"amount": "5", "character": "Bo"}),
    ("money", {"character": "Orc"}),
    ("odds", {"character": "Orc"}),
    ("status", {"pin": True}),
    ("strain", {"amount": -1, "character": "Ada"}),
    ("table export", {}),
    ("table gm", {"user": "ada"}),
    ("table import", {"file": ("table.json", b'{"format": 1}')}),
    ("table link", {"channel": "cellar"}),
    ("table reset", {}),
    ("table settings", {"enemy_cap": "on"}),
    ("undo", {}),
]
AT_PEACE = [
    ("rest", {"place": "safe"}),
    ("table unlink", {}),
    ("train", {"skill": "Climb", "character": "Ada"}),
    ("time", {"amount": "1 day"}),
]
# What the GM does first, then the control and what is chosen from it.
CONTROLS = [
    ("draw", {"faces": [7]}, "tb:pick:{turn}", 3),
    ("horror", {"source": "Ghost"}, "tb:rest_roll:{last}", None),
    ("horror", {"source": "Ghost"}, "tb:withdraw:{last}", None),
    ("status", {}, "tb:call:1:45", None),
    ("madness", {"character": "Ada", "row": "54"}, "tb:flight:{last}", 0),
    ("box", {"row": 4, "opener": "Ada"}, "tb:spring:{last}", None),
    ("cast", {"spell": "Web", "character": "Orc", "faces": [1, 2]}, "tb:near:{last}", 0),
    ("status", {}, "tb:encumbrance", None),
    ("status", {}, "tb:screen:1:0", None),
    ("status", {}, "tb:screen_do:1:0:fell", None),
    ("status", {}, "tb:reset:{last}", None),
]


@pytest.fixture
async def room_for_mischief(party):
    gm, party.cellar = party.gm, party.guild.create_text_channel("cellar")
    await gm("table gm", at=party.cellar, user=gm)
    await gm("combatant add", name="Orc")
    await gm("combatant add", name="Lurker", hidden=True)
    for name in ("Mule", "Ghoul"):
        await gm("combatant add", name=name, kind="henchman", owner=party.ada)
    await gm("combatant edit", name="Ghoul", dead=True)
    await gm("madness", character="Ada", row="Pyromania")
    await gm("inventory add", items="rope", character="Ada")
    await gm("inventory drop", items="rope", character="Ada")
    await gm("auction start", challenger="Ada", defender="Bo")
    await gm("encounter start")
    return party


async def only_the_gm(room, act):
    before = room.table()
    assert (await act(room.ada)).refused and room.table() == before
    assert not (await act(room.gm)).refusals


@pytest.mark.parametrize(("command", "options"), IN_A_FIGHT + AT_PEACE, ids=str)
async def test_a_command(room_for_mischief, command, options):
    room, given = room_for_mischief, dict(options)
    for option in given.keys() & {"player", "user", "channel"}:
        given[option] = getattr(room, given[option])
    if (command, options) in AT_PEACE:
        await room.gm("encounter end")
        await room.gm("table link", at=room.cellar, channel=room.channel)
        given["at"] = room.cellar
    await only_the_gm(room, lambda person: person(command, **given))


@pytest.mark.parametrize(("command", "options", "posted", "chosen"), CONTROLS, ids=str)
async def test_a_control(room_for_mischief, command, options, posted, chosen):
    room = room_for_mischief
    await room.gm(command, **options)
    custom_id = posted.format(last=room.table().serial, turn=room.table().fight.stamp)
    await only_the_gm(room, lambda person: person.press(custom_id, chosen))


async def test_every_command_marked_for_the_gm_is_tried_above(room):
    marked = {
        command.qualified_name
        for command in room.env.bot.tree.walk_commands()
        if command.description.startswith(("GM:", "GM or"))
    }
    marked.remove("forecast")  # it needs stats and workers, and has its own test
    assert marked <= {command for command, _ in IN_A_FIGHT + AT_PEACE}
