import contextlib
import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from engine.content.builtin import BUILT_IN
from engine.content.pack import NO_PACK
from engine.errors import RuleError
from engine.importing import files, stat_blocks
from engine.rules import attack, bestiary, characters, encounter, library, sanity, spells
from engine.state import library as stored
from tests.support.game import ADA, STRANGER
from tests.support.packs import EXAMPLE
from tests.support.packs import bestiary as many


def harvest(data):
    text = data if isinstance(data, str | bytes) else json.dumps(data)
    return files.read(text.encode() if isinstance(text, str) else text, BUILT_IN)


def pack(data):
    return library.take_in(NO_PACK, harvest(data)).library


def only(found):
    ((_, entry),) = found.entries.values()
    return entry


def test_the_manuals_example_comes_in_whole_and_plays(game):
    assert (harvest(EXAMPLE).left_out, harvest(EXAMPLE).notes) == ([], {})
    game.library = pack(EXAMPLE)
    game.do(STRANGER, characters.join, "Cy", 20, 8, 5, 7, background="11", dice=[2, 1, 1])
    assert (game["Cy"].weapon, len(game["Cy"].choices)) == ("Franking Iron", 1)
    game.gm(encounter.start, prepared="second", dice=[1, 1])
    assert game.names[3:] == [*(f"Dead Letter {n}" for n in range(1, 5)), "Troll"]
    assert "1/d6" in game.gm(sanity.horror, "the backlog").text
    game.library = NO_PACK  # the table has its own copies
    game.do(STRANGER, spells.cast, "return", "Dead Letter 1", dice=[1, 2, 6, 5])
    assert game["Dead Letter 1"].modifier == -2
    game.do(STRANGER, attack.attack, "Dead Letter 2", dice=[6, 5, 1, 2, 3])
    assert game["Dead Letter 2"].stamina.now == 1


def shouted(tree):
    if isinstance(tree, dict):
        inner = {k: v if k == "effects" else shouted(v) for k, v in tree.items()}
        return {f" {key.upper().replace('_', ' ')}": value for key, value in inner.items()}
    return [*map(shouted, tree)] if isinstance(tree, list) else f" {tree} "


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + EXAMPLE.replace("\n", "\r\n").encode(),
        EXAMPLE.encode("utf-16"),
        b"\xef\xbb\xbf" + json.dumps(yaml.safe_load(EXAMPLE), indent="\t").encode(),
        json.dumps(shouted(yaml.safe_load(EXAMPLE))),
        stored.export(pack(EXAMPLE)),
    ],
    ids=["bom and crlf", "utf-16", "json", "case and numbers as text", "export"],
)
def test_however_it_is_saved_it_is_the_same(data):
    assert pack(data) == pack(EXAMPLE)


def test_one_bad_entry_is_named_and_the_rest_come_in():
    found = harvest(
        "creatures:\n- {name: A, skill: 7, stamina: 9, armour: 12, colour: red}\n"
        "- {name: B, skill: lots}\n- {name: C, skill: 1, Skill: 2}\n- {skill: 3}\n- {name: a}\n"
        "vehicles: []"
    )
    assert only(found).armour == 8 and len(found.notes) == 2
    assert [what for what, _ in found.left_out] == ["B", "C", "monster 4", "a", "vehicles"]
    assert "not “lots”" in found.left_out[0][1] and "twice" in found.left_out[1][1]


def test_a_built_in_name_keeps_its_mechanics_and_its_roll(game):
    game.library = pack(
        "spells: [{name: Sleep, cost: 5}]\nbackgrounds: [{name: Burglar, skills: [9 Sneak]}]\n"
        "creatures: [{name: Goblin, skill: 1, stamina: 77}]"
    )
    assert game.library.spells[0].effects == BUILT_IN.spells.named("Sleep").effects
    game.do(ADA, characters.take_background, "Ada", "13", dice=[1, 1])
    game.gm(bestiary.summon, "goblin")
    assert (game["Ada"].skills, game["Goblin"].stamina.max) == ({"Sneak": 9}, 77)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("data", "because"),
    [
        (BOMB, "too much work"),
        ("creatures: &a [*a]", "aliases"),
        ("[" * 200_000, "nested"),
        ("a: " + "[" * 200_000, "nest"),
        ("[" * 200 + "]" * 200, "nested"),
        (b" " * 25_000_001, "25 MB"),
        (many(5001), "5,000 entries"),
        (b"\x89PNG\r\n\x1a\n\0", "not JSON or YAML"),
        ('{"creatures": [{"name": "A"', "cut short"),
        ("name,hp\nOrc,3", "nothing to import"),
        ("!!python/object/apply:os.getcwd []", "nothing to import"),
        ('{"format": 1, "combatants": []}', "/table import"),
        ('{"format": 99, "spells": []}', "newer"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_that_is_refused(data, because):
    with pytest.raises(RuleError, match=because):
        harvest(data)


def test_yaml_anchors_within_reason_work():
    orc, chief = pack(
        "creatures:\n- &o {name: A, skill: 7, stamina: 8}\n- {<<: *o, name: B}"
    ).creatures
    assert (chief.name, chief.stamina) == ("B", orc.stamina)


def thing(name, kind="gear", row=None, **system):
    attack = {f"dr{face}": str(n) for face, n in enumerate(row or range(7), 1)}
    return {
        "name": name,
        "type": kind,
        "system": {"attack": attack, "canAttack": bool(row)} | system,
    }


def test_a_foundry_monster(game):
    system = {
        "initiativeTokens": "3",
        "stamina": {"value": 2, "max": 28},
        "skill": {"value": "11"},
        "armour": 5,
        "mienOptions": {"0": {"description": "Wet"}, "1": {"description": ""}},
        "special": "<p>It <b>hums</b>&nbsp;&amp; waits.</p><p>@everyone</p><script>x</script>",
        "notes": "Long. " * 500,
    }
    name = "".join(letter + "\u0301\u0316\u0334\u0353" * 5 for letter in "Moth")
    teeth = thing("Teeth", row=[9, 9, 9, 9, 9, 9, 40], armourIgnored=1)
    game.library = pack([{"name": name, "type": "npc", "system": system, "items": [teeth]}])
    game.gm(bestiary.summon, "moth", dice=[1])
    moth = game["Moth"]
    assert (moth.stamina.max, moth.skill, moth.armour, moth.mien) == (28, 11, 5, "Wet")
    assert moth.special == "It hums & waits. @everyone"
    game.gm(attack.attack, "Ada", character="Moth", dice=[5, 6, 1, 2, 1])
    assert game["Ada"].stamina.now == 11


@pytest.mark.parametrize("kind", ["npc-complex", "henchmen"])
def test_foundrys_other_kinds_of_monster(kind):
    system = {"skill": {"value": 6}, "stamina": {"max": 9}, "mien": "Glum"}
    kit = [thing("Hod", row=[1, 2, 3, 4, 5, 6, 7]), thing("Masonry", "skill", rank=2)]
    (mason,) = pack({"name": "Mason", "type": kind, "system": system, "items": kit}).creatures
    assert (mason.skill, mason.stamina, mason.mien) == (6, 9, ("Glum",))
    assert mason.natural[0].weapon.damage[-1] == 7 and mason.skills


@pytest.mark.parametrize("kind", ["background", "character"])
def test_a_foundry_background_or_character(game, kind):
    system = {"skill": {"value": 6}, "stamina": {"max": 19}, "luck": {"max": 9}, "monies": "7"}
    kit = [
        thing("Hod", row=[1, 2, 3, 4, 5, 6, 7], inventorySlots=2),
        thing("Apron", armourProvided=1, equipped=True),
        thing("Firebolt", "spell", rank=2),
        thing("Mortar", "spell", row=[1] * 7, rank=1, castingCost="3"),
        thing("Masonry", "skill", rank="4"),
    ]
    actor = {"name": "45 Bricklayer", "type": kind, "system": system, "items": kit}
    game.library = pack(actor)
    how = {"saved": game.library.characters[0]} if kind == "character" else {"background": "45"}
    game.do(STRANGER, characters.join, "Cy", 19, 9, 6, 7, **how)
    cy = game["Cy"]
    assert cy.skills == {"Masonry": 4, "Fire Bolt": 2, "Mortar": 1} and cy.grimoire[0].cost == 3
    assert [i.label for i in cy.items] == [
        "Hod (2)",
        "Apron",
        "silver pence (0) x7",
    ] and cy.armour == 1
    assert pack(stored.export(game.library)) == game.library


def test_5e_api_monsters():
    bite = [{"damage_dice": "1d6+2", "damage_type": {"index": "piercing"}}]
    spear = [{"choose": 1, "from": {"options": [{"damage_dice": "1d6"}, {"damage_dice": "1d8"}]}}]
    actions = [
        {"name": "Multiattack", "desc": "Two bites."},
        {"name": "Bite", "attack_bonus": "4", "damage": [*bite, {"damage_dice": "2d6", "dc": {}}]},
        {"name": "Spear", "attack_bonus": 3, "damage": spear},
    ]
    newt = {"name": "Newt", "armor_class": [{"value": 12}], "hit_points": 9, "actions": actions}
    found = harvest([newt, {"name": "Eft", "hit_points": "many"}, 7])
    assert only(found).attacks == ("Bite +4: d6+2 piercing", "Spear +3: d6")
    assert (only(found).ac, only(found).sheet.actions[0].sequences) == (12, (("Bite", "Bite"),))
    assert len(found.left_out) == 2


@pytest.mark.parametrize(
    "pasted",
    [
        "Bog Clerk\nSkill 7\nStamina 12\nInitiative 3\nArmour 1\nDamage as Small Beast\nMien\n"
        "1 Damp\n2 Curt\n3 Lost\n4 Sly\n5 Sad\n6 Late\nIt files things.\nSpecial\nCosts 2 Stamina.",
        "\ufeff## **BOG CLERK**\r\n**SKILL:** 7 | **STAMINA:** 12 | **INIT:** 3 | **ARMOR:** "
        "Light\r\n"
        "Damage: as small beast\r\nMien: Damp, Curt, Lost, Sly, Sad, Late\r\nSpecial: Costs 2 "
        "Stamina.",
        "Bog Clerk 7/12/3, Armour 1, damage as Small Beast. MIEN 1. Damp 2. Curt 3. Lost 4. Sly "
        "5. Sad 6. Late SPECIAL Costs 2 Stamina.",
    ],
)
def test_a_troika_stat_block(pasted):
    clerk = only(stat_blocks.read(pasted, BUILT_IN))
    assert (clerk.skill, clerk.stamina, clerk.initiative, clerk.armour) == (7, 12, 3, 1)
    assert (clerk.name, clerk.weapon, clerk.special) == (
        "Bog Clerk",
        "Small Beast",
        "Costs 2 Stamina.",
    )
    assert clerk.mien == ("Damp", "Curt", "Lost", "Sly", "Sad", "Late")


@pytest.mark.parametrize(
    "pasted",
    [
        "Newt\nSmall beast, unaligned\nArmor Class 13 (hide)\nHit Points 22 (4d8 + 4)\nSlick. It "
        "regains 3 hit points.\nActions\nBite. Melee Weapon Attack: +4 to hit, reach 5 ft., one\n"
        "target. Hit: 6 (1d8 + 2) piercing damage plus 3 (1d6) acid damage.",
        "> ## Newt\r\n> - **AC** 13\r\n> - **HP** 22 (4d8+4)\r\n> ***Slick.*** It regains 3 hit "
        "points.\r\n"
        "> ***Bite.*** *Melee Attack Roll:* +4, reach 5 ft. *Hit:* 6 (1d8 + 2) piercing damage "
        "plus "
        "3 (1d6) acid damage, plus 2 (1d4) cold damage if it is raining.",
    ],
)
def test_a_5e_stat_block(pasted):
    newt = only(stat_blocks.read(pasted, BUILT_IN))
    assert (newt.name, newt.game, newt.ac, newt.stamina) == ("Newt", "5e", 13, 22)
    assert newt.attacks == ("Bite +4: d8+2 piercing + d6 acid",) and "Slick" in newt.special


@pytest.mark.parametrize(
    ("pasted", "because"),
    [
        ("Imp Skill 5", "no number for Stamina"),
        ("Imp Skill 5 Stamina 2d6", "not “2d6”"),
        ("Skill 5 Stamina 6", "starts with a name"),
        ("Imp Skill 5 Stamina 6\nOrc Skill 7 Stamina 8", "twice"),
        ("Imp\nAC 5\nHP 6\nOrc\nAC 7\nHP 8", "twice"),
        ("Dear diary", "no Skill and Stamina"),
    ],
)
def test_a_stat_block_that_would_be_misread(pasted, because):
    with pytest.raises(RuleError, match=because):
        stat_blocks.read(pasted, BUILT_IN)


KEYS = "name type system items attack skill stamina mien damage skills actions hit_points from max"
TREES = st.recursive(
    st.sampled_from(["npc", "character", "7", "", "x (", None, True, 2.5]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner)
    ),
)


@given(TREES, st.sampled_from(["creatures", "backgrounds", "spells", "weapons", "encounters"]))
def test_any_shape_is_read_or_refused(tree, section):
    entry = {"name": "A"} | tree if isinstance(tree, dict) else tree
    for data in (entry, {section: [entry]}):
        with contextlib.suppress(RuleError):
            assert not harvest(data).faults
            assert stored.load(stored.seal(kept := pack(data))).entries() == kept.entries()
