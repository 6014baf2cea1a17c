"""Foundry keeps formulas, so a dnd5e monster's numbers have to be worked out."""

import pytest

from tests.support.imports import actions, imported, monster, notes

SCORES = {"str": 18, "dex": 14, "con": 16, "int": 12, "wis": 10, "cha": 20}
USUAL = ["unarmored", "armored"]


def actor(*items, key="system", attributes=None, **system):
    """Its proficiency bonus is 4."""
    own = {"hp": {"max": 60}, "ac": {"calc": "default"}, "spellcasting": "cha"}
    system = {
        "abilities": {ability: {"value": score} for ability, score in SCORES.items()},
        "attributes": own | (attributes or {}),
        "details": {"cr": 9},
    } | system
    items = [{k.replace("system", key): value for k, value in each.items()} for each in items]
    return {"name": "Bog Duke", "type": "npc", key: system, "items": items}


def item(name, text="", kind="feat", **system):
    system["description"] = {"value": text}
    return {"_id": f"id{name}", "name": name, "type": kind, "system": system}


def dice(number, sides, kind, **more):
    return {"number": number, "denomination": sides, "types": [kind], **more}


def doing(*activities):
    usual = {"activation": {"type": "action"}}
    return {f"a{n}": {"_id": f"a{n}"} | usual | each for n, each in enumerate(activities)}


def weapon(text="", kind="martialM", attack=None, parts=(), more=(), **system):
    activity = {"type": "attack", "attack": attack or {}, "damage": {"parts": list(parts)}}
    own = {"damage": {"base": dice(2, 6, "slashing")}, "type": {"value": kind}}
    return item("Axe", text, "weapon", activities=doing(activity, *more), **own | system)


def old_weapon(text="", **system):
    own = {"actionType": "mwak", "damage": {"parts": [["2d6 + @mod", "slashing"]]}}
    return item("Axe", text, "weapon", activation={"type": "action"}, **own | system)


def save(ability="dex", **damage):
    return {
        "type": "save",
        "save": {"ability": [ability], "dc": {"calculation": "con", "formula": "11"}},
        "damage": {"parts": [dice(4, 6, "fire")], "onSave": "half"} | damage,
        "target": {"template": {"type": "cone", "size": "30"}},
    }


def armour(kind, value, equipped=True):
    own = {"type": {"value": kind}, "armor": {"value": value}, "equipped": equipped}
    return item(kind, kind="equipment", **own)


@pytest.mark.parametrize(
    ("ac", "worn", "total"),
    [
        ({"calc": "default"}, [], 12),
        ({"calc": "default"}, [armour("light", 11), armour("shield", 2)], 15),
        ({"calc": "default"}, [armour("heavy", 16), armour("shield", 2, equipped=False)], 16),
        ({"calc": "natural", "flat": 15}, [armour("shield", 2)], 17),
        ({"calc": "flat", "flat": 15}, [armour("shield", 2)], 15),
        ({"calc": "custom", "formula": "10 + @abilities.cha.mod"}, [], 15),
        ({"value": 14}, [], 14),
        ({"calcs": ["natural"], "flat": 17}, [armour("shield", 2)], 19),
        ({"calcs": USUAL, "flat": 17}, [armour("heavy", 16)], 16),
        ({"calcs": USUAL, "override": 19}, [armour("shield", 2)], 19),
        ({"calcs": [*USUAL, "unarmoredBarb"]}, [armour("shield", 2)], 17),
        ({"calcs": [*USUAL, "unarmoredBarb"]}, [armour("light", 11)], 13),
        ({"calcs": [], "formulas": [{"formula": "8"}]}, [], 8),
        ({"calcs": USUAL, "formulas": [{"formula": "12 + @abilities.cha.mod"}]}, [], 17),
        ({"calcs": USUAL, "formulas": [{"formula": "20", "armored": True}]}, [], 12),
    ],
)
def test_armour_class(ac, worn, total):
    assert monster(actor(*worn, attributes={"ac": ac})).ac == total


@pytest.mark.parametrize(
    ("axe", "line"),
    [
        (weapon(), "+8: 2d6+4 slashing"),
        (weapon(kind="martialR"), "+6: 2d6+2 slashing"),
        (weapon(attack={"ability": "cha"}), "+9: 2d6+5 slashing"),
        (weapon(attack={"flat": True, "bonus": "3"}), "+3: 2d6+4 slashing"),
        (weapon(proficient=0), "+4: 2d6+4 slashing"),
        (weapon(magicalBonus=1), "+9: 2d6+5 slashing"),
        (weapon(parts=[dice(1, 4, "fire")]), "+8: 2d6+4 slashing + d4 fire"),
        (weapon(damage={"base": {"bonus": "1", "types": ["acid"]}}), "+8: 1 acid"),
        (weapon("<p>Its edge never takes damage.</p>"), "+8: 2d6+4 slashing"),
        (weapon("[[/attack extended]]. [[/damage average extended]]."), "+8: 2d6+4 slashing"),
        (
            weapon("Melee Weapon Attack: [[/attack]] to hit. Hit: [[/damage average]] damage."),
            "+8: 2d6+4 slashing",
        ),
        (
            weapon("[[/attack +2]]. Hit: [[/damage 1d8 + @abilities.dex.mod type=cold]] damage."),
            "+2: d8+2 cold",
        ),
        (
            weapon("Melee Attack: [[/attack thrown extended]]. Hit: [[/damage extended]]."),
            "+8: 2d6+4 slashing",
        ),
        (weapon(attack={"flat": True, "bonus": "@mod + 1"}), "+5: 2d6+4 slashing"),
        (old_weapon(), "+8: 2d6+4 slashing"),
        (old_weapon(actionType="rwak", attackBonus="1"), "+7: 2d6+2 slashing"),
        (old_weapon(actionType="msak"), "+9: 2d6+5 slashing"),
        (old_weapon("+5 to hit. Hit: [[/r 1d8+3]] cold damage."), "+5: d8+3 cold"),
    ],
)
@pytest.mark.parametrize("key", ["system", "data"])
def test_an_attack(axe, line, key):
    assert monster(actor(axe, key=key)).attacks == (f"Axe {line}",)


def test_the_line_for_players_after_a_secret_is_no_reminder():
    secret = "<em>Melee Weapon Attack:</em><strong>+8 to hit,</strong>, Hit: 11 (2d6 + 4) damage."
    axe = old_weapon(f'<section class="secret"><p>{secret}</p></section><p>It swings wildly.</p>')
    assert actions(monster(actor(axe)))["Axe"].note is None


@pytest.mark.parametrize(
    "text",
    [
        "",
        "<p>It belches.</p>",
        "Each creature in a 30-foot cone must make a Dexterity saving throw, taking 4d6 fire "
        "damage on a failed save, or half as much damage on a successful one.",
        "<p><em>Dexterity Saving Throw:</em> DC [[lookup @save.dc.value activity=a0]], each "
        "creature in a [[lookup @target.template.size activity=a0]]-foot Cone.</p>"
        "<p>Failure: [[/damage average]] damage.</p><p>Success: Half damage.</p>",
        "Each creature in a 30-foot cone must make a [[/save dex 15 format=long]], taking "
        "[[/damage 4d6 fire average]] damage on a failed save, or half as much damage.",
    ],
)
def test_a_save(text):
    uses = {"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]}
    duke = monster(actor(item("Belch", text, activities=doing(save()), uses=uses)))
    (belch,) = duke.sheet.actions
    assert (belch.save.ability, belch.save.dc, belch.save.half) == ("dex", 15, True)
    assert (belch.damage, belch.area, belch.recharge) == ("4d6 fire", 3, 5)


def test_a_save_beside_an_attack_is_its_rider():
    sting = save("con", onSave="none") | {"target": {}}
    (axe,) = monster(actor(weapon(more=[sting]))).sheet.actions
    (rider,) = axe.riders
    assert (rider.save.dc, rider.save.half, rider.damage) == (15, False, "4d6 fire")


def test_an_older_attacks_save_is_not_lost():
    axe = old_weapon(save={"ability": "con", "dc": 11, "scaling": "flat"})
    assert "DC 11 con" in monster(actor(axe)).sheet.actions[0].note


def test_a_save_that_the_text_lacks_is_named():
    sear = item("Sear", "The target takes 4d6 fire damage.", activities=doing(save()))
    assert "Sear: its text lacks its DC 15 save" in notes(actor(sear))


def test_a_second_use_is_an_action_or_else_is_named():
    blaze = {"type": "damage", "name": "Blaze", "damage": {"parts": [dice(3, 8, "fire")]}}
    assert actions(monster(actor(weapon(more=[blaze]))))["Blaze"].damage == "3d8 fire"
    assert "Axe: left out Blaze, with 3d8" in notes(actor(weapon("It is warm.", more=[blaze])))


@pytest.mark.parametrize("file", [{"actors": [actor()]}, {"type": "Actor", "items": [actor()]}])
def test_an_adventure_or_a_compendium(file):
    assert monster(file) == monster(actor())


def test_links_and_lookups_become_their_words():
    text = (
        "<p>The [[lookup @name lowercase]] is &amp;Reference[prone apply=false] near "
        "@UUID[Compendium.x.Item.y]{Mud}, [[/check ath 12]], [[lookup @nothing]].</p>"
    )
    file = actor(item("Odd", text))
    assert monster(file).special == "Odd: The bog duke is prone near Mud, DC 12 Athletics, …."
    assert "Odd has text that only Foundry can fill in" in notes(file)


def test_multiattack_names_an_item_by_its_id():
    text = "The [[lookup @name]] makes two [[/item .idAxe]] attacks."
    does = actions(monster(actor(item("Multiattack", text), weapon())))
    assert does["Multiattack"].sequences == (("Axe", "Axe"),)


def test_legends_and_lairs():
    def taking(name, kind, cost=1):
        activity = {"type": "utility", "activation": {"type": kind, "value": cost}}
        return item(name, "It stamps.", activities=doing(activity))

    file = actor(
        item("Legendary Actions", "It can take 3 legendary actions."),
        item("Legendary Resistance", "It succeeds."),
        item("Regional Effects", "Fog."),
        item("Spoon", kind="loot"),
        taking("Stamp", "legendary", 2),
        taking("Quake", "lair"),
        resources={"legact": {"max": 2}, "legres": {"max": 1}},
    )
    duke = monster(file)
    assert [(a.name, a.takes, a.cost) for a in duke.sheet.actions] == [("Stamp", "legendary", 2)]
    assert (duke.sheet.legendary_actions, duke.traits.fifth.legendary_resistance) == (2, 1)
    for said in ("Lair actions left out", "Regional Effects left out", "left out: Spoon"):
        assert said in notes(file)


def spell(name, level, mode="prepared", **system):
    return item(name, kind="spell", level=level, preparation={"mode": mode}, **system)


def test_spells_that_are_only_items():
    spells = spell("Fire Bolt", 0), spell("Hold Person", 2), spell("Mud Pie", 1)
    daily = spell("Sleep", 1, "innate", uses={"max": "2"})
    duke = monster(actor(*spells, daily, details={"cr": 9, "spellLevel": 3}))
    sheet = duke.sheet
    assert (sheet.spells, sheet.innate) == (("Fire Bolt", "Hold Person"), {"Sleep": 2})
    assert (sheet.slots, sheet.spell_dc, sheet.spell_attack, sheet.level) == ((4, 2), 17, 9, 3)
    assert "Mud Pie" in duke.special


def test_a_printed_list_of_spells_is_believed_and_added_to():
    text = "It casts spells (spell save DC 12):<p>1/day each: @UUID[x]{Sleep}</p>"
    file = actor(item("Spellcasting", text), spell("Sleep", 1), spell("Fire Bolt", 0))
    sheet = monster(file).sheet
    assert (sheet.spell_dc, sheet.innate, sheet.spells) == (12, {"Sleep": 1}, ("Fire Bolt",))


@pytest.mark.parametrize(
    ("written", "immune"),
    [
        ({"value": ["fire", "physical"]}, ("fire", "nonmagical")),
        (
            {"value": ["bludgeoning", "piercing", "slashing"], "bypasses": ["mgc", "sil"]},
            ("nonmagical-nonsilver",),
        ),
        ({"value": ["slashing"], "custom": "cold"}, ("slashing", "cold")),
    ],
)
def test_defences(written, immune):
    assert monster(actor(traits={"di": written})).traits.immune == immune


def test_a_character_stays_a_5e_character():
    hero = actor(item("Fighter", kind="class", levels=1)) | {"type": "character"}
    ((section, entry),) = imported(hero).entries.values()
    assert (section, entry.game, entry.stamina) == ("characters", "5e", 60)


def test_a_modules_own_way_to_work_out_ac_is_named():
    assert "“barkhide” not applied" in notes(actor(attributes={"ac": {"calcs": ["barkhide"]}}))


def effect(key, kind, value, **more):
    return {"system": {"changes": [{"key": f"system.{key}", "type": kind, "value": value}]}, **more}


def test_foundry_14_names_what_an_effect_does_and_how_long_it_lasts():
    effects = [
        effect("abilities.str.value", "upgrade", 19),
        effect("abilities.dex.value", "override", 8),
        effect("abilities.con.value", "subtract", 2),
        effect("abilities.int.value", "add", 4, duration={"value": 1, "units": "minutes"}),
    ]
    assert monster(actor() | {"effects": effects}).sheet.abilities == (19, 8, 14, 12, 10, 20)


def test_dnd5e_6_keeps_bonuses_under_rolls_and_its_effects_may_use_either_place():
    rolls = {"attack": {"bonus": "1", "mwak": {"bonus": "2"}}, "damage": {"mwak": {"bonus": "3"}}}
    effects = [
        effect("rolls.ability.save.bonus", "add", "1"),
        effect("abilities.wis.bonuses.save", "add", "2"),
        effect("abilities.wis.save.roll.bonus", "add", "4"),
        effect("skills.ste.roll.bonus", "add", "5"),
    ]
    duke = monster(actor(weapon(), rolls=rolls) | {"effects": effects})
    assert duke.attacks == ("Axe +11: 2d6+7 slashing",)
    assert (duke.sheet.saves["wis"], duke.sheet.skills) == (7, {"Stealth": 7})
