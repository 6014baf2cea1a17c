import copy
import json

import pytest

from engine.content.builtin import BUILT_IN
from engine.content.pack import pack_of
from engine.errors import RuleError
from engine.importing import files
from engine.importing.characters import reading
from engine.state import library as stored


def item(name, kind, *changes, **system):
    changed = [{"key": key, "mode": 2, "value": value} for key, value in changes]
    effects = [{"transfer": True, "changes": changed}] if changes else []
    return {"_id": name, "name": name, "type": kind, "system": system, "effects": effects}


def scores(*values):
    abilities = ("str", "dex", "con", "int", "wis", "cha")
    return {ability: {"value": value} for ability, value in zip(abilities, values, strict=True)}


AC = "system.attributes.ac.bonus"
FOUNDRY = {
    "name": "Ilse",
    "type": "character",
    "system": {
        "abilities": scores(16, 16, 14, 8, 10, 14) | {"wis": {"value": 10, "proficient": 1}},
        "attributes": {"ac": {"calc": "default"}, "hp": {"value": 3, "max": None}},
        "skills": {"ath": {"value": 2}},
        "traits": {"weaponProf": {"value": ["mar"]}, "dr": {"value": ["fire"]}},
    },
    "items": [
        item(
            "Paladin",
            "class",
            levels=5,
            hd={"denomination": "d10"},
            advancement=[
                {
                    "type": "HitPoints",
                    "value": {"1": "max", "2": 3, "3": "avg", "4": 10, "5": "avg"},
                },
                {
                    "type": "ScaleValue",
                    "title": "Roar",
                    "configuration": {
                        "scale": {"0": {"number": 2, "faces": 6}, "6": {"number": 3, "faces": 6}},
                    },
                },
            ],
        ),
        item(
            "Scale",
            "equipment",
            equipped=True,
            type={"value": "medium"},
            armor={"value": 14, "dex": 2, "magicalBonus": 1},
        ),
        item("Plate", "equipment", equipped=False, type={"value": "heavy"}, armor={"value": 18}),
        item("Cloak", "equipment", (AC, "+1"), equipped=True, attunement="required", attuned=True),
        item("Ring", "equipment", (AC, "+1"), equipped=True, attunement="required"),
        item("Tough", "feat", ("system.attributes.hp.bonuses.level", "2")),
        item("Alert", "feat"),
        item(
            "Roar",
            "feat",
            uses={"max": "@prof", "recovery": [{"period": "sr"}]},
            activities={
                "a": {
                    "save": {"ability": ["con"], "dc": {"calculation": "cha"}},
                    "damage": {
                        "parts": [
                            {
                                "types": ["thunder"],
                                "custom": {"enabled": True, "formula": "@scale.paladin.roar"},
                            },
                        ]
                    },
                },
            },
        ),
        item(
            "Sling",
            "weapon",
            type={"value": "simpleR"},
            damage={"base": {"number": 1, "denomination": 4, "types": ["bludgeoning"]}},
        ),
        item(
            "Maul",
            "weapon",
            equipped=True,
            type={"value": "martialM"},
            magicalBonus=1,
            damage={"base": {"number": 2, "denomination": 6, "types": ["bludgeoning"]}},
        ),
        item("Bless", "spell", level=1, method="spell", prepared=1),
        item("Aid", "spell", level=2, method="spell", prepared=0),
        item("Tasha’s Hideous Laughter", "spell", level=1, method="innate", uses={"max": 1}),
        item("Glitter", "spell", level=1, method="spell", prepared=2),
    ],
}
OLD_FOUNDRY = {
    "name": "Tam",
    "type": "character",
    "data": {
        "abilities": scores(10, 16, 12, 10, 14, 8),
        "attributes": {"ac": {"calc": "unarmoredMonk"}, "hp": {"max": 31}},
    },
    "effects": [
        {
            "origin": "Actor.x.Item.b",
            "changes": [{"key": "data.attributes.ac.bonus", "mode": 2, "value": "2"}],
        },
        {
            "duration": {"seconds": 6},
            "changes": [{"key": "data.attributes.ac.bonus", "mode": 2, "value": "5"}],
        },
    ],
    "items": [
        {"name": "Monk", "type": "class", "data": {"levels": 5, "hitDice": "d8"}},
        item("Bracers", "equipment", (AC, "2"), equipped=True, attunement=2) | {"_id": "b"},
        {
            "name": "Club",
            "type": "weapon",
            "data": {
                "weaponType": "simpleM",
                "proficient": True,
                "attackBonus": "1",
                "properties": {"two": False},
                "damage": {"parts": [["1d4 + @mod", "bludgeoning"], ["1d6", "fire"]]},
            },
        },
    ],
}


def modifier(kind, subject, value=None, **more):
    return {"type": kind, "subType": subject, "value": value, **more}


BEYOND = {
    "data": {
        "name": "Orla ",
        "baseHitPoints": 40,
        "stats": [{"id": n, "value": v} for n, v in enumerate((15, 14, 14, 13, 10, 8), 1)],
        "classes": [
            {"id": 2, "level": 3, "definition": {"name": "Wizard", "spellPrepareType": 1}},
            {"id": 1, "level": 3, "isStartingClass": True, "definition": {"name": "Barbarian"}},
        ],
        "modifiers": {
            "race": [
                modifier("bonus", "strength-score", 2),
                modifier("bonus", "hit-points-per-level", 1),
                modifier("resistance", "poison"),
                modifier("immunity", "charmed"),
            ],
            "class": [
                modifier("set", "unarmored-armor-class", statId=3),
                modifier("proficiency", "martial-weapons"),
                modifier("expertise", "sleight-of-hand"),
                modifier("proficiency", "strength-saving-throws"),
            ],
        },
        "inventory": [
            {
                "equipped": True,
                "isAttuned": True,
                "definition": {
                    "grantedModifiers": [
                        modifier("set", "strength-score", 19, requiresAttunement=True)
                    ]
                },
            },
            {
                "equipped": True,
                "definition": {
                    "grantedModifiers": [
                        modifier("bonus", "armor-class", 1, requiresAttunement=True)
                    ]
                },
            },
            {"equipped": True, "definition": {"armorTypeId": 4, "armorClass": 2}},
            {
                "equipped": True,
                "definition": {
                    "name": "Flail, +2",
                    "filterType": "Weapon",
                    "categoryId": 2,
                    "magic": True,
                    "damage": {"diceString": "1d8"},
                    "damageType": "Bludgeoning",
                    "grantedModifiers": [modifier("bonus", "magic", 2)],
                },
            },
        ],
        "actions": {
            "class": [
                {"name": "Rage (Enter)", "limitedUse": {"maxUses": 3}},
                {"name": "Omens", "limitedUse": {"statModifierUsesId": 3, "resetType": 1}},
            ]
        },
        "classSpells": [
            {
                "characterClassId": 2,
                "spells": [
                    {"prepared": True, "definition": {"name": "Melf's Acid Arrow", "level": 2}},
                    {"definition": {"name": "Sleep", "level": 1}},
                ],
            }
        ],
    }
}
IMPROVED = {
    "Name": "Pim",
    "Type": "Halfling Rogue",
    "Player": "player",
    "Challenge": "3",
    "HP": {"Value": 21},
    "AC": {"Value": 14},
    "Abilities": {"Dex": 17},
    "Saves": [{"Name": "Dex", "Modifier": 5}],
    "Traits": [{"Name": "Lucky", "Content": "Rolls a 1 again."}],
    "Actions": [
        {
            "Name": "Sling",
            "Content": "Ranged Weapon Attack: +5 to hit. Hit: 1d4 + 3 bludgeoning damage.",
        }
    ],
}
EVERY = [FOUNDRY, OLD_FOUNDRY, BEYOND, IMPROVED]


def read(tree, name=None):
    return reading.only(json.dumps(tree).encode(), name)


def actions(template):
    return {action.name: action for action in template.sheet.actions}


@pytest.mark.parametrize(
    ("tree", "ac", "hp", "weapon", "to_hit", "damage"),
    [
        (FOUNDRY, 18, 55, "Maul", 7, "2d6+4 bludgeoning"),
        (OLD_FOUNDRY, 17, 31, "Club", 7, "d6+3 bludgeoning + 1d6 fire"),
        (BEYOND, 16, 58, "Flail, +2", 9, "1d8+6 bludgeoning"),
        (IMPROVED, 14, 21, "Sling", 5, "d4+3 bludgeoning"),
    ],
)
def test_ac_hp_and_the_usual_attack_are_derived(tree, ac, hp, weapon, to_hit, damage):
    made = read(tree).template
    usual = made.sheet.actions[0]
    assert (made.game, made.ac, made.stamina) == ("5e", ac, hp)
    assert (usual.name, usual.to_hit, usual.damage) == (weapon, to_hit, damage)


def test_a_foundry_sheet_and_what_it_leaves_out():
    imported = read(FOUNDRY)
    sheet, own = imported.template.sheet, actions(imported.template)
    assert (sheet.saves, sheet.skills, sheet.attacks_per_turn) == ({"wis": 3}, {"Athletics": 9}, 2)
    assert (sheet.slots, sheet.spell_dc, sheet.spells) == ((4, 2), 13, ("Bless",))
    assert sheet.innate == {"Hideous Laughter": 1} and own["Glitter"].magic.level == 1
    assert own["Sling"].to_hit == 3 and own["Lay on Hands"].uses == 25
    roar = own["Roar"]
    assert (roar.damage, roar.save.dc, roar.uses, roar.refills) == ("2d6 thunder", 13, 3, "short")
    assert imported.template.traits.resists == ("fire",)
    assert {"not prepared: Aid", "not applied: Alert"} < set(imported.left_out)


def test_two_classes_each_bring_their_features_once():
    made = read(BEYOND).template
    sheet, own = made.sheet, actions(made)
    assert (made.name, sheet.calling, sheet.level) == ("Orla", "Barbarian 3/Wizard 3", 6)
    assert (sheet.slots, sheet.spells, sheet.spell_dc) == ((4, 2), ("Acid Arrow",), 12)
    assert (sheet.saves, sheet.skills) == ({"str": 7}, {"Sleight of Hand": 8})
    assert own["Rage"].inflicts and "Rage (Enter)" not in own and own["Omens"].uses == 2
    assert (made.traits.resists, made.traits.fifth.immune_to) == (("poison",), ("charmed",))


def test_coins():
    pouch = item("Pouch", "container", currency={"pp": 2})
    assert read(FOUNDRY | {"items": [*FOUNDRY["items"], pouch]}).template.items == ("2 pp",)
    imported = read(BEYOND["data"] | {"currencies": {"gp": 213, "ep": 1, "sp": -4, "cp": None}})
    assert imported.template.items == ("213 gp", "1 ep")
    assert "not a count that a purse can hold: sp" in imported.left_out


def test_one_of_several_is_chosen_by_name():
    backup = {"Creatures": [], "A.1": {"CurrentHP": 2, "StatBlock": IMPROVED}, "A.2": FOUNDRY}
    assert read(backup, "pim").template.traits.fifth.extras[0].damage == "2d6"
    with pytest.raises(RuleError, match="holds Pim and Ilse"):
        read(backup)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editors_encoding_changes_nothing(encoding):
    saved = json.dumps(FOUNDRY, indent=1).replace("\n", "\r\n").encode(encoding)
    assert reading.only(saved) == read(FOUNDRY)


def test_a_library_takes_them_and_exports_them_whole():
    harvest = files.read(json.dumps(EVERY).encode(), BUILT_IN)
    assert list(harvest.entries.values()) == [("characters", read(each).template) for each in EVERY]
    assert harvest.notes["not prepared: Aid"] == ["Ilse"]
    again = files.read(stored.export(pack_of(harvest.entries.values())), BUILT_IN)
    assert again.entries == harvest.entries


@pytest.mark.parametrize(
    ("data", "because"),
    [
        (b"", "no character"),
        (b"\x89PNG\x00\xff", "no character"),
        (json.dumps(FOUNDRY).encode()[:200], "no character.*cut short"),
        (json.dumps(FOUNDRY | {"type": "npc"}).encode(), "no character"),
        (json.dumps(IMPROVED | {"Player": ""}).encode(), "no character"),
        (json.dumps(IMPROVED | {"Challenge": "40"}).encode(), "level must be from 1 to 20"),
        (json.dumps(IMPROVED | {"HP": {"Value": 0}}).encode(), "maximum HP must be"),
        (json.dumps(FOUNDRY | {"items": [{}] * 2001}).encode(), "more than 2,000 entries"),
        (b" " * 5_000_001, "5 MB at most"),
    ],
    ids=range(9),
)
def test_refusals(data, because):
    with pytest.raises(RuleError, match=because):
        reading.only(data)


def places(tree, path=()):
    members = tree.items() if isinstance(tree, dict) else enumerate(tree)
    for key, value in members:
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from places(value, (*path, key))


@pytest.mark.parametrize("tree", EVERY, ids=range(len(EVERY)))
def test_any_one_odd_value_gives_a_sheet_or_a_reason(tree):
    sheets = 0
    for *path, last in places(tree):
        for odd in (None, "{x} ✨", -99_999_999, [{}]):
            place = broken = copy.deepcopy(tree)
            for key in path:
                place = place[key]
            place[last] = odd
            try:
                sheets += read(broken).template.stamina > 0
            except RuleError as error:
                assert "character" in str(error)
    assert sheets > len(list(places(tree)))


def customised(*values, feats=(), **more):
    """Her proficiency bonus is 3, and her modifiers +4, +2, +2, +1, 0 and +5."""
    own = copy.deepcopy(BEYOND["data"]) | more
    own["overrideStats"] = [{"id": 6, "value": 20}]
    own["inventory"][-1]["id"] = 77
    own["modifiers"]["feat"] = list(feats)
    own["characterValues"] = [{"typeId": t, "valueId": str(of), "value": v} for t, of, v in values]
    return read(own)


@pytest.mark.parametrize(
    ("value", "skill", "bonus"),
    [
        ((26, 14, 3), "Perception", 3),
        ((26, 2, 4), "Athletics", 10),
        ((26, 4, 1), "Sleight of Hand", None),
        ((24, 5, 2), "Stealth", 4),
        ((23, 19, 0), "Persuasion", 0),
        ((27, 17, 1), "Intimidation", 4),
    ],
)
def test_a_skill_customised_on_beyond(value, skill, bonus):
    assert customised(value).template.sheet.skills.get(skill) == bonus


def test_saves_customised_on_beyond():
    saves = customised((41, 5, 3), (39, 5, 1), (40, 5, 2), (38, 1, 9)).template.sheet.saves
    assert (saves["wis"], saves["str"]) == (6, 9)


def test_half_proficiency_in_one_abilitys_checks():
    athlete = modifier("half-proficiency-round-up", "dexterity-ability-checks")
    skills = customised(feats=[athlete]).template.sheet.skills
    assert skills == {"Acrobatics": 4, "Sleight of Hand": 8, "Stealth": 4}


@pytest.mark.parametrize(
    ("mark", "feats", "to_hit"),
    [(29, [], 10), (28, [], 9), (28, [modifier("replace-weapon-ability", "charisma-score")], 10)],
)
def test_a_hex_weapon_uses_charisma_and_a_pact_weapon_only_if_a_feature_says(mark, feats, to_hit):
    assert customised((mark, 77, True), feats=feats).template.sheet.actions[0].to_hit == to_hit


def test_an_item_that_cannot_be_equipped_works_once_attuned():
    charm = {"canEquip": False, "grantedModifiers": [modifier("bonus", "armor-class", 1)]}
    carried = [{"isAttuned": True, "definition": charm}, *BEYOND["data"]["inventory"]]
    assert read(BEYOND["data"] | {"inventory": carried}).template.ac == 17


def test_what_is_customised_and_not_read_is_named():
    left_out = customised((13, 77, 12), customDefenseAdjustments=[{"type": 2}]).left_out
    assert "not applied: a customised attack bonus and customised defences" in left_out
