"""Files of every kind that an import takes, at any size."""

import itertools
import json
from dataclasses import replace

import yaml

from engine.content.builtin import BUILT_IN
from engine.importing.rules_text.source import Passage
from tests.engine import test_character_files as characters
from tests.engine import test_foundry_monsters as dnd5e
from tests.engine import test_importing as troika
from tests.engine import test_monster_files as newts
from tests.engine import test_table_shapes as tables
from tests.support import layouts, packs

_LORE = "It keeps to the damp end of the cellar, and counts the steps of whoever comes down. "
_CLERK = (
    "Bog Clerk\nSkill 7\nStamina 12\nInitiative 3\nArmour 1\nDamage: Claws (as Small Beast)\n"
    "Mien\n1 Damp\n2 Curt\n3 Lost\n4 Sly\n5 Sad\n6 Late\nSpecial\nIt files things.\n"
)
_KIT = [
    troika.thing("Hod", row=[1, 2, 3, 4, 5, 6, 7], inventorySlots=2),
    troika.thing("Mortar", "spell", rank=1, castingCost="3"),
    troika.thing("Masonry", "skill", rank="4"),
]
_STATS = {
    "skill": {"value": 6},
    "stamina": {"max": 19},
    "mienOptions": {"0": {"description": "Wet"}},
}
_TREES = {
    **newts.FILES,
    **{
        f"Foundry Troika! {kind}": {"name": "Newt", "type": kind, "system": _STATS, "items": _KIT}
        for kind in ("npc", "npc-complex", "background", "character")
    },
    "Foundry activities": dnd5e.actor(
        dnd5e.weapon("[[/attack extended]]. [[/damage 1d8 + @mod average]].", more=[dnd5e.save()]),
        dnd5e.old_weapon("+5 to hit. Hit: [[/r 1d8+3]] cold damage."),
        dnd5e.armour("light", 11),
    ),
    **{f"character {number}": each for number, each in enumerate(characters.EVERY)},
    "pack": yaml.safe_load(packs.EXAMPLE),
    "5e pack": yaml.safe_load(packs.FIFTH_EXAMPLE),
}


def stat_blocks(count):
    """The built-in monsters, over and over under new names, each with two traits of prose."""
    monsters = itertools.islice(itertools.cycle(BUILT_IN.monsters["5e"]), count)
    traits = [Passage("Lurker", _LORE * 3), Passage("Counter", _LORE * 2)]
    return [
        replace(layouts.stat_block(each), name=f"{each.name} {number}", traits=traits)
        for number, each in enumerate(monsters)
    ]


def open5e(count):
    """With as much lore as brings each to the size of a real one."""

    def monster(block):
        parts = {"special_abilities": block.traits} | {
            section: getattr(block, section) for section in layouts.SECTIONS
        }
        return newts.open5e_v1(
            name=block.name,
            armor_class=block.ac,
            hit_points=block.hp,
            desc=_LORE * 38,
            environments=[f"cellar {n}" for n in range(30)],
            **{key: [newts.said(p.heading, p.text) for p in some] for key, some in parts.items()},
        )

    return json.dumps({"results": [*map(monster, stat_blocks(count))]}, indent=2)


def _copies(tree):
    """A list of entries, each with its own name and ids."""
    text = json.dumps(tree)

    def copy(number):
        renamed = text.replace('"newt"', f'"newt{number}"').replace('"_id": "', f'"_id": "{number}')
        renamed = renamed.replace(".x1", f".x{number}").replace("Newt", f"Newt {number}")
        made = json.loads(renamed)
        return made if isinstance(made, list) else [made]

    return lambda count: json.dumps([each for n in range(count) for each in copy(n)])


def _tables(text):
    return lambda count: "\n\n".join(text.replace("Pests", f"Pests {n}x") for n in range(count))


def _keys(count):
    return ", ".join(f"k{n}: 1" for n in range(count))


# By file name. Each takes a count of entries.
GROWING = {
    "pack.yaml": packs.bestiary,
    "real-sized Open5e.json": open5e,
    **{
        f"{name}.json": _copies(tree)
        for name, tree in _TREES.items()
        if "Newt" in str(tree) and "export" not in name
    },
    "Improved Initiative export.json": lambda count: json.dumps(
        {f"Creatures.x{n}": newts.improved(Name=f"Newt {n}") for n in range(count)}
    ),
    "lines.db": lambda count: "\n".join(
        map(json.dumps, json.loads(_copies(newts.foundry())(count)))
    ),
    **{
        f"{name}.{'csv' if name == 'spreadsheet' else 'md'}": (
            lambda count, layout=layout: layout(_same(count))
        )
        for name, layout in layouts.LAYOUTS.items()
    },
    **{f"tables {name}": _tables(tables.SHAPES[name][0]) for name in ("numbered.md", "grid.md")},
}
# Short ways to ask for much work.
AWKWARD = {
    "base items.yaml": lambda count: (
        f"base_items: [{'rope, ' * 7 * count}]\nbackgrounds:\n"
        + "".join(f"- name: B{n}\n" for n in range(count // 4))
    ),
    "repeated keys.json": lambda count: "{" + '"tags": [1], ' * 200 * count + '"spells": []}',
    "merges.yaml": lambda count: (
        "<<: [" + "".join(f"{{k{n}: 1}}, " for n in range(70 * count)) + "]"
    ),
    "merged aliases.yaml": lambda count: (
        f"a: &a {{{_keys(10 * count)}}}\n<<: [{'*a, ' * 10 * count}]"
    ),
    "documents.yaml": lambda count: "".join(
        f"---\nweapons: [{{name: W{n}, damage: 1 1 1 1 1 1 1}}]\n" for n in range(10 * count)
    ),
    "unknown weapons.yaml": lambda count: (
        "weapons:\n"
        + "".join(f"- {{name: W{n}, damage: 1 1 1 1 1 1 1}}\n" for n in range(5 * count))
        + "creatures:\n"
        + "".join(f"- {{name: C{n}, damage: X{n}}}\n" for n in range(5 * count))
    ),
    "unknown keys.yaml": lambda count: f"{{name: Imp, stamina: 5, {_keys(100 * count)}}}",
    "empty lists.json": lambda count: '{"spells": [], "x": [' + "[], " * 1000 * count + "[]]}",
}


def _same(count):
    (block,) = stat_blocks(1)
    return [replace(block, name=f"{block.name} {number}") for number in range(count)]


def every_kind():
    """Small files that import, by name."""
    blocks = stat_blocks(60)[::29]
    return {
        **{f"{name}.json": json.dumps(tree, indent=1) for name, tree in _TREES.items()},
        **{f"table {name}": text for name, (text, _) in tables.SHAPES.items()},
        **{
            f"{name}.{'csv' if name == 'spreadsheet' else 'md'}": layout(blocks)
            for name, layout in layouts.LAYOUTS.items()
        },
        "lines.db": GROWING["lines.db"](2),
        "pack.yaml": packs.EVERY_EXAMPLE,
        "5e pack.yaml": packs.FIFTH_EXAMPLE,
        "Troika!.txt": _CLERK,
    }
