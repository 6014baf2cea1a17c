"""The reader of 5e rules text, on monsters that are made up for it."""

import contextlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.content.actions import Action, Lasting, Rider, Save
from engine.content.builtin import BUILT_IN
from engine.content.effects import Effects
from engine.content.fifth import Extra, FifthEffects
from engine.errors import RuleError
from engine.importing import stat_blocks
from engine.importing.harvest import validated
from engine.importing.rules_text import monsters
from engine.importing.rules_text.source import Passage, StatBlock

HIT = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage"
NIP = Action("Nip", to_hit=4, damage="d6+2 piercing")
CON_12 = Save("con", 12)


def read(**parts):
    listed = {k: [Passage(*p) for p in v.items()] for k, v in parts.items() if isinstance(v, dict)}
    return monsters.read(StatBlock("Bog Newt", 12, 20, **parts | listed))


def one(text, heading="Nip"):
    (action,) = read(actions={heading: text}).template.sheet.actions
    return action


def fifth(**effects):
    return Effects(fifth=FifthEffects(**effects))


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        (f"{HIT}.", {}),
        ("Melee Attack Roll: +4, reach 5 ft. 5 (1d6 + 2) Piercing damage.", {}),
        ("melee weapon attack +4 to hit,reach 5ft.,one target.hit:5(1d6+2)piercing", {}),
        (f"{HIT}, or 6 (1d8 + 2) piercing damage if used with two hands.", {}),
        (
            f"{HIT}, or 6 (1d8 + 2) piercing damage in two hands, plus 3 (1d6) cold damage.",
            {"damage": "d6+2 piercing + d6 cold"},
        ),
        (
            "Ranged Spell Attack: −1 to hit, range 30 ft., one target. Hit: 1 fire damage.",
            {"to_hit": -1, "damage": "1 fire", "ranged": True, "magical": True},
        ),
        (
            f"{HIT} plus 2 (1d4) cold damage if it is raining.",
            {"riders": (Rider(damage="d4 cold", only_if="it is raining"),)},
        ),
        (
            f"{HIT}. When the target is dry, it takes 2 (1d4) acid damage.",
            {"riders": (Rider(damage="d4 acid", only_if="the target is dry"),)},
        ),
        (
            f"{HIT}, and the target must make a DC 12 Constitution save, taking 7 (2d6) poison "
            "damage on a failed save, or half as much damage on a success.",
            {"riders": (Rider(Save("con", 12, half=True), "2d6 poison"),)},
        ),
        (
            f"{HIT}. The target must succeed on a DC 12 Constitution save or be blinded for 2 "
            "hours. It can repeat the save at the end of each of its turns.",
            {
                "riders": (
                    Rider(CON_12, None, Lasting(("blinded",), lasts="2 hours", repeat_save=True)),
                )
            },
        ),
        (
            f"{HIT}, and the target is grappled (escape DC 11). Until the grapple ends, it is "
            "restrained and takes 2 (1d4) acid damage at the start of each of its turns.",
            {"inflicts": Lasting(("grappled", "restrained"), fifth(hurts="d4 acid"), escape_dc=11)},
        ),
        (
            f"{HIT}, and the target has the Poisoned condition until the start of the newt's next "
            "turn.",
            {
                "inflicts": Lasting(
                    ("poisoned",), lasts="until the start of your next turn", on_users_turns=True
                )
            },
        ),
    ],
)
def test_an_attack(text, changes):
    assert one(text) == replace(NIP, **changes)


@pytest.mark.parametrize(
    "more",
    [
        "The target smells of pond.",
        "The target takes 3 (1d6) acid damage every hour.",
        "A creature that eats the newt is poisoned.",
        "The target can't be frightened.",
        "If the newt is hurt, the newt must succeed on a DC 9 Wisdom save or be stunned.",
    ],
)
def test_what_is_not_understood_is_a_reminder_and_changes_nothing(more):
    reading = read(actions={"Nip": f"{HIT}. {more}"})
    assert reading.template.sheet.actions == (replace(NIP, note=more),)
    assert reading.parts == [("Nip", "partly applied")]


def test_the_dice_are_believed_over_their_average():
    reading = read(actions={"Nip": HIT.replace("5 (", "9 (")})
    assert reading.template.sheet.actions == (NIP,)
    assert reading.notes == ["Nip: 9 is not the average of d6+2, so the dice are taken"]


def test_a_formats_own_numbers_yield_to_the_text_and_stand_in_for_none():
    stated = "+7 to hit. Hit: 1d6 piercing damage"
    reading = read(actions=[Passage("Nip", HIT, stated), Passage("Kick", "", stated)])
    assert reading.template.attacks == ("Nip +4: d6+2 piercing", "Kick +7: d6 piercing")
    assert len(reading.notes) == 2 and all("text is taken" in note for note in reading.notes)


@pytest.mark.parametrize(
    ("shape", "caught"),
    [
        ("in a 15-foot cone", 2),
        ("in a 20 ft. cube", 4),
        ("in a 20-foot-radius sphere", 4),
        ("in a 10-foot line", 1),
        ("in a 90-foot-long, 5-foot-wide Line", 3),
        ("within 10 feet of it", 2),
    ],
)
def test_an_area_in_either_layout(shape, caught):
    old = (
        f"Each creature {shape} must make a DC 13 Dexterity save, taking 7 (2d6) cold damage on a "
        "failed save, or half as much damage on a success."
    )
    new = (
        f"Dexterity Saving Throw: DC 13, each creature {shape}. Failure: 7 (2d6) Cold damage. "
        "Success: Half damage."
    )
    for text in (old, new):
        found = replace(one(text, "Sleet"), note=None)
        assert found == Action("Sleet", damage="2d6 cold", save=Save("dex", 13, True), area=caught)


@pytest.mark.parametrize(
    ("heading", "changes"),
    [
        ("Nip (Recharge 5–6)", {"recharge": 5}),
        ("Nip (3/Day)", {"uses": 3}),
        ("Nip (Recharges after a Short or Long Rest)", {"uses": 1, "refills": "short"}),
        ("Nip (Costs 2 Actions)", {"cost": 2}),
        ("Nip (Wet Only) (1/day)", {"name": "Nip (Wet Only)", "uses": 1}),
        ("Long sword +3, frost", {"name": "Long sword +3, frost"}),
    ],
)
def test_a_heading(heading, changes):
    assert one(HIT, heading) == replace(NIP, **changes)


def test_options_share_one_recharge_however_they_are_printed():
    offer = "It picks one of the following."
    hot = "Each creature in a 30-foot cone must make a DC 12 Con save or take 4 fire damage."
    dull = "Each creature in a 30-foot cone must make a DC 12 Con save or be stunned."
    heading = "Breath Tricks (Recharge 6)"
    joined = {heading: f"{offer}\nHot Breath. {hot}\nDull Breath. {dull}"}
    shared = {"save": CON_12, "area": 3, "recharge": 6, "pool": "Breath Tricks"}
    for actions in (joined, {heading: offer, "Hot Breath": hot, "Dull Breath": dull}):
        assert read(actions=actions).template.sheet.actions == (
            Action("Hot Breath", damage="4 fire", **shared),
            Action("Dull Breath", inflicts=Lasting(("stunned",)), **shared),
        )


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("It makes three attacks: one with its nip and two with its claws.", "Nip Claw Claw"),
        ("It can use its Croak. It then makes two Nip attacks.", "Croak Nip Nip"),
        ("It makes two claw attacks or uses Spit twice.", "Claw Claw|Spit Spit"),
        ("It makes one nip attack and one with its claw or spit.", "Nip Claw|Nip Spit"),
        ("It makes two melee attacks.", "Nip Nip|Claw Claw"),
        ("Two claws. It can use Spit in place of one claw.", "Claw Claw|Claw Spit"),
        ("Two claws. It can replace one attack with a use of Croak.", "Claw Claw|Claw Croak"),
        ("It makes two attacks, using Nip and Spit in any combination.", "Nip Nip|Spit Spit"),
        ("It makes two attacks: one with its nip and one with its trombone.", ""),
        ("The claw newt makes two claw attacks.", "Claw Claw"),
        ("It makes two Nip, Claw, or Spit attacks.", "Nip Nip|Claw Claw|Spit Spit"),
        ("It makes two Nip attacks or a Claw attack and a Spit attack.", "Nip Nip|Claw Spit"),
        ("The newt can Croak. The newt then makes two Nip attacks.", "Croak Nip Nip"),
        ("Spit makes two Nip attacks.", "Nip Nip"),
        ("It attacks once with its nip and twice with its claws.", "Nip Claw Claw"),
        ("It makes two attacks using Nip, Spit, or a combination of them.", "Nip Nip|Spit Spit"),
        ("It makes two Nip attacks, two Spit attacks, or a combination.", "Nip Nip|Spit Spit"),
        ("Two nips. It can replace one with Spit or Croak.", "Nip Nip|Nip Spit|Nip Croak"),
    ],
)
def test_a_multiattack(text, ways):
    spit = HIT.replace("Melee", "Ranged")
    actions = {"Multiattack": text, "Nip": HIT, "Claw": HIT, "Spit": spit, "Croak": "Loud."}
    multiattack = read(actions=actions).template.sheet.actions[0]
    assert "|".join(map(" ".join, multiattack.sequences)) == ways
    assert multiattack.note == (None if ways else text)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("It makes two Nip or Trombone attacks.", "It makes two Nip or Trombone attacks."),
        ("It makes two Nip attacks. It can Croak after either.", "It can Croak after either."),
        ("It makes two attacks with its nip. The last attack is weak.", "The last attack is weak."),
    ],
)
def test_the_part_of_a_multiattack_that_is_unclear_is_a_reminder(text, note):
    actions = {"Multiattack": text, "Nip": HIT, "Croak": "Loud.", "Dodge Attack": "Ducks."}
    multiattack = read(actions=actions).template.sheet.actions[0]
    assert (multiattack.sequences, multiattack.note) == ((("Nip", "Nip"),), note)


def test_legendary_actions_reactions_and_twins_have_names_of_their_own():
    sheet = read(
        actions=[Passage("Nip", HIT), Passage("Nip", HIT)],
        reactions={"Duck": "The newt adds 2 to its AC against one attack."},
        legendary_actions={"Nip (Costs 2 Actions)": "The newt makes a nip attack."},
    ).template.sheet
    _, twin, duck, legendary = sheet.actions
    assert twin == replace(NIP, name="Nip (2)") and sheet.legendary_actions == 3
    assert (duck.takes, duck.reach, duck.inflicts.effects.fifth.ac) == ("reaction", "self", 2)
    assert legendary == Action("Nip (legendary)", sequences=(("Nip",),), takes="legendary", cost=2)


def test_spellcasting():
    template = read(
        traits={
            "Spellcasting": "A 3rd-level spellcaster (spell save DC 13). Cantrips (at will): "
            "light 1st level (4 slots): sleep*, shield 2nd level (2 slots): Melf's acid arrow, hop"
        },
        actions={"Spellcasting": "At Will: Fog Cloud (wet only) 2/Day Each: Fly, Blur"},
    ).template
    sheet = template.sheet
    assert sheet.spells == ("Light", "Sleep", "Shield", "Acid Arrow") and sheet.slots == (4, 2)
    assert sheet.innate == {"Fog Cloud": 0, "Fly": 2, "Blur": 2}
    assert (sheet.level, sheet.spell_dc, sheet.spell_attack) == (3, 13, 5)
    assert template.special == "Spellcasting: Also casts hop." and not sheet.actions


def test_traits_and_defences_are_each_accounted_for():
    reading = read(
        resistances="cold, acid; bludgeoning, piercing, and slashing from nonmagical attacks that "
        "aren't silvered",
        immunities="Poison; Poisoned, Prone",
        vulnerabilities="piercing from herons",
        traits={
            "Pack Tactics": "",
            "Magic Resistance": "",
            "Legendary Resistance (2/Day)": "",
            "Sneak Attack (1/Turn)": "An extra 7 (2d6) damage.",
            "Regeneration": "It regains 5 hit points at the start of its turn. If the newt takes "
            "fire damage, this trait doesn't work. It dies only if it starts its turn with 0 HP.",
            "Slimy": "Hard to hold.",
        },
    )
    applied = fifth(
        immune_to=("poisoned", "prone"),
        pack_tactics=True,
        advantage=("magic_save",),
        legendary_resistance=2,
        extras=(Extra("Sneak Attack", "2d6", "opening", once_a_turn=True),),
        regains=5,
        regains_unless=("fire",),
    )
    resists = ("nonmagical-nonsilver", "cold", "acid")
    assert set(reading.template.traits.resists) == set(resists)
    assert replace(reading.template.traits, resists=()) == replace(
        applied, immune=("poison",), rises_unless=("fire",)
    )
    assert reading.template.special == "Vulnerable: piercing from herons Slimy: Hard to hold."
    assert [fate for _, fate in reading.parts] == ["reminder", *["applied"] * 7, "reminder"]


def test_actions_past_the_limit_are_named_as_left_out():
    reading = read(actions={f"Nip {n}": HIT for n in range(81)})
    assert reading.parts[0] == ("Nip 80", "left out") and len(reading.parts) == 81
    assert "Nip 80 left out" in reading.notes[0]


def test_what_play_has_no_place_for_is_named_once_as_left_out():
    reading = read(asides=[Passage("Lair actions", "Mud."), Passage("Lair actions", "Fog.")])
    assert reading.parts == [("Lair actions", "left out")]
    assert reading.notes == ["Lair actions left out, as the bot has no place for it"]


OLD_LAYOUT = f"""Bog Newt
Small beast, unaligned
Armor Class 13 (hide)
Hit Points 1,050 (100d10 + 500)
Speed 30 ft.
STR DEX CON INT WIS CHA
8 (−1) 14 (+2) 20 (+5) 3 (−4) 10 (+0) 6 (−2)
Saving Throws Dex +4
Skills Sleight of Hand +4
Damage Resistances cold
Condition Immunities prone
Challenge 1 (200 XP)
Pack Tactics. It gangs up.
Actions
Multiattack. The newt makes two
Nip attacks.
Nip. {HIT}.
Web (Recharge 5-6). Ranged Weapon Attack: +5 to hit, range 30 ft., one
target. Hit: The target is restrained.
Legendary Actions
The newt can take 2 legendary actions.
Snap. The newt makes one nip attack."""
NEW_LAYOUT = """Bog Newt
Small Beast, Unaligned
AC 13 Initiative +2 (12)
HP 1050 (100d10 + 500)
MOD SAVE MOD SAVE MOD SAVE
Str 8 −1 −1 Dex 14 +2 +4 Con 20 +5 +5
Int 3 −4 −4 Wis 10 +0 +0 Cha 6 −2 −2
Skills Sleight of Hand +4
Resistances Cold
Immunities Prone
CR 1 (XP 200; PB +2)
Traits
Pack Tactics. It gangs up.
Actions
Multiattack. The newt makes two Nip attacks.
Nip. Melee Attack Roll: +4, reach 5 ft. 5 (1d6 + 2) Piercing damage.
Web (Recharge 5–6). Ranged Attack Roll: +5, range 30 ft. Hit: The target has the Restrained
condition.
Legendary Actions
Legendary Action Uses: 2.
Snap. The newt makes one Nip attack."""


@pytest.mark.parametrize("pasted", [OLD_LAYOUT, NEW_LAYOUT, OLD_LAYOUT.replace("\n", " ")])
def test_a_pasted_block_is_read_whole(pasted):
    ((_, newt),) = stat_blocks.read(pasted, BUILT_IN).entries.values()
    assert (newt.name, newt.ac, newt.stamina, newt.special) == ("Bog Newt", 13, 1050, None)
    assert newt.traits == replace(fifth(immune_to=("prone",), pack_tactics=True), resists=("cold",))
    sheet = newt.sheet
    assert sheet.abilities == (8, 14, 20, 3, 10, 6) and sheet.saves["dex"] == 4
    assert sheet.skills == {"Sleight of Hand": 4} and sheet.legendary_actions == 2
    assert sheet.actions == (
        Action("Multiattack", sequences=(("Nip", "Nip"),)),
        NIP,
        Action("Web", to_hit=5, ranged=True, inflicts=Lasting(("restrained",)), recharge=5),
        Action("Snap", sequences=(("Nip",),), takes="legendary"),
    )


PIECES = st.lists(
    st.sampled_from(
        [
            *OLD_LAYOUT.splitlines(),
            *NEW_LAYOUT.splitlines(),
            *["DC 12 Con save", "for 0 days", "9 (999d9999) fire damage", "or", "If so,", "(", "."],
            *["is stunned", "in place of", "twice", "1d4", "At will:", "The target", "\n", "²"],
        ]
    ),
    max_size=12,
).map(" ".join)


@given(PIECES, PIECES, st.sampled_from(["Multiattack", "Spellcasting", "Regeneration", "("]))
def test_any_text_makes_a_valid_monster(text, other, heading):
    passages = [Passage(heading, text), Passage(other, other), Passage("Nip", f"{HIT} {text}")]
    block = StatBlock("Newt", traits=passages, actions=passages, immunities=text)
    assert validated("creatures", monsters.values(block, [])).sheet.actions
    with contextlib.suppress(RuleError):
        stat_blocks.read(f"Newt\nAC 3\nHP 4\n{text}\n{other}", BUILT_IN)
