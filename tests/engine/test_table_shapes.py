"""Random tables come in as GMs have them, and nothing else is taken for one."""

import contextlib
import json
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.content.builtin import BUILT_IN
from engine.content.pack import NO_PACK
from engine.errors import RuleError
from engine.importing import files, pastes
from engine.importing.tables import layouts
from engine.mechanics.random_tables import Reading
from engine.parsing import dice
from engine.rules import library
from engine.state import library as stored
from tests.support.dice import Scripted, exact
from tests.support.packs import EXAMPLE


def harvest(text, name="file.md"):
    return files.read(text.encode() if isinstance(text, str) else text, BUILT_IN, name)


def tables(found):
    return [entry for section, entry in found.entries.values() if section == "tables"]


def by_face(table):
    faces = exact(lambda rng: dice.roll(table.die, rng).total)
    return {face: Reading(Scripted(), []).text_at(table, face) for face in sorted(faces)}


def spread(**rows):
    return {face: text for text, faces in rows.items() for face in faces}


def roll_table(*results, **more):
    return json.dumps({"name": "Pests", "results": results} | more, indent=1)


D3 = spread(Bats=[1], Rats=[2], Cats=[3])
D6 = spread(Bats=[1, 2], Rats=[3], Cats=[4, 5, 6])
TWO_D6 = spread(Bats=[2, 3, 4], Rats=range(5, 10), Cats=[10, 11, 12])
D66 = spread(Bats=range(11, 16), Rats=[16, 21])
D66 |= spread(Cats=[n for n in range(22, 67) if 0 < n % 10 < 7])
D100 = spread(Bats=range(1, 10), Rats=range(10, 97), Cats=range(97, 101))
RANGES = [([1, 2], "Bats"), ([3, 3], "Rats"), ([4, 6], "Cats")]
OLD_RESULTS = [{"type": 0, "text": text, "range": span, "weight": 1} for span, text in RANGES]
NEW_RESULTS = [{"description": f"<p>{t}</p>", "range": span, "drawn": False} for span, t in RANGES]
SHAPES = {
    "numbered.md": ("### **Pests**\n\n1. Bats\n2. Rats\n3. Cats", D3),
    "all ones.md": ("# Pests\n1. Bats\n1. Rats\n1. Cats", D3),
    "brackets.txt": ("Pests\n1) Bats\n2) Rats\n3) Cats", D3),
    "ranges.txt": ("d100 Pests\n1-9 Bats\n10-96 Rats\n97-100 Cats", D100),
    "spaced.txt": ("Pests (2d6)\n2 - 4: Bats\n5 to 9: Rats\n10 - 12: Cats", TWO_D6),
    "open ends.txt": ("Pests\nRoll 2d6.\n4 or less Bats\n5-9 Rats\n10+ Cats", TWO_D6),
    "counted title.txt": ("3 Pests\n1 Bats\n2 Rats\n3 Cats", D3),
    "bold.md": ("## Pests\n- **1-2** Bats\n- **3** Rats\n- **4-6** Cats", D6),
    "from a pdf.txt": ("Pests\n1-2\nBats\n3\nRats\n4-6\nCats", D6),
    "Pests.txt": ("Bats\nRats\nCats", D3),
    "bare.txt": ("Pests:\nBats\nRats\nCats", D3),
    "bare with a die.txt": ("d3 Pests\nBats\nRats\nCats", D3),
    "bullets.md": ("# Pests\nThey bite.\n\n- Bats\n- Rats\n- Cats", D3),
    "grid.md": ("# Pests\n| d6 | Sort |\n|-|-|\n| 1-2 | Bats |\n| 3 | Rats |\n| 4-6 | Cats |", D6),
    "header in the body.md": (
        "## Pests\n\nThey bite.\n\n| | |\n|--|--|\n| **d3** | **Sort** |\n| **1** | Bats |\n"
        "| **2** | Rats |\n| **3** | Cats |",
        D3,
    ),
    "caption.md": (
        "# Cellars\nTable: Pests\n\n| 1d100 | Sort |\n|--|--|\n| 01-09 | Bats |\n"
        "| 10-96 | Rats |\n| 97-00 | Cats |",
        D100,
    ),
    "d66.md": ("# Pests\n|D66|Result|\n|--|--|\n|11-15|Bats|\n|16-21|Rats|\n|22-66|Cats|", D66),
    "implied d66.txt": ("Pests\n11-15 Bats\n16-21 Rats\n22-66 Cats", D66),
    "folded.md": ("# Pests\n|d6|A|d6|A|\n|-|-|-|-|\n|1-2|Bats|4-6|Cats|\n|3|Rats|||", D6),
    "no numbers.md": ("# Pests\n| Sort |\n|---|\n| Bats |\n| Rats |\n| Cats |", D3),
    "no rule.md": ("Pests\n| d6 | Sort |\n| 1-2 | Bats |\n| 3 | Rats |\n| 4-6 | Cats |", D6),
    "obsidian.md": (
        "---\nname: Cellars\n---\n##### Pests\n|dice: 1d%|Result|\n|--|--|\n|1-9|Bats|\n"
        "|10-96|Rats|\n|97-100|Cats|\n\n^pests",
        D100,
    ),
    "homebrewery.md": (
        "{{note\nPests\n:\n| d6 | Sort |\n|-|-|\n| 1-2 | Bats |\n| 3 | Rats |\n| 4-6 | Cats |\n"
        "}}\n</div>\n\\page",
        D6,
    ),
    "percent.md": ("# Pests\n|d%|Sort|\n|-|-|\n|01-09%|Bats|\n|10-96%|Rats|\n|97-100%|Cats|", D100),
    "pairs.md": ("# Pests\n|Roll|Sort|\n|-|-|\n|1, 2|Bats|\n|3|Rats|\n|4-6|Cats|", D6),
    "or less.md": ("# Pests\n|2d6|Sort|\n|-|-|\n|4-|Bats|\n|5-9|Rats|\n|10+|Cats|", TWO_D6),
    "across.md": ("# Pests\n|d6|1-2|3|4-6|\n|-|-|-|-|\n|Sort|Bats|Rats|Cats|", D6),
    "across.csv": ("Pests,,,,\nd6,1-2,3,4-6,\nSort,Bats,Rats,Cats,", D6),
    "Pests.csv": ('2-4, "Bats"\n5-9,   Rats\n10-12, "Cats"', TWO_D6),
    "titled.csv": ("Pests,\n,\nRoll,Result\n1-2,Bats\n,\n3,Rats\n4-6,Cats", D6),
    "semicolons.csv": ('sep=;\nPests;\nd6;Result\n"1-2";"Bats"\n3;Rats\n4-6;Cats', D6),
    "bounds.csv": ("Pests\nMin,Max,Result\n1,2,Bats\n3,,Rats\n4,6,Cats", D6),
    "numbers last.csv": ("Pests\nResult,d6\nBats,1-2\nRats,3\nCats,4-6", D6),
    "fenced.txt": ("```csv\nPests\n1-2,Bats\n3,Rats\n4-6,Cats\n```", D6),
    "Pests.tsv": ("1-2\tBats\n3\tRats\n4-6\tCats", D6),
    "one column.csv": ('Pests:\n"Bats"\nRats\nCats', D3),
    "old foundry.json": (roll_table(*OLD_RESULTS, formula=""), D6),
    "new foundry.json": (roll_table(*NEW_RESULTS, formula="1d6"), D6),
    "mapping.yaml": ("tables:\n- name: Pests\n  rows: {1-2: Bats, 3: Rats, 4-6: Cats}", D6),
    "lines.yaml": ("tables:\n- name: Pests\n  rows: [1-2 Bats, 3 Rats, 4-6 Cats]", D6),
    "bare.yaml": ("tables:\n  Pests: {rows: [Bats, Rats, Cats]}", D3),
}  # fmt: skip
SAVED = {
    "as it is": str.encode,
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "en dashes": lambda text: re.sub(r"(?<=\d)( ?)-", r"\1–", text).encode(),
    "em dashes": lambda text: re.sub(r"(?<=\d)( ?)-", r"\1—", text).encode(),
    "minus signs": lambda text: re.sub(r"(?<=\d)( ?)-", r"\1−", text).encode(),
    "an empty row": lambda text: re.sub("(Rats.*\n)", r"\1\n", f"\n{text}\n\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", SHAPES)
def test_every_face_gives_its_own_row(name, saved):
    text, expected = SHAPES[name]
    found = harvest(SAVED[saved](text), name)
    (table,) = tables(found)
    assert table.name.endswith("Pests") and by_face(table) == expected
    assert (found.notes, found.left_out) == ({}, [])


ONLY_AS_FILES = ("json", "yaml", "numbers last.csv", "one column.csv", "across.csv")


@pytest.mark.parametrize("name", [name for name in SHAPES if not name.endswith(ONLY_AS_FILES)])
def test_a_paste_reads_as_the_file_does(name):
    text, expected = SHAPES[name]
    (table,) = tables(pastes.read(text, BUILT_IN))
    assert by_face(table) == expected


def texts(text, name="file.md"):
    (table,) = tables(harvest(text, name))
    return [row.text for row in table.rows]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("3 goblins\n2 orcs\nA troll", ["3 goblins", "2 orcs", "A troll"]),
        ("1-4 goblins\n2-8 orcs\n1-2 trolls", ["1-4 goblins", "2-8 orcs", "1-2 trolls"]),
        ("1,000 gp\n2,500 gp\n4,000 gp", ["1,000 gp", "2,500 gp", "4,000 gp"]),
        ("d6 rats\nd4 bats\nA cat", ["d6 rats", "d4 bats", "A cat"]),
        (
            "1. A long\n   hall\n2. 3 doors,\nall shut\n\nThe end",
            ["A long hall", "3 doors, all shut"],
        ),
        ("1. Imp 5/6/1\n2. Orc (AC 13, HP 15)", ["Imp 5/6/1", "Orc (AC 13, HP 15)"]),
        ("|d2|Use|By|\n|-|-|-|\n|1|Bank|Elves|\n|2|Tomb||", ["Bank · By: Elves", "Tomb"]),
        ("1, a sword, rusty\n2, a cup", ["a sword, rusty", "a cup"]),
        ("1. *Big* [rat](http://x.test)\n2. d6*10 or d4*5", ["Big rat", "d6×10 or d4×5"]),
        (
            "1. `dice: 1d4` and `dice: 2[[A^b]]`\n2. /rollon(c-d)",
            ["1d4 and [[A^b]], [[A^b]]", "[[c-d]]"],
        ),
        (
            "1. [[/r 1d6 + 6]]{shriekers}\n2. [[/save dex dc=15]]",
            ["1d6 + 6 shriekers", "DC 15 Dex"],
        ),
        ("1. @UUID[RollTable.x]{Gems}\n2. [[2d4]] @UUID[Actor.y]{Orcs}", ["[[Gems]]", "2d4 Orcs"]),
    ],
)
def test_what_a_row_says(text, rows):
    assert texts(text) == rows


def test_a_foundry_result_that_is_a_table_is_a_link():
    linked = {"documentCollection": "RollTable", "text": "Gems", "range": [1, 1], "weight": 1}
    weighed = {"name": "Orc", "description": "Angry", "range": [], "weight": 3}
    found = harvest(roll_table(linked, weighed, formula="1d4 + @luck"), "a.json")
    (table,) = tables(found)
    assert [(r.low, r.high, r.text) for r in table.rows] == [
        (1, 1, "[[Gems]]"),
        (2, 4, "Orc: Angry"),
    ]
    assert table.die == "d4" and "formula" in next(iter(found.notes))


GRID = "|d2|{}|\n|-|-|\n|1|a|\n|2|b|\n"


@pytest.mark.parametrize(
    ("text", "called"),
    [
        (f"# Sky\n{GRID.format('A')}\n# Sea\n1. a\n2. b", ["Sky", "Sea"]),
        (f"# Sky\n{GRID.format('Day')}\n{GRID.format('Night')}", ["Sky", "Sky: Night"]),
        (f"{GRID.format('Result')}^low-road\n\n{GRID.format('Result')}", ["low road", "my notes"]),
        ("Sky\n1 a\n2 b\n\nSea\n1 c\n2 d", ["Sky", "Sea"]),
        ("Sky,\n1,a\n2,b\nSea,\nd2,Result\n1,c\n2,d", ["Sky", "Sea"]),
        (f"# Imp\nSkill 4 Stamina 3\n\nMien\n1. Sly\n2. Sad\n# Loot\n{GRID.format('A')}", ["Loot"]),
    ],
)
def test_several_tables_in_a_file(text, called):
    found = tables(harvest(text, "my_notes.md"))
    assert [(table.name, len(table.rows)) for table in found] == [(name, 2) for name in called]


def test_an_untitled_paste_replaces_no_other():
    kept = NO_PACK
    for _ in range(2):
        found = pastes.read("1. a\n2. b", library.within_reach(kept))
        kept = library.take_in(kept, found).library
    assert [table.name for table in kept.tables] == ["Table", "Table 2"]


@pytest.mark.parametrize(
    ("numbers", "die"),
    [
        ("1-3 4-8", "d8"),
        ("3-10 11-18", "3d6"),
        ("2-4 5-8", "2d4"),
        ("1-9 0", "d10"),
        ("00-49 50-99", "d100"),
        ("01-05 06-00", "d100"),
        ("0-2 3-5", "d6-1"),
        ("111-366 411-666", "d666"),
    ],
)
def test_the_die_that_ranges_imply(numbers, die):
    found = harvest("\n".join(f"{span}. x" for span in numbers.split()))
    assert (tables(found)[0].die, found.notes) == (die, {})


def test_sixty_six_bare_lines_are_equally_likely():
    (table,) = tables(harvest("\n".join(f"Row {n}" for n in range(66))))
    odds = exact(lambda rng: Reading(rng, []).text_at(table, dice.roll(table.die, rng).total))
    assert odds == {f"Row {n}": Fraction(1, 66) for n in range(66)}


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("d10 A\n1-2 a\n4 b\n8-9 c", ["a gap, with no row for 3, 5–7 and 10"]),
        ("1-4 a\n3-6 b", ["an overlap, with more than one row for 3–4"]),
        ("d66 A\n11-15 a\n22-66 b", ["a gap, with no row for 16–21"]),
        ("d4 A\n1-4 a\n5-6 b", ["d4 never rolls 5–6"]),
        (
            "1,a\n03-Feb,b\n4,c",
            [
                "“03-Feb” is no number or range, so its row is left out",
                "a gap, with no row for 2–3",
            ],
        ),
    ],
)
def test_gaps_and_overlaps_say_where(text, notes):
    assert list(harvest(text).notes) == notes


def test_the_stated_limits():
    assert len(tables(harvest("x\n" * 1000))[0].rows) == 1000
    assert harvest("x\n" * 1001).left_out == [("file", "a table can have 1,000 rows at most")]
    with pytest.raises(RuleError, match="300,000 characters"):
        harvest(f"1. {'x' * 96}\n" * 3001)
    with pytest.raises(RuleError, match="10,000 lines"):
        harvest("1. x\n" * 10_001)


def test_a_table_beside_stats_is_told_to_state_its_die():
    with pytest.raises(RuleError, match="needs its die"):
        harvest("# Loot\nAll of it gives Armour 1.\n1. A hat\n2. A pot")


def test_a_file_in_another_encoding_is_told_so():
    with pytest.raises(RuleError, match="Save it as UTF-8"):
        harvest("1,café\n2,thé".encode("cp1252"), "a.csv")


@pytest.mark.parametrize(
    "text",
    [
        "Ghoul\nSkill seven\nStamina twelve\nInitiative two",
        "Ghoul\nSkil 7\nStamna 12\nDamage as Sword",
        "Ghoul\nSkill 7\nMien\n1. Sly\n2. Sad\n3. Sour",
        "Newt\nTiny beast\nArmor Class 12\nSpeed 10 ft.",
        "Newt\nSTR\n10 (+0)\nDEX\n14 (+2)",
        "creatres:\n- name: Orc\n  colour: red\n- name: Elf",
        "spells:\n  Zap:\n    cost: [2\n  Zip:\n    cost: 3",
        "backgrounds:\n- name: [A\n  skills:\n  - 1 Run\n  - 2 Sneak",
        '{\n"spells": [\n{"cost": 1},\n{"cost"',
        "Dear diary",
    ],
)
def test_a_broken_monster_or_pack_is_no_table(text):
    with pytest.raises(RuleError):
        pastes.read(text, BUILT_IN)
    for name in ("a.txt", "a.md", "a.csv", "a.yaml"):
        with pytest.raises(RuleError):
            harvest(text, name)


def test_a_stat_block_with_a_mien_and_a_pack_in_a_text_file_are_what_they_were():
    found = pastes.read("Imp\nSkill 4 Stamina 3\nMien\n1 Sly\n2 Sad\n3 Sour", BUILT_IN)
    assert [section for section, _ in found.entries.values()] == ["creatures"]
    assert harvest(EXAMPLE, "pack.txt").entries == harvest(EXAMPLE, "pack.yaml").entries


PIECES = [
    *'\n\n\n|,;"#-*. 012x^',
    "00",
    "d6",
    "d66",
    "d0",
    "9999",
    "2-4",
    "|-|-|\n",
    "[[",
    "]]",
    "+",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["a.md", "a.csv"]))
def test_any_text_is_refused_or_survives_an_export(pieces, name):
    with contextlib.suppress(RuleError):
        kept = library.take_in(NO_PACK, harvest("".join(pieces), name)).library
        assert tuple(tables(harvest(stored.export(kept), "a.json"))) == kept.tables


@pytest.mark.parametrize("corner", ["d66", ""])
def test_a_square_of_six_by_six_is_a_d66(corner):
    six = "123456"
    rows = (f"|**{row}**|" + "|".join(f"r{row}c{column}" for column in six) for row in six)
    (table,) = tables(harvest("\n".join([f"|{corner}|1|2|3|4|5|6|", "|-" * 7, *rows])))
    assert by_face(table) == {
        int(row + column): f"r{row}c{column}" for row in six for column in six
    }


def rows_of(text):
    found = harvest(text)
    assert not found.notes
    return {t.name: [(r.low, r.high, r.text) for r in t.rows] for t in tables(found)}


@pytest.mark.parametrize(
    "grid",
    [
        "|Fen|Hill|Sort|\n|-|-|-|\n|01-50|—|Bats|\n|51-00|01-30|Rats|\n|&ndash;|31-00|Cats|",
        "|Sort|Fen|Hill|\n|-|-|-|\n|Bats|01-50|—|\n|Rats|51-00|01-30|\n|Cats||31-00|",
    ],
)
def test_columns_of_numbers_that_share_their_results(grid):
    assert rows_of(f"# Pests\n{grid}") == {
        "Pests: Fen": [(1, 50, "Bats"), (51, 100, "Rats")],
        "Pests: Hill": [(1, 30, "Rats"), (31, 100, "Cats")],
    }


def test_two_tables_side_by_side():
    assert rows_of("|d2|Hair|d3|Eyes|\n|-|-|-|-|\n|1|Red|1|Blue|\n|2|None|2|Grey|\n|||3|One|") == {
        "Hair": [(1, 1, "Red"), (2, 2, "None")],
        "Eyes": [(1, 1, "Blue"), (2, 2, "Grey"), (3, 3, "One")],
    }


def test_how_many_appear_is_no_second_table():
    text = "|d2|Sort|Number|\n|-|-|-|\n|1|Bats|1-4|\n|2|Rats|5-8|"
    assert texts(text) == ["Bats · Number: 1-4", "Rats · Number: 5-8"]


def test_a_range_in_feet_is_no_second_table():
    text = "|d20|Trap|Range|\n|-|-|-|\n|1-10|Dart|10|\n|11-20|Bolt|30|"
    assert texts(text) == ["Dart · Range: 10", "Bolt · Range: 30"]


def test_a_long_header_over_many_short_rows_is_not_filled_out():
    grid = [["d6", *"123456" * 10], *[["Sort", "Bats"]] * 50]
    assert layouts.upright(grid) is None


def test_a_title_above_columns_of_numbers():
    found = harvest("Pests,,\nSort,Fen,Hill\nBats,1-5,1-15\nRats,6-20,16-20", "a.csv")
    assert [table.name for table in tables(found)] == ["Pests: Fen", "Pests: Hill"]
