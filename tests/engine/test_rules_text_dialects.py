"""Ways that other publishers and homebrewers word an action, on a monster that is made up."""

from dataclasses import replace

import pytest

from engine.content.actions import Action, Lasting, Rider, Save
from engine.content.builtin import BUILT_IN
from engine.importing import stat_blocks
from engine.importing.rules_text import monsters
from engine.importing.rules_text.source import Passage, StatBlock

ROLL = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit:"
HIT = f"{ROLL} 5 (1d6 + 2) piercing damage"
NIP = Action("Nip", to_hit=4, damage="d6+2 piercing")
ALL = "Each creature in a 20-foot cone"
ASKED = f"{ALL} must make a DC 13 Dexterity saving throw."
COLD = "7 (2d6) cold damage"
SLEET = Action("Nip", damage="2d6 cold", save=Save("dex", 13, half=True), area=2)
PRONE = Lasting(("prone",))


def read(**parts):
    return monsters.read(StatBlock("Bog Newt", 12, 20, **parts))


def one(text, heading="Nip"):
    (action,) = read(actions=[Passage(heading, text)]).template.sheet.actions
    return action


def pasted(*lines):
    text = "\n".join(["Bog Newt", "Armor Class 12", "Hit Points 20", "Actions", *lines])
    ((_, newt),) = stat_blocks.read(text, BUILT_IN).entries.values()
    return newt.sheet.actions


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        (
            f"Long sword +3, frost. {HIT.replace('+4', '+7')}.",
            {"name": "Long sword +3, frost", "to_hit": 7},
        ),
        (
            f"Web (Recharge 5-6). {HIT.replace('Melee', 'Ranged').replace('+4', '+5')}.",
            {"name": "Web", "to_hit": 5, "ranged": True, "recharge": 5},
        ),
        (f"Nip. {HIT} plus 7 (2d6) fire damage.", {"damage": "d6+2 piercing + 2d6 fire"}),
        (f"Nip. {HIT.replace('Weapon Attack', 'Attack Weapon')}.", {}),
        (f"Nip. {HIT.replace('5 (', '9 (')}.", {}),
        ("Nip. Melee Attack Roll: +4, reach 5 ft. 5 (1d6 + 2) Piercing damage.", {}),
    ],
)
def test_a_pasted_attack(line, changes):
    assert pasted(line) == (replace(NIP, **changes),)


def test_two_pasted_attacks_with_one_name_are_both_kept():
    twin = replace(NIP, name="Nip (2)", to_hit=6)
    assert pasted(f"Nip. {HIT}.", f"Nip. {HIT.replace('+4', '+6')}.") == (NIP, twin)


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Melee Weapon Attack: +4 to hit, 5 ft., one target, 5 (1d6+2) fire.", "d6+2 fire"),
        (HIT.replace("Weapon Attack", "Attack Weapon"), "d6+2 piercing"),
        (f"{HIT} + 2 (1d4) cold and 2 (1d4) acid.", "d6+2 piercing + d4 cold + d4 acid"),
        (f"{ROLL} 5 (1d6 + 2) damage plus {COLD}.", "2d6 cold + d6+2"),
        (f"{ROLL} 5 (1d6 + 2) plus {COLD}.", "2d6 cold + d6+2"),
        (f"{ROLL} 10 (1d6 + 2 plus 1d8) acid damage.", "d6+2+d8 acid"),
        (f"{ROLL} 13 (3d6 + 3 necrotic damage).", "3d6+3 necrotic"),
        (f"{ROLL} 13 (3d6 + 3 necrotic) damage.", "3d6+3 necrotic"),
        (f"{HIT} plus 7 (2d6 fire damage).", "d6+2 piercing + 2d6 fire"),
        (f"{ROLL} 7 (2d6) fire, acid, or cold damage.", "2d6 fire"),
        (f"{HIT} (or 9 (2d6 + 2) piercing damage if big) plus {COLD}.", "d6+2 piercing + 2d6 cold"),
    ],
)
def test_an_attacks_damage(text, damage):
    assert replace(one(text), note=None) == replace(NIP, damage=damage)


@pytest.mark.parametrize(
    "text",
    [
        f"{ALL} takes {COLD}, or half damage with a successful DC 13 Dexterity saving throw.",
        f"{ALL} takes {COLD}; a successful DC 13 Dexterity save reduces damage by half.",
        f"{ALL} takes {COLD}. A successful DC 13 Dexterity saving throw halves the damage.",
        f"{ALL}: 7 (2d6) cold (DC 13 Dex half).",
        f"{ALL} must make a DC 13 Dex save (hard if wet), taking {COLD}, or half on a success.",
        f"{ASKED} A creature takes {COLD} on a failed save, or half as much damage on a success.",
        f"{ASKED} The creature takes {COLD} on a failure or half on a success.",
        f"{ASKED} It takes 7 (2d6 cold damage) on a failure, or half on a success.",
        f"{ASKED} It takes {COLD}, or half if it succeeds.",
        f"{ASKED} On a failure, it takes {COLD}, or half damage if the save is successful.",
        f"{ASKED} On failed save, it takes {COLD}. On a success, it takes half damage.",
        f"The newt forces each creature in a 20-foot cone to make a DC 13 Dex save. It takes "
        f"{COLD} on a failure, or half damage on a success.",
    ],
)
def test_a_save_for_half(text):
    assert replace(one(text), note=None) == SLEET


@pytest.mark.parametrize(
    ("more", "rider"),
    [
        (f" plus {COLD} (DC 12 Con half).", Rider(Save("con", 12, half=True), "2d6 cold")),
        (f" and {COLD} unless it makes a DC 12 Con save.", Rider(Save("con", 12), "2d6 cold")),
        (f", plus {COLD} to undead.", Rider(damage="2d6 cold", only_if="to undead")),
        (
            ". It must make a successful DC 12 Str save or fall prone.",
            Rider(Save("str", 12), inflicts=PRONE),
        ),
        (
            ". The target: blinded 1 min (DC 12 Con negates). It can re-save at end of each of its "
            "turns.",
            Rider(Save("con", 12), None, Lasting(("blinded",), lasts="1 minute", repeat_save=True)),
        ),
        (
            ". Constitution Saving Throw: DC 12. First Failure: The target has the Stunned "
            "condition and repeats the save at the end of its next turn. Second Failure: The "
            "target has the Petrified condition.",
            Rider(Save("con", 12), inflicts=Lasting(("stunned",), repeat_save=True)),
        ),
        (
            f". If it is wet, it must make a DC 12 Con save. On a failure, it takes {COLD}.",
            Rider(Save("con", 12), "2d6 cold", only_if="it is wet"),
        ),
    ],
)
def test_a_rider(more, rider):
    assert replace(one(HIT + more), note=None) == replace(NIP, riders=(rider,))


@pytest.mark.parametrize(
    "case",
    [
        "or half if it dodges",
        "or half damage if it is under water",
        "or 3 (1d6) cold damage if it is warm",
        "and is knocked prone if it is wet",
    ],
)
def test_a_last_if_does_not_hold_back_the_damage_before_it(case):
    unsaved, failed = f"{ALL} takes {COLD}, {case}.", f"On a failure, it takes {COLD}, {case}."
    assert one(unsaved) == replace(SLEET, save=None, note=unsaved)
    action = one(f"{ASKED} {failed}")
    assert (action.damage, action.save, action.note) == ("2d6 cold", Save("dex", 13), failed)


def test_options_are_split_and_remind_of_how_many_are_used():
    opening = "The newt shoots two of the following rays:"
    ray = f"The target must make a DC 13 Dex save or take {COLD}."
    rays = Passage("Rays", f"{opening} 1. Cold Ray. {ray} 2. Ice Ray. {ray}")
    shared = {"damage": "2d6 cold", "save": Save("dex", 13), "note": opening}
    assert read(actions=[rays]).template.sheet.actions == (
        Action("Cold Ray", **shared),
        Action("Ice Ray", **shared),
    )


def test_a_charges_damage_hangs_on_the_same_if_as_its_save():
    action = one(
        f"{HIT}. If the newt ran, the target takes an extra {COLD}, and it must make a DC 12 Str "
        "save or fall prone."
    )
    assert action.damage == NIP.damage
    assert action.riders == (
        Rider(damage="2d6 cold", only_if="the newt ran"),
        Rider(Save("str", 12), inflicts=PRONE, only_if="the newt ran"),
    )


@pytest.mark.parametrize(
    "more",
    [
        f"The target must make a Con save or take {COLD}.",
        "The target must pass a DC 13 Strength check or be knocked prone.",
        "The target has a 50% chance to be stunned.",
        "The target takes 5 ongoing damage.",
        "The newt picks from the options that follow. The target is blinded.",
        f"The target takes {COLD} unless it is dry.",
        f"The target takes {COLD} instead.",
        f"The creature making a rescue takes {COLD}.",
        f"The target sprays its friends, each of which takes {COLD}.",
        "The target squeals, and the newt regains 5 hit points.",
        f"If it cannot swim, the newt tosses it. The target lands and takes {COLD}.",
        f"The newt picks one of the following: Chill. The target takes {COLD}. Trip. It is prone.",
        f"At the start of the next day, ice falls. Each creature must make a DC 9 Dex save or take "
        f"{COLD}.",
    ],
)
def test_what_does_not_follow_every_hit_is_a_reminder(more):
    assert one(f"{HIT}. {more}") == replace(NIP, note=more.replace("cannot", "can't"))


@pytest.mark.parametrize(
    "more",
    [
        "Creatures that fail by 10 or more are also stunned.",
        "On a failure by 5 or more, it is stunned.",
        "The target sneezes; if it has the unconscious condition, it snores.",
        "It must roll a d4 and subtract that from its checks.",
        "The target loses heat equal to half the damage taken.",
        "It can repeat the save each dawn. On a failure, it is petrified.",
    ],
)
def test_what_does_not_follow_every_failure_is_a_reminder(more):
    action = one(f"{ASKED} On a failure, it takes {COLD}. {more}")
    assert action == replace(SLEET, save=Save("dex", 13), note=more)


@pytest.mark.parametrize(
    "text",
    [
        f"{ALL} must make a Dexterity saving throw or take {COLD}.",
        f"{ALL} takes {COLD}. Those who are quick can try a save.",
        f"Melee Spell Attack: +X to hit. Hit: {COLD}. The target is knocked prone.",
        "The newt swells up. It has advantage on attack rolls.",
        "An ally gains a +2 to hit until dawn.",
    ],
)
def test_an_action_whose_roll_is_unclear_applies_nothing(text):
    assert one(text) == Action("Nip", note=text)


@pytest.mark.parametrize(
    ("heading", "changes"),
    [
        ("Nip (Recharge 56)", {"recharge": 5}),
        ("Nip (Wet Only; Recharge 5-6)", {"name": "Nip (Wet Only)", "recharge": 5}),
        ("Nip (Costs 2 Actions, 1/Day)", {"cost": 2, "uses": 1}),
        ("Nip (3/Day, or 4/Day in Lair)", {"name": "Nip (or 4/Day in Lair)", "uses": 3}),
    ],
)
def test_a_heading_with_several_limits(heading, changes):
    assert one(HIT, heading) == replace(NIP, **changes)


def test_a_traits_limit_is_in_its_reminder():
    traits = [Passage("Lucky (2/Day)", "Rerolls."), Passage("Ooze (Recharge 5-6)", "Drips.")]
    assert (
        read(traits=traits).template.special == "Lucky: (2/day) Rerolls. Ooze: (Recharge 5+) Drips."
    )


def test_physical_damage_by_its_initials():
    reading = read(resistances="cold; nonmagic B/P/S attacks not made w/silvered weapons")
    assert reading.template.traits.resists == ("cold", "nonmagical-nonsilver")


def test_a_spell_under_its_wizards_name_is_the_srds():
    text = "At will: Melf's acid arrow, Bigby's hand"
    sheet = read(traits=[Passage("Innate Spellcasting", text)]).template.sheet
    assert sheet.innate == {"Acid Arrow": 0, "Arcane Hand": 0}


@pytest.mark.parametrize(
    ("opening", "changes"),
    [("(1/day)", {"uses": 1}), ("(Recharge 5–6).", {"recharge": 5})],
)
def test_a_limit_after_the_names_full_stop(opening, changes):
    assert one(f"{opening} {HIT}.", "Nip.") == replace(NIP, **changes)


def test_a_traits_limit_after_its_full_stop():
    trait = Passage("Legendary Resistance", "(2/Day) It may pass a save that it failed.")
    assert read(traits=[trait]).template.traits.fifth.legendary_resistance == 2


def test_a_proviso_that_has_lost_its_comma_still_holds():
    text = "If the target is an elf it makes a DC 11 Wisdom save. On a failure, it is prone."
    rider = Rider(Save("wis", 11), inflicts=PRONE, only_if="the target is an elf")
    assert one(f"{HIT}. {text}").riders == (rider,)


def test_a_grapple_that_has_lost_its_commas():
    text = "If the target is a creature it is grappled. Until this grapple ends it is restrained."
    assert one(f"{HIT}. {text}").inflicts == Lasting(("grappled", "restrained"))


def test_what_hangs_on_a_condition_that_was_not_read_is_not_applied():
    text = "It may grab the target instead. Until this grapple ends, the target is restrained."
    assert one(f"{HIT}. {text}") == replace(NIP, note=text)


def test_a_condition_never_lands_without_the_save_that_was_not_read():
    text = "Each creature that hears it is stunned (DC 15 Wis shrugs it off)."
    assert one(text) == Action("Nip", note=text)


@pytest.mark.parametrize("who", ["up to three creatures within 60 feet", "up to 3 Small targets"])
def test_an_area_catches_no_more_than_it_names(who):
    assert one(f"It glares at {who}. Each must make a DC 13 Wisdom save or fall prone.").area == 3


UNTIL_ITS_TURN = {"lasts": "until the start of your next turn", "on_users_turns": True}


@pytest.mark.parametrize(
    ("ending", "changes"),
    [
        ("until the start of Newt's next turn", UNTIL_ITS_TURN),
        ("until the beginning of the newt's next turn", UNTIL_ITS_TURN),
        ("(save ends at end of turn)", {"repeat_save": True}),
    ],
)
def test_other_words_for_when_a_condition_ends(ending, changes):
    action = one(f"The target must make a DC 13 Wisdom save or be stunned {ending}.")
    assert (action.inflicts, action.note) == (Lasting(("stunned",), **changes), None)


@pytest.mark.parametrize(
    "text",
    [
        f"{ALL} makes a DC 13 Dexterity saving throw, taking {COLD} on a failed save or half "
        "damage on a success. A creature that fails the save is also knocked prone.",
        f"{ALL} makes a DC 13 Dexterity saving throw, taking {COLD} and falling prone on a "
        "failure, or taking half damage on a success.",
    ],
)
def test_a_condition_for_whoever_fails(text):
    assert one(text) == replace(SLEET, inflicts=PRONE)


def test_more_legendary_resistance_in_a_lair_is_not_said_to_be_applied():
    trait = Passage("Legendary Resistance (3/Day, or 4/Day in Lair)", "It may pass a save.")
    special = read(traits=[trait]).template.special
    assert special == "Legendary Resistance (or 4/Day in Lair): 3 a day are applied."


MUNDANE = "bludgeoning, piercing, and slashing from nonmagical attacks"


@pytest.mark.parametrize(
    ("line", "resists"),
    [
        (f"{MUNDANE}, cold, fire", {"nonmagical", "cold", "fire"}),
        (MUNDANE.replace(", ", ",") + ",cold", {"nonmagical", "cold"}),
        ("non magical bludgeoning, piercing, and slashing", {"nonmagical"}),
        ("cold; damage from nonmagical weapons", {"nonmagical", "cold"}),
        ("damage from nonmagical, non-silvered weapons", {"nonmagical-nonsilver"}),
    ],
)
def test_other_ways_to_list_nonmagical_attacks(line, resists):
    newt = read(resistances=line).template
    assert (set(newt.traits.resists), newt.special) == (resists, None)


@pytest.mark.parametrize("proviso", ["while it is wet", "that aren't silvered or adamantine"])
def test_a_proviso_on_nonmagical_attacks_is_a_reminder(proviso):
    line = f"{MUNDANE} {proviso}"
    assert read(resistances=line).template.special == f"Resists: {line}"


def test_resistance_to_a_condition_is_a_reminder():
    newt = read(resistances="cold, stunned").template
    assert (newt.traits.resists, newt.special) == (("cold",), "Resists: stunned")
