"""One monster in each tool's JSON, and what is particular to each tool."""

import json

import pytest

from engine.errors import RuleError
from tests.support.imports import actions, entries, imported, monster, notes

SCORES = {
    "strength": 16,
    "dexterity": 8,
    "constitution": 14,
    "intelligence": 6,
    "wisdom": 12,
    "charisma": 10,
}
SHORT = {ability[:3]: score for ability, score in SCORES.items()}
PHYSICAL = ["bludgeoning", "piercing", "slashing"]
RESISTS = "cold; bludgeoning, piercing, and slashing from nonmagical attacks"
BITE = "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 6 (2d6 - 1) piercing damage."
SPIT = (
    "Each creature in a 15-foot cone must make a DC 13 Dexterity saving throw, taking 10 (3d6) "
    "acid damage on a failed save, or half as much damage on a successful one."
)
SNAP, SLINK, HISS, DAMP = "The newt makes one bite attack.", "It hides.", "It hisses.", "It drips."


def said(name, desc, **more):
    return {"name": name, "desc": desc, **more}


def api(**changes):
    trained = {"saving-throw-con": 5, "skill-sleight-of-hand": 2}
    return {
        "name": "Newt",
        "armor_class": [{"value": 13}],
        "hit_points": 45,
        **SCORES,
        "proficiencies": [{"proficiency": {"index": k}, "value": n} for k, n in trained.items()],
        "damage_resistances": RESISTS.split("; "),
        "condition_immunities": [{"index": "prone"}],
        "special_abilities": [said("Damp", DAMP)],
        "actions": [said("Bite", BITE), said("Spit", SPIT, usage={"min_value": 5})],
        "bonus_actions": [said("Slink", SLINK, usage={"times": 2})],
        "reactions": [said("Hiss", HISS)],
        "legendary_actions": [said("Snap (Costs 2 Actions)", SNAP)],
    } | changes


def api_2024():
    return api(proficiencies=api()["proficiencies"][:1], skills="Sleight of Hand +2")


def open5e_v1(**changes):
    return (
        api(
            armor_class=13,
            proficiencies=None,
            constitution_save=5,
            strength_save=None,
            skills={"sleight_of_hand": 2},
            damage_resistances=RESISTS,
            damage_immunities="",
            condition_immunities="prone",
            actions=[said("Bite", BITE), said("Spit (Recharge 5-6)", SPIT)],
            bonus_actions=[said("Slink (2/Day)", SLINK)],
        )
        | changes
    )


def row(model, pk, fields):
    return {"model": model, "pk": pk, "fields": fields}


def open5e_v1_fixture():
    fields = {
        f"{key}_json" if isinstance(value, list | dict) else key: (
            json.dumps(value) if isinstance(value, list | dict) else value
        )
        for key, value in open5e_v1().items()
    }
    return [row("api.monster", "newt", fields | {"spells_json": "null"})]


def open5e_v2(**changes):
    def action(name, desc, order, kind="ACTION", **more):
        return said(name, desc, action_type=kind, order_in_statblock=order, **more)

    return {
        "name": "Newt",
        "armor_class": 13,
        "hit_points": 45,
        "ability_scores": SCORES,
        "saving_throws": {"constitution": 5},
        "skill_bonuses": {"sleight_of_hand": 2},
        "resistances_and_immunities": {
            "damage_resistances": [{"key": kind} for kind in ("cold", *PHYSICAL)],
            "damage_resistances_display": RESISTS,
            "condition_immunities": [{"key": "prone"}],
        },
        "traits": [said("Damp", DAMP)],
        "actions": [
            action("Spit", SPIT, 1, usage_limits={"type": "RECHARGE_ON_ROLL", "param": 5}),
            action("Bite", BITE, 0, legendary_action_cost=3),
            action("Slink", SLINK, 0, "BONUS_ACTION", uses_type="PER_DAY", uses_param=2),
            action("Hiss", HISS, 0, "REACTION"),
            action("Snap", SNAP, 0, "LEGENDARY_ACTION", legendary_action_cost=2),
        ],
    } | changes


def open5e_v2_fixture():
    creature = {
        "name": "Newt",
        "armor_class": 13,
        "hit_points": 45,
        **{f"ability_score_{ability}": score for ability, score in SCORES.items()},
        "saving_throw_constitution": 5,
        "skill_bonus_sleight_of_hand": 2,
        "damage_resistances": ["cold", *PHYSICAL],
        "nonmagical_attack_resistance": True,
        "condition_immunities": ["prone"],
    }
    return [
        row("api_v2.creatureaction", "other", said("Gore", BITE, parent="ox")),
        *(
            row("api_v2.creatureaction", each["name"], each | {"parent": "newt"})
            for each in open5e_v2()["actions"]
        ),
        row("api_v2.creature", "newt", creature),
        row("api_v2.creaturetrait", "damp", said("Damp", DAMP, parent="newt")),
    ]


def improved(**changes):
    def power(name, content, usage=""):
        return {"Name": name, "Content": content, "Usage": usage}

    return {
        "Name": "Newt",
        "HP": {"Value": 45, "Notes": "(6d10+12)"},
        "AC": {"Value": "13"},
        "Abilities": {ability.title(): score for ability, score in SHORT.items()},
        "Saves": [{"Name": "Con", "Modifier": 5}],
        "Skills": [{"Name": "Sleight of Hand", "Modifier": 2}],
        "DamageResistances": ["cold; bludgeoning", "piercing", RESISTS.rpartition(", ")[2]],
        "ConditionImmunities": ["prone"],
        "Traits": [power("Damp", DAMP)],
        "Actions": [power("Bite", BITE), power("Spit", SPIT, "Recharge 5-6")],
        "BonusActions": [power("Slink (2/Day)", SLINK, "2/Day")],
        "Reactions": [power("Hiss", HISS)],
        "LegendaryActions": [power("Snap (Costs 2 Actions)", SNAP)],
        "Player": "",
    } | changes


def entry(name, *lines):
    return {"name": name, "entries": list(lines)}


def fivetools(**changes):
    bite = (
        "{@atk mw} {@hit 6} to hit, reach 5 ft., one target. "
        "{@h}6 ({@damage 2d6 - 1}) piercing damage."
    )
    spit = SPIT.replace("DC 13", "{@dc 13}").replace("3d6", "{@b {@damage 3d6}}")
    return {
        "name": "Newt",
        "ac": [{"ac": 13, "from": ["natural armor"]}],
        "hp": {"average": 45, "formula": "6d10 + 12"},
        **SHORT,
        "save": {"con": "+5"},
        "skill": {"sleight of hand": "+2"},
        "resist": ["cold", {"resist": PHYSICAL, "note": "from nonmagical attacks"}],
        "conditionImmune": ["prone"],
        "trait": [entry("Damp", {"type": "list", "items": [DAMP]})],
        "action": [entry("Bite", bite), entry("Spit {@recharge 5}", spit)],
        "bonus": [entry("Slink (2/Day)", "It {@action Hide|PHB|hides}.")],
        "reaction": [entry("Hiss", HISS)],
        "legendary": [entry("Snap (Costs 2 Actions)", SNAP)],
    } | changes


def foundry():
    def item(name, text, takes, cost=1, **more):
        own = {"description": {"value": f"<p>{text}</p>"}, **more}
        own["activation"] = {"type": takes, "cost": cost}
        return {"name": name, "type": "feat", "system": own}

    system = {
        "abilities": {a: {"value": n, "proficient": int(a == "con")} for a, n in SHORT.items()},
        "attributes": {"ac": {"calc": "natural", "flat": 13}, "hp": {"value": 3, "max": 45}},
        "details": {"cr": 5},
        "skills": {"slt": {"value": 1}},
        "traits": {
            "dr": {"value": ["cold", *PHYSICAL], "bypasses": ["mgc"]},
            "ci": {"value": ["prone"]},
        },
    }
    items = [
        item("Damp", DAMP, ""),
        item("Bite", BITE, "action"),
        item("Spit", SPIT, "action", recharge={"value": 5}),
        item("Slink", SLINK, "bonus", uses={"max": "2", "per": "day"}),
        item("Hiss", HISS, "reaction"),
        item("Snap", SNAP, "legendary", cost=2),
    ]
    return {"_id": "a", "name": "Newt", "type": "npc", "system": system, "items": items}


FILES = {
    "5e API": api(),
    "5e API, 2024": api_2024(),
    "Open5e v1": open5e_v1(),
    "Open5e v1 response": {"count": 1, "next": None, "results": [open5e_v1()]},
    "Open5e v1 fixture": open5e_v1_fixture(),
    "Open5e v2": open5e_v2(),
    "Open5e v2 response": {"count": 1, "results": [open5e_v2()]},
    "Open5e v2 fixture": open5e_v2_fixture(),
    "Improved Initiative": improved(),
    "Improved Initiative export": {"Creatures.x1": improved(), "User.Settings": {"a": 1}},
    "Improved Initiative old export": {
        "ImprovedInitiative.Creatures": '["x1"]',
        "ImprovedInitiative.Creatures.x1": json.dumps(improved()),
    },
    "5etools": fivetools(),
    "5etools homebrew": {"_meta": {"sources": []}, "monster": [fivetools()]},
    "Foundry": foundry(),
}
SAVED = {
    "plain": lambda text: text.encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "hard spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "en dash": lambda text: text.replace(" - ", " – ").replace("5-6", "5–6").encode(),
    "minus": lambda text: text.replace(" - ", " − ").replace("5-6", "5—6").encode(),
}


def test_the_monster_as_read():
    newt = monster(api())
    sheet, does = newt.sheet, actions(newt)
    assert (newt.ac, newt.stamina, newt.attacks) == (13, 45, ("Bite +6: 2d6-1 piercing",))
    assert (sheet.abilities, sheet.saves) == (tuple(SCORES.values()), {"con": 5})
    assert (sheet.skills, sheet.legendary_actions) == ({"Sleight of Hand": 2}, 3)
    assert newt.traits.resists == ("cold", "nonmagical")
    assert newt.traits.fifth.immune_to == ("prone",)
    assert (does["Spit"].recharge, does["Spit"].save.dc, does["Slink"].uses) == (5, 13, 2)
    assert (does["Snap"].cost, does["Snap"].sequences) == (2, (("Bite",),))
    assert (does["Hiss"].takes, newt.special) == ("reaction", "Damp: It drips.")


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("kind", FILES)
def test_every_format_gives_the_same_monster_however_it_is_saved(kind, saved):
    assert monster(SAVED[saved](json.dumps(FILES[kind], indent=2))) == monster(api())


@pytest.mark.parametrize("saved", SAVED)
def test_one_entry_a_line_where_a_later_line_replaces_or_deletes(saved):
    gone = foundry() | {"_id": "b", "name": "Gone"}
    lines = [foundry() | {"name": "Old"}, gone, foundry(), {"_id": "b", "$$deleted": True}]
    text = "\n".join(map(json.dumps, lines)) + '\n\n{"name": "Cut sho\n'
    found = imported(SAVED[saved](text))
    assert entries(found) == [monster(api())]
    assert found.left_out == [("line 6", "it is not JSON, or is cut short")]


def test_lines_in_another_encoding_are_refused_and_not_garbled():
    line = json.dumps(foundry() | {"name": "Bête"}, ensure_ascii=False)
    with pytest.raises(RuleError, match="Save it as UTF-8"):
        imported(f"{line}\n{line}".encode("cp1252"))


@pytest.mark.parametrize(
    ("bad", "why"),
    [
        (open5e_v1(name="Eft", actions_json="[{"), "`actions_json` is not JSON"),
        (open5e_v2(name="Eft", armor_class="thick"), "its AC must be a number"),
        (improved(Name="Eft", HP={"Value": 0}), "its HP must be a number from 1"),
        (fivetools(name="Eft", hp={"special": "5 + your level"}), "not “5 + your level”"),
        ({"name": "Eft", "_copy": {"name": "Newt"}}, "only lists changes to Newt"),
        (foundry() | {"name": "Eft", "type": "vehicle"}, "Foundry “vehicle”"),
    ],
)
def test_a_bad_entry_is_named_and_costs_the_others_nothing(bad, why):
    found = imported([bad, api()])
    ((what, because),) = found.left_out
    assert what == "Eft" and why in because and entries(found) == [monster(api())]


def test_a_file_of_an_unknown_kind_is_told_the_kinds():
    with pytest.raises(RuleError) as refusal:
        imported({"title_of_song": "Newt"})
    for kind in ("Open5e", "Foundry dnd5e", "Improved Initiative", "5etools", "5e API"):
        assert kind in str(refusal.value)


V2_BITE = {"to_hit_mod": 6, "damage_die_count": 2, "damage_die_type": "D6", "reach": 5}


@pytest.mark.parametrize(
    "file",
    [
        open5e_v1(actions=[said("Bite", BITE, attack_bonus=6, damage_dice="2d6")]),
        open5e_v2(actions=[said("Bite", BITE, attacks=[V2_BITE])]),
    ],
)
def test_the_text_is_believed_over_the_fields_and_the_reply_says_so(file):
    assert monster(file).attacks == ("Bite +6: 2d6-1 piercing",)
    assert "where the file lists 2d6, so the text is taken" in notes(file)


def test_open5e_v2s_fields_serve_where_there_is_no_text():
    attack = V2_BITE | {"damage_bonus": 3, "damage_type": {"key": "fire"}}
    file = open5e_v2(actions=[said("Bite", "", attacks=[attack])])
    assert monster(file).attacks == ("Bite +6: 2d6+3 fire",)


@pytest.mark.parametrize("model", ["api_v2.creature", "api_v2.creatureaction"])
def test_a_part_of_a_split_fixture_is_refused(model):
    with pytest.raises(RuleError, match="splits a monster across files"):
        imported([each for each in open5e_v2_fixture() if each["model"] == model])


def test_a_fixture_without_its_traits_says_so():
    assert "its traits are not in the file" in notes(open5e_v2_fixture()[:-1])


@pytest.mark.parametrize(
    "file",
    [
        open5e_v1(legendary_desc="The newt can take two legendary actions."),
        api(legendary_actions=[said("It can take 2 legendary actions", "…"), said("Snap", SNAP)]),
        fivetools(legendaryActions=2),
        open5e_v1(legendary_desc="Legendary Action Uses: 2. It has them back on its turn."),
        api(
            legendary_actions=[
                said("", "It can take up to 2 legendary actions."),
                said("Snap", SNAP),
            ]
        ),
    ],
)
def test_how_many_legendary_actions(file):
    sheet = monster(file).sheet
    assert sheet.legendary_actions == 2
    assert [each.name for each in sheet.actions if each.takes == "legendary"] == ["Snap"]


@pytest.mark.parametrize(
    ("file", "what"),
    [
        (api(lair_actions=[said("Mud", "Mud.")]), "Lair actions"),
        (api(actions=[said("Variant: Horns", BITE)]), "Variant: Horns"),
        (open5e_v2(actions=[said("Mud", "Mud.", action_type="LAIR_ACTION")]), "Lair actions"),
        (improved(MythicActions=[{"Name": "Rise"}]), "Mythic actions"),
        (fivetools(mythic=[entry("Rise", "Up.")]), "Mythic actions"),
        (fivetools(variant=[entry("Horns", "Two.")]), "Variants"),
        (fivetools(legendaryGroup={"name": "Newt"}), "Lair actions and regional effects"),
        (fivetools(save={"con": "+2 plus PB"}), "its bonus to con"),
    ],
)
def test_what_has_no_place_is_named(file, what):
    assert f"{what} left out" in notes(file)


def test_an_export_gives_its_creatures_and_characters_and_names_the_rest():
    hero = {"CurrentHP": 3, "StatBlock": improved(Name="Ada", Player="player")}
    export = {"Creatures.a": "{", "Creatures.b": improved(), "PersistentCharacters.c": hero}
    found = imported(export | {"Spells.d": {}, "Spells.e": {}})
    assert [section for section, _ in found.entries.values()] == ["creatures", "characters"]
    assert [what for what, _ in found.left_out] == ["Creatures.a", "its spells"]


def test_homebrew_names_what_is_no_monster():
    found = imported({"monster": [fivetools()], "spell": [{"name": "Mud"}]})
    assert found.left_out == [("each spell", "only monsters are read from 5etools")]


def test_5etools_tags_of_2024():
    jab = "{@atkr r} {@hit 4}, range 30 ft. {@h}4 ({@damage 1d4 + 2}) Cold damage."
    gust = (
        "{@actSave con} {@dc 12}, one creature. {@actSaveFail} 7 ({@damage 2d6}) Cold damage, and "
        "the target has the {@condition Prone|XPHB} condition. {@actSaveSuccess} Half damage."
    )
    does = actions(monster(fivetools(action=[entry("Jab", jab), entry("Gust {@recharge}", gust)])))
    jab, gust = does["Jab"], does["Gust"]
    assert (jab.to_hit, jab.ranged, jab.damage) == (4, True, "d4+2 cold")
    assert (gust.save.dc, gust.save.half, gust.recharge, gust.damage) == (12, True, 6, "2d6 cold")
    assert gust.inflicts.conditions == ("prone",)


def test_5etools_options_in_a_nested_list_share_their_recharge():
    options = [{"type": "item", "name": name, "entry": SPIT} for name in ("Sour Spit", "Hot Spit")]
    listed = {"type": "list", "items": options}
    spits = entry("Spits {@recharge 5}", "It uses one of the following.", listed)
    does = actions(monster(fivetools(action=[spits])))
    assert does["Sour Spit"].pool == does["Hot Spit"].pool == "Spits"


def test_5etools_spellcasting():
    casting = {
        "name": "Spellcasting",
        "headerEntries": ["Its spellcasting ability is Wisdom (spell save {@dc 14})."],
        "daily": {"2e": ["{@spell sleep}"]},
        "rest": {"1": ["{@spell fly}"]},
        "spells": {
            "0": {"spells": ["{@spell fire bolt}"]},
            "2": {"slots": 3, "spells": ["{@spell hold person|phb}", "{@spell mud pie}"]},
        },
    }
    newt = monster(fivetools(spellcasting=[casting]))
    sheet = newt.sheet
    assert (sheet.spell_dc, sheet.slots, sheet.innate) == (14, (0, 3), {"Sleep": 2})
    assert sheet.spells == ("Fire Bolt", "Hold Person")
    assert "mud pie" in newt.special and "fly" in newt.special


@pytest.mark.parametrize(
    "proviso",
    [
        {"note": "while in mud"},
        {"preNote": "one of:"},
        {"resist": None, "special": "by its form: cold, fire"},
    ],
)
def test_a_5etools_defence_with_a_proviso_is_only_a_reminder(proviso):
    newt = monster(fivetools(resist=["acid", {"resist": ["cold", "fire"], **proviso}]))
    assert newt.traits.resists == ("acid",) and "cold/fire" in newt.special


@pytest.mark.parametrize(
    ("senses", "own", "skills"),
    [
        ("passive Perception 11", {"perception": 11}, {"Perception": 1}),
        ("darkvision 60 ft.", {"perception": 15, "stealth": "12"}, {"Perception": 5, "Stealth": 2}),
        ("passive Perception 23", {"perception": 13}, {"Perception": 13}),
        ("darkvision 60 ft.", {"perception": 4}, {"Perception": 4}),
    ],
)
def test_some_of_open5es_books_keep_a_passive_score_where_the_bonus_goes(senses, own, skills):
    assert monster(open5e_v1(skills=None, senses=senses, **own)).sheet.skills == skills


def test_open5e_writes_false_for_no_defences():
    assert "False" not in monster(open5e_v1(damage_immunities="False")).special


def test_the_apis_keys_as_other_apps_spell_them():
    newt = monster(
        {
            "name": "Newt",
            "hitPoints": 45,
            **SCORES,
            "savingThrows": {"constitution": 5},
            "traits": [{"name": "Damp", "description": DAMP}],
            "actions": [{"name": "Bite", "description": BITE, "attackBonus": 6}],
        }
    )
    assert (newt.attacks, newt.special) == (("Bite +6: 2d6-1 piercing",), f"Damp: {DAMP}")
    assert newt.sheet.saves == {"con": 5}


def test_a_web_page_kept_as_json():
    def html(**named):
        return "".join(f"<p><strong>{name}.</strong> {text} </p>" for name, text in named.items())

    newt = monster(
        {
            "name": "Newt",
            "Hit Points": "45 (7d8 + 14)",
            **{key.upper(): str(score) for key, score in SHORT.items()},
            "Saving Throws": "CON +5, WIS +3",
            "Traits": html(Damp=DAMP),
            "Actions": html(Bite=BITE, Spit=SPIT),
            "Legendary Actions": "<p>It can take 2 legendary actions.</p>" + html(Snap=SNAP),
        }
    )
    assert (newt.sheet.abilities, newt.sheet.saves) == ((*SHORT.values(),), {"con": 5, "wis": 3})
    assert ([*actions(newt)], newt.sheet.legendary_actions) == (["Bite", "Spit", "Snap"], 2)
    assert newt.special == f"Damp: {DAMP}"


def test_scores_that_are_not_found_are_named():
    assert "a missing ability score is 10" in notes({"name": "Newt", "hit_points": 4})


def test_improved_initiatives_editor_gives_json_with_no_name():
    ((_, why),) = imported({"HP": {"Value": 9}, "Abilities": {"Str": 10}}).left_out
    assert '`"Name": "Goblin",`' in why
