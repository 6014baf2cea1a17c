"""Monsters in pastes and text files, as people keep them."""

import json

import pytest

from engine import limits
from engine.content.builtin import BUILT_IN
from engine.errors import RuleError
from engine.importing import files, pastes
from tests.support import layouts
from tests.support.packs import EXAMPLE

HIT = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage."
NIP = ("Nip +4: d6+2 piercing",)
SCORES = (8, 14, 12, 3, 10, 6)
NEWT = f"""Bog Newt
Small beast, unaligned
Armor Class 13 (slime)
Hit Points 22 (4d8 + 4)
Speed 20 ft.
STR DEX CON INT WIS CHA
8 (-1) 14 (+2) 12 (+1) 3 (-4) 10 (+0) 6 (-2)
Challenge 1 (200 XP)
Actions
Nip. {HIT}"""
EFT = NEWT.replace("Bog Newt", "Eft")
CLERK = "Bog Clerk\nSkill 7\nStamina 12\nInitiative 3\nArmour 1\nDamage as Small Beast"
MIEN = "Mien\n1 Damp\n2 Curt\n3 Lost\n4 Sly\n5 Sad\n6 Late"
NOTE = f"""name: Bog Newt
ac: 13
hp: 22
stats: [8, 14, 12, 3, 10, 6]
actions:
  - name: Nip
    desc: "{HIT}"
"""


def file(text, name="Fen.md"):
    return files.read(text.encode(), BUILT_IN, name)


def paste(text):
    return pastes.read(text, BUILT_IN)


def entries(harvest):
    return {entry.name: entry for _, entry in harvest.entries.values()}


def only(harvest):
    assert not harvest.left_out
    (entry,) = entries(harvest).values()
    return entry


def said(harvest):
    return "; ".join(harvest.notes)


GM_BINDER = """<style>
.phb { speed: 3; }
</style>
# The Fen
It is wet. A newt has AC 3 and 2 hit points while it is an egg.

___
___
>## Bog Newt <!-- a comment -->
>*Small beast, unaligned*
>___
> - **Armor Class:** 13 (slime)
> - **Hit Points** 22(4d8&nbsp;+&nbsp;4)
> - **Speed** 20 ft.
>___
>|STR|DEX|CON|INT|WIS|CHA|
>|:---:|:---:|:---:|:---:|:---:|:---:|
>|8 (&minus;1)|14 (+2)|12 (+1)|3 (-4)|10 (0)|6 (-2)|
>___

\\columnbreak

> ### Actions
> <br>***Nip***. _Melee Weapon Attack:_ +4 to hit, reach 5 ft., one target.
*Hit:* 5 (1d6 + 2) piercing damage.

***Shy Folk.*** They hide.
<img src='newt.png' style='width:5px'>"""
REVISED_V3 = """{{monster,frame,wide
## Bog Newt
*Small Beast, Unaligned*
{{stats
{{vitals
**AC** :: 13
**HP** :: 22 (4d8 + 4)
**Speed** :: 20 ft.
\\column
**Initiative** :: +2 (12)
}}
{{tables
|   |   |  MOD | SAVE |
|:--|:-:|:----:|:----:|
|Str| 8 | -1 | -1 |
|Int| 3 | -4 | -4 |

|Dex| 14 | +2 | +2 |
|Wis| 10 | +0 | +0 |

|Con| 12 | +1 | +1 |
|Cha| 6 | -2 | -2 |
}}
**CR** :: 1 (XP 200; PB +2)
}}
### Actions
***Nip.*** *Melee Attack Roll:* +4, reach 5 ft. *Hit:* 5 (1d6 + 2) Piercing damage.
}}"""
WIKI = f"""# Bog Newt
It lives in the fen.

## Stats
| Armor Class | 13 |
|---|---|
| Hit Points | 22 |

| STR | DEX | CON | INT | WIS | CHA |
|---|---|---|---|---|---|
| 8 | 14 | 12 | 3 | 10 | 6 |

## Actions
### Nip
{HIT}

## Lore
Shy Folk. They hide."""
SHAPES = {
    "GM Binder": GM_BINDER,
    "V3 in the revised layout": f"{REVISED_V3}\nShy Folk. They hide.",
    "a wiki's page": WIKI,
    "a web page, a cell to a line": NEWT.replace(
        "STR DEX CON INT WIS CHA\n8 (-1) 14 (+2) 12 (+1) 3 (-4) 10 (+0) 6 (-2)",
        "STR\n8 (-1)\nDEX\n14 (+2)\nCON\n12 (+1)\nINT\n3 (-4)\nWIS\n10 (+0)\nCHA\n6 (-2)",
    ),
    "with a blurb": NEWT.replace("Small beast, unaligned", "Small Beast, Neutral\n\nIt is shy.\n"),
    "a bold name above each action": NEWT.replace("Nip. ", "**Nip**\n"),
    "below a chapter's title": f"Monsters (B)\nNewts\n{NEWT}",
    "in capitals": NEWT.replace("Bog Newt", "BOG NEWT").replace("Actions", "ACTIONS"),
    "with colons": "Name: Bog Newt\nAC: 13\nHP: 22\nSTR: 8, DEX: 14, CON: 12, INT: 3, WIS: 10, "
    f"CHA: 6\nActions:\nNip: {HIT}",
    "no stop after a name": NEWT.replace("Nip.", "Nip"),
    "a roll's words in another order": NEWT.replace("Weapon Attack", "Attack Weapon"),
    "below other properties": f"---\n\ntags:\n- a\n- b\n- c\n---\n{NEWT}",
    "bare YAML": NOTE,
    "fenced YAML": f"# Newts\nShy.\n\n```statblock\n{NOTE}```\n^statblock",
    "YAML in a callout": "> [!info]\n> ```statblock\n> " + NOTE.replace("\n", "\n> ") + "```",
    "front matter": f"---\nstatblock: true\n{NOTE}---\n# Bog Newt\nIt is shy: very.",
    "front matter, shown below": f"---\n{NOTE}---\n```statblock\nmonster: Bog Newt\n```",
    "summed up in front matter": f"---\nstatblock: inline\nhp: 22\n---\n```statblock\n{NOTE}```",
    "pairs": NOTE.partition("  - ")[0] + f'  - [Nip, "{HIT}"]',
    "links and dice": NOTE.replace("+4", "`dice: d20+4|text(+4)` (`+4`)")
    .replace("5 (1d6 + 2)", "dice:1d6 + 2|text(5) (1d6 + 2)")
    .replace("one target", "one [[Rules#Targets|target]]")
    .replace("piercing", "[piercing](rules/damage.md#Piercing)"),
    "averaged dice": NOTE.replace("(1d6 + 2)", "(`dice: 1d6 + 2|avg` (`1d6 + 2`))"),
    "a spreadsheet": "Fen beasts;;\n\nMonster;Armor Class;Max HP;Str;Dex;Con;Int;Wis;Cha;Actions\n"
    f"Bog Newt;13 (slime);22;8;14;12;3;10;6;Nip. {HIT}",
    "typed attacks": "name\tac\thp\tstr\tdex\tcon\tint\twis\tcha\tattacks\n"
    "Bog Newt\t13\t22\t8\t14\t12\t3\t10\t6\tNip +4: 1d6+2 piercing",
    "an attack in three columns": "name,ac,hp,str,dex,con,int,wis,cha,attack,to hit,damage\n"
    "Bog Newt,13,22.0,8,14,12,3,10,6,Nip,4,1d6+2 piercing",
}


@pytest.mark.parametrize("read", [file, paste])
@pytest.mark.parametrize("shape", SHAPES)
def test_one_monster_in_any_shape(shape, read):
    newt = only(read(SHAPES[shape]))
    assert (newt.name, newt.ac, newt.stamina, newt.attacks) == ("Bog Newt", 13, 22, NIP)
    assert newt.sheet.abilities == SCORES and not newt.special
    assert [(each.name, each.note) for each in newt.sheet.actions] == [("Nip", None)]


@pytest.mark.parametrize("spoil", [str, layouts.joined])
def test_names_and_limits_that_look_like_numbers(spoil):
    web = "Ranged Weapon Attack: +5 to hit, range 30 ft. Hit: It is stuck (AC 10; hp 5; frail)."
    text = f"{NEWT}\nLong sword +3, frost. {HIT}\nWeb (Recharge 5-6). {web}"
    actions = only(paste(spoil(text))).sheet.actions
    assert [(each.name, each.to_hit, each.recharge) for each in actions[1:]] == [
        ("Long sword +3, frost", 4, None),
        ("Web", 5, 5),
    ]


@pytest.mark.parametrize("spoil", [str, layouts.joined, lambda text: layouts.wrapped(text, 30)])
def test_a_trait_after_a_list_of_spells(spoil):
    casting = (
        "Innate Spellcasting. It can cast these (spell save DC 12):\nAt will: light, fog cloud"
    )
    text = NEWT.replace("Actions", f"{casting}\nMagic Resistance. It shrugs.\nActions")
    newt = only(paste(spoil(text)))
    assert list(newt.sheet.innate) == ["Light", "Fog Cloud"]
    assert newt.traits.fifth.advantage == ("magic_save",)


def test_options_on_their_own_lines_share_their_actions_uses():
    croak = "Each creature within 10 feet must succeed on a DC 11 Wisdom save or be {}."
    text = f"{NEWT}\nCroak (3/Day). It croaks, as described below. All hear it."
    text += f"\nLow Croak. {croak.format('deafened')}\nHigh Croak. {croak.format('stunned')}"
    _, *croaks = only(paste(text)).sheet.actions
    assert [(each.uses, each.pool) for each in croaks] == [(3, "Croak")] * 2


@pytest.mark.parametrize(
    "text",
    [
        f"{NEWT}\nLair Actions\nFlood. {HIT}\nMythic Actions\nGulp. {HIT}",
        f"## {NEWT}\n### Lair Actions\n- Water rises.\n### Mythic Actions\n***Gulp.*** {HIT}",
        f"{NOTE}lair_actions:\n  - desc: Water rises.\nmythic_actions:\n  - [Gulp, It gulps.]",
    ],
)
def test_lair_and_mythic_actions_are_named_as_left_out(text):
    found = paste(text)
    assert only(found).attacks == NIP
    assert "Lair actions left out" in said(found) and "Mythic actions left out" in said(found)


def test_rules_outside_a_box_are_named():
    found = file(f"{REVISED_V3}\n\n### Lair Actions\nWater rises.")
    assert found.left_out == [("“Lair Actions”", "it is outside any stat block")]


def test_a_notes_spells():
    spells = "spells:\n  - It casts with spell save DC 12.\n  - 1st level (2 slots): sleep, bless"
    sheet = only(paste(NOTE + spells)).sheet
    assert (sheet.spells, sheet.slots, sheet.spell_dc) == (("Sleep", "Bless"), (2,), 12)


@pytest.mark.parametrize(
    ("bad", "because"),
    [
        (EFT.replace("Hit Points 22 (4d8 + 4)\n", ""), "no number for Hit Points"),
        (EFT.replace("22 (4d8 + 4)", "4d8 + 4"), "not “4d8 + 4”"),
        (EFT.replace("22 (4d8 + 4)", "5 + ten times your level"), "not “5 + ten"),
        (EFT.replace("13 (slime)", "varies"), "not “varies”"),
        (EFT + " It bites." * 4000, "30,000 characters"),
        (EFT + "\nit is wet and very cold      and the other column runs on" * 3, "two columns"),
        ("```statblock\nname: Eft\nhp: [3\n```", "is not closed"),
        ("```statblock\nname: Eft\nmonster: Frog\n```", "only points to “Frog”"),
        ("Eft\nSkill 4 Stamina 2d6", "not “2d6”"),
    ],
    ids=lambda value: value[-20:],
)
def test_one_bad_block_costs_no_other(bad, because):
    found = file(f"{NEWT}\n\n{bad}\n\n{CLERK}")
    assert list(entries(found)) == ["Bog Newt", "Bog Clerk"]
    assert entries(found)["Bog Newt"] == only(paste(NEWT))
    ((what, why),) = found.left_out
    assert what == "Eft" and because in why
    with pytest.raises(RuleError, match=r"I can't read “Eft”"):
        paste(bad)


def test_several_troika_blocks():
    first = f"{CLERK}\n{MIEN}\nIt files things.\nSpecial\nIt stamps."
    second = (
        "## Ink Louse\nIt lives in the well.\n\n**Skill:** 3 **Stamina:** 2\n**Mein:** Shy, Wet"
    )
    found = entries(file(f"# Bestiary\n\n{first}\n{second}\n\nPaper Wasp 5/6/2"))
    assert list(found) == ["Bog Clerk", "Ink Louse", "Paper Wasp"]
    clerk, louse, wasp = found.values()
    assert (clerk.special, clerk.story, clerk.mien[-1]) == (
        "It stamps.",
        "It files things.",
        "Late",
    )
    assert (louse.stamina, louse.story, louse.mien) == (2, "It lives in the well.", ("Shy", "Wet"))
    assert (wasp.skill, wasp.stamina, wasp.initiative) == (5, 6, 2)


@pytest.mark.parametrize(
    "damage", ["DAMAGE: Claws (as Modest Beast)", "Damage: Claws (as\nModest Beast)"]
)
def test_a_troika_attack_with_a_name_of_its_own(damage):
    (claws,) = only(paste(f"Imp\nSKILL: 7\nSTAMINA: 9\n{damage}")).natural
    assert claws.name == "Claws"
    assert claws.weapon.damage == BUILT_IN.weapons.named("Modest Beast").damage


@pytest.mark.parametrize(
    "block", [NEWT, f"{CLERK}\n{MIEN}", REVISED_V3, f"```statblock\n{NOTE}```"]
)
@pytest.mark.parametrize("title", ["## Loot", "Loot"])
def test_tables_beside_a_monster_come_in_too(block, title):
    loot = f"{title}\n1. A hat\n2. A pot"
    found = file(f"## Smells\n|d4|Smell|\n|-|-|\n|1-3|Peat|\n|4|Eggs|\n\n{block}\n\n{loot}")
    monster, *tables = entries(found).values()
    assert [(each.name, len(each.rows)) for each in tables] == [("Smells", 2), ("Loot", 2)]
    assert monster == only(paste(block)) and not found.left_out


def test_a_list_with_no_numbers_beside_a_monster_is_named():
    ((what, why),) = file(f"## Names\n- Al\n- Bo\n- Cy\n\n## {NEWT}").left_out
    assert what == "Names" and "numbered rows" in why


def test_a_spreadsheet_says_what_it_lacks_and_ignores():
    found = file(
        "name,url,ac,hp,Speed\norc,x,13,15,30\nelf,y,12,lots,30\nimp, the,z,9,3,20", "a.csv"
    )
    assert list(entries(found)) == ["orc"]
    assert "no attacks" in said(found) and "columns ignored: “url” and “Speed”" in said(found)
    assert [what for what, _ in found.left_out] == ["elf", "imp"]


@pytest.mark.parametrize(
    "text",
    ["Name,Skill,Stamina\nOrc,7,8\nElf,8,6", "|Name|Skill|Stamina|\n|-|-|-|\n|Orc|7|8|\n|Elf|8|6|"],
)
def test_troika_monsters_in_rows(text):
    found = entries(paste(text)).values()
    assert [(each.name, each.skill, each.stamina) for each in found] == [
        ("Orc", 7, 8),
        ("Elf", 8, 6),
    ]


def test_monsters_beside_a_die_are_a_random_table():
    assert len(only(file("d2,Monster,AC,HP\n1,Orc,13,15\n2,Elf,12,9", "a.csv")).rows) == 2


@pytest.mark.parametrize(
    "frame", ["{}", "```yaml\n{}\n```", "Here is mine:\n```yaml\n{}\n```\nEnjoy"]
)
def test_a_pasted_pack(frame):
    assert paste(frame.format(EXAMPLE)).entries == file(EXAMPLE, "pack.yaml").entries


def test_pasted_json():
    assert only(paste(json.dumps({"name": "Orc", "skill": 7, "stamina": 8}))).skill == 7


@pytest.mark.parametrize("each", ["Orc\nAC 5 HP 6\n", "Orc,6\n", "```statblock\n```\n"])
def test_past_the_limit_a_file_is_refused(each):
    with pytest.raises(RuleError, match="5,000 entries"):
        file("name,hp\n" * ("," in each) + each * (limits.LIBRARY_ENTRIES + 1))


def test_too_long_a_text_is_refused():
    with pytest.raises(RuleError, match="5,000,000 characters"):
        file(NEWT + "a" * limits.TEXT_FILE)


def test_a_row_that_was_wrapped_says_so():
    assert "line may have been broken" in said(paste("name,hp,ac,str\nOrc,15,13\n,16"))


@pytest.mark.parametrize("spoil", [str, layouts.joined])
def test_troika_blocks_with_nothing_between_them(spoil):
    special = "Once stamped it loses Skill 2 and gains Stamina 4."
    text = f"{CLERK}\nSpecial\n{special}\nInk Louse\nSkill 3\nStamina 2"
    clerk, louse = entries(paste(spoil(text))).values()
    assert (clerk.weapon, clerk.special, louse.name) == ("Small Beast", special, "Ink Louse")


@pytest.mark.parametrize("name", ["St. Newt, the Wet", "Tiny Giant Newt", "Newt (Mk. II)"])
def test_a_name_that_looks_like_something_else(name):
    assert list(entries(paste(f"{EFT}\n{NEWT.replace('Bog Newt', name)}"))) == ["Eft", name]


def test_a_block_with_no_name_takes_nothing_from_the_one_above():
    found = paste(NEWT + EFT.replace("Eft", "\n"))
    assert entries(found) == entries(paste(NEWT))
    assert found.left_out == [("the stat block on line 12", "it has no name")]


def test_a_web_pages_description_is_no_action():
    assert only(paste(f"{NEWT}\nDescription\nBig Eyes. It has them.")) == only(paste(NEWT))


def test_text_with_no_name_among_the_numbers_is_named():
    text = NEWT.replace("Actions", "it can breathe under water and is always damp.\nActions")
    assert "has no name, and is left out" in said(paste(text))


def test_a_row_of_totals_is_no_monster():
    found = file("name,hp\nOrc,15\nTotal,15", "a.csv")
    assert list(entries(found)) == ["Orc"] and found.left_out[0][0] == "Total"


def test_a_spreadsheet_without_hit_points_is_told_its_columns():
    with pytest.raises(RuleError, match="`HP` or `Stamina`"):
        file("name,ac\nOrc,13", "a.csv")


def test_homebrewery_types_a_minus_as_two_hyphens():
    grid = """| | | MOD | SAVE | | | MOD | SAVE | | | MOD | SAVE |
|Str| 8| --1 | --1 |Dex| 14| +2 | +2 |Con| 12| +1 | +1 |
|Int| 3| --4 | +1 |Wis| 10| +0 | +0 |Cha| 6| --2 | --2 |"""
    nip = "***Nip.*** *Melee Attack Roll:* --1, reach 5 ft. *Hit:* 2 (1d6 -- 1) Piercing damage."
    newt = only(file(f"## Newt\n**AC** :: 13\n**HP** :: 22\n\n{grid}\n### Actions\n{nip}"))
    assert (newt.sheet.abilities, newt.sheet.saves) == (SCORES, {"int": 1})
    assert newt.attacks == ("Nip -1: d6-1 piercing",)


@pytest.mark.parametrize("bonus", ["dice: d20+4 (+4)", "`dice: 1d20 + 4|noform` (`+4`)"])
def test_an_attack_bonus_that_dice_roller_rolls(bonus):
    assert only(file(f"```statblock\n{NOTE.replace('+4', bonus)}```")).attacks == NIP


def test_links_as_fantasy_statblocks_stores_them():
    link = "<STATBLOCK-MARKDOWN-LINK>rules/conditions#Prone|prone<STATBLOCK-MARKDOWN-LINK>"
    newt = only(file(f"```statblock\n{NOTE}condition_immunities: {link}\n```"))
    assert (newt.traits.fifth.immune_to, newt.special) == (("prone",), None)


def test_any_dash_means_no_defences():
    assert only(file(NEWT.replace("Challenge", "Damage Immunities ⏤\nChallenge"))).special is None


def test_a_label_above_the_numbers_is_no_name():
    assert only(file("#### Newt\nSummary:\n- AC 13; HP 22; SPD 20")).name == "Newt"


def test_a_bonus_that_hangs_on_its_masters_is_named():
    found = file(NEWT.replace("Challenge", "Saving Throws Str +3 plus PB, Con +2\nChallenge"))
    assert only(found).sheet.saves == {"con": 2}
    assert "add a proficiency bonus are left out" in said(found)


def test_a_dot_between_a_name_and_its_size():
    assert only(file(NEWT.replace("Newt\nSmall", "Newt · Small"))).name == "Bog Newt"


def test_a_bracket_that_closes_after_the_bold():
    (nip,) = only(file(NEWT.replace("Nip.", "***Nip (1/Day.***)"))).sheet.actions
    assert (nip.name, nip.uses, nip.to_hit) == ("Nip", 1, 4)
