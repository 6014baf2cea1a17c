"""No dice, DC or bonus in a stat block is lost without a word."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import limits
from engine.importing.harvest import validated
from engine.importing.rules_text import figures, monsters, wording
from engine.importing.rules_text.source import Passage, StatBlock

HIT = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) slashing damage"
PADDING = "The pond is still and the reeds are tall. "


def read(**parts):
    return monsters.read(StatBlock("Bog Newt", 12, 20, **parts))


def test_figures_have_one_spelling():
    text = "+ 5 to hit, 5-foot reach: 7 (1d8 − 1) + 3 (2 D6) and 4 Fire. DC:12, dc 12 or a −2"
    assert figures.found_in(text) == ["+5", "d8-1", "2d6", "4 fire", "DC 12", "-2"]


@pytest.mark.parametrize(
    ("stated", "ours", "theirs"),
    [
        ("+4 to hit. Hit: 2d6 damage.", "2d6+4 slashing", "2d6"),
        ("+6 to hit. Hit: 2d6+4 damage.", "+4 to hit", "+6 to hit"),
        ("+4 to hit. Hit: 2d6+4 damage plus d4 cold.", "2d6+4 slashing", "d4 cold + 2d6+4"),
    ],
)
def test_a_field_that_differs_from_the_text_is_noted_with_both_figures(stated, ours, theirs):
    reading = read(actions=[Passage("Slam", HIT, stated)])
    assert reading.template.attacks == ("Slam +4: 2d6+4 slashing",)
    assert reading.notes == [
        f"Slam: its text gives {ours} where the file lists {theirs}, so the text is taken"
    ]


def test_a_field_that_lists_the_same_dice_in_another_order_is_no_difference():
    slam = Passage("Slam", f"{HIT} plus 2 (1d4) cold damage.", "+4 to hit. Hit: 2d6+1d4+4 damage.")
    assert read(actions=[slam]).notes == []


def test_a_save_that_differs_is_noted_with_both_figures():
    text = "It must make a DC 12 Con save or take 4 fire damage."
    (note,) = read(actions=[Passage("Puff", text, text.replace("12 Con", "14 Dex"))]).notes
    assert "gives DC 12 Con where the file lists DC 14 Dex" in note


def test_two_handed_damage_is_noted_and_what_follows_it_is_kept():
    text = f"{HIT} or 13 (2d8 + 4) slashing damage in two hands + 7 (2d6) fire."
    reading = read(actions=[Passage("Axe", text)])
    assert reading.template.attacks == ("Axe +4: 2d6+4 slashing + 2d6 fire",)
    assert reading.notes == [
        "Axe: the first damage is taken, not “13 (2d8 + 4) slashing damage in two hands”"
    ]


def test_a_shortened_reminder_ends_with_the_figures_that_were_cut():
    text = f"{PADDING * 20}Seeing through it is DC 17, and costs 3d4 teeth."
    reading = read(actions=[Passage("Mirage", text)], traits=[Passage("Haze", text)])
    assert reading.template.sheet.actions[0].note.endswith("… (also DC 17, 3d4)")
    assert reading.template.special.endswith("… (also DC 17, 3d4)")
    assert reading.notes == ["Mirage: reminder shortened", "special shortened"]


def test_a_short_trait_leaves_its_room_to_a_long_one():
    special = read(
        traits=[Passage("Wet", "Drips."), Passage("Haze", PADDING * 20)]
    ).template.special
    assert special.startswith("Wet: Drips. Haze:") and len(special) > limits.PROSE - 30


def test_traits_that_do_not_fit_are_named():
    reading = read(traits=[Passage(f"Quirk {n}", f"{PADDING}DC {n}.") for n in range(40)])
    assert reading.notes[-2:] == [
        "Quirk 39 left out, as the special is full",
        "Quirk 39: left out DC 39",
    ]


SENTENCES = [
    "Melee Weapon Attack: {bonus} to hit, reach 5 ft., one target. Hit: {dice} cold damage",
    "Ranged Attack Roll: {bonus}, range 30 ft. {dice} Acid damage plus {dice} Fire damage.",
    ", or {dice} cold damage in two hands plus {dice} fire damage.",
    "plus {dice} acid damage if it is raining.",
    "The newt spits {dice} pips.",
    "Each creature in a 15-foot cone must make a {dc} Dexterity saving throw.",
    "The target must succeed on a {dc} Con save or take {dice} poison damage.",
    "If it is dry, it must make a {dc} Wisdom save or be stunned for {dice} rounds.",
    "On a failure, it takes {dice} fire damage.",
    "On a success, it takes {dice} fire damage.",
    "The target is grappled (escape {dc}).",
    "It takes {dice} acid damage at the start of each of its turns.",
    "The target regains {dice} hit points.",
    "The newt regains {dice} hit points at the start of its turn.",
    "It deals an extra {dice} damage.",
    "It picks one of the following ({dc}):",
    "Hot Puff. It must make a {dc} Con save.",
    "The newt makes two Nip attacks at {bonus}.",
    "It casts spells (spell save {dc}, {bonus} to hit). At will: light ({dice} motes), sleep",
    PADDING * 8,
    "." * wording.LONGEST,
]
HEADINGS = ["Nip", "Puff (Recharge 6)", "Multiattack", "Spellcasting", "Regeneration"]
HEADINGS += ["Sneak Attack", "Pack Tactics"]
PASSAGES = st.lists(
    st.tuples(st.sampled_from(HEADINGS), st.lists(st.sampled_from(SENTENCES), max_size=8)),
    max_size=3,
)


@given(PASSAGES, PASSAGES, PASSAGES, st.sampled_from([0, 0, 0, limits.ACTIONS - 1]))
def test_every_figure_is_applied_or_in_a_reminder_or_a_note(traits, actions, legendary, crowd):
    """Each figure has a number of its own, which is looked for in all that a GM can see."""
    printed = {"dice": [], "dc": [], "bonus": []}

    def figure(found):
        kind = printed[found[1]]
        if found[1] == "dice":
            kind.append(101 + len(kind))
            return f"2d{kind[-1]}"
        kind.append(10 + len(kind) % 90)
        return f"DC {kind[-1]}" if found[1] == "dc" else f"+{kind[-1]}"

    def passages(drawn):
        return [Passage(name, re.sub(r"{(\w+)}", figure, " ".join(said))) for name, said in drawn]

    block = StatBlock(
        "Bog Newt",
        traits=passages(traits),
        actions=[*[Passage("Blink", "")] * crowd, *passages(actions)],
        legendary_actions=passages(legendary),
    )
    notes = []
    seen = f"{validated('creatures', monsters.values(block, notes))!r} {notes}"
    for kind, shape in {
        "dice": r"2d(\d+)",
        "dc": r"(?:DC |dc=)(\d+)",
        "bonus": r"(?:\+|to_hit=|spell_attack=)(\d+)",
    }.items():
        assert set(printed[kind]) <= set(map(int, re.findall(shape, seen)))
