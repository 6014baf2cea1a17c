"""Writes the built-in 5e monsters: `python -m tests.support.srd_pack MONSTERS.jsonl`.

The source is the 5e API's SRD 5.1 monsters, one on each line. Its numbers are kept. Its sentences
are not: srd_words.yaml has our own for each reminder, and a reminder without any is an error.
"""

import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from engine.content.templates import Template
from engine.importing import documents
from engine.importing.fields import Fields
from engine.importing.monsters import api
from engine.importing.rules_text import amounts, monsters

PACK = Path(__file__).parents[2] / "engine/content/packs/monsters/5e.json"
WORDS = yaml.safe_load(Path(__file__).with_name("srd_words.yaml").read_text("utf-8"))
TITLE = "5e SRD 5.1 monsters, under CC BY 4.0. The README has the attribution"
TEMPLATE = TypeAdapter(Template)

_SAVE = r"(DC \d+ \w{3})\w* sav"
_FEET = r"(\d+)[ -]f(?:ee|oo)?t"
FIGURES = {
    "save": _SAVE,
    "save_inside": f"damage or more.*?{_SAVE}",
    "dc": r"(DC \d+)",
    "damage": f"({amounts.PART})",
    "last_damage": f".*[ .]({amounts.PART})",
    "feet": _FEET,
    "feet_moved": f"(?:pushed|pulled) up to {_FEET}",
    "size": r"(\w+) or smaller",
    "number": r"(\d+)(?![\d/+])",  # not its uses or its recharge
    "number_inside": r"(\d+) damage or more",
    "to_hit": r"(\+\d+) to hit",
}


class Figures:
    """The numbers in a text, for `format_map`."""

    def __init__(self, text):
        self.text = text

    def __getitem__(self, key):
        found = re.search(FIGURES[key], self.text)[1]
        if "damage" in key:
            return amounts.damage(found, [])
        return f"{found} ft" if "feet" in key else found


def own_words(name, text):
    def found_in(table):
        return [words for phrase, words in table.items() if re.search(phrase, text)]

    if name.endswith(", if"):
        chosen = found_in(WORDS["only_if"])[:1]
    elif (named := WORDS["by_name"].get(name)) is not None:
        chosen = [named] if isinstance(named, str) else found_in(named)[:1]
    else:
        chosen = found_in(WORDS["by_phrase"])
    if not chosen:
        sys.exit(f"srd_words.yaml has nothing for {name}: {text}")
    return " ".join(filter(None, chosen)).format_map(Figures(text))


def readings(source):
    for line in Path(source).read_bytes().splitlines():
        block = api.stat_block(Fields(documents.read(line)))
        yield monsters.read(replace(block, name=re.sub(r", (.*)", r" (\1)", block.name)), own_words)


def main(source):
    lines, fates = [], Counter()
    for template, parts, notes in readings(source):
        entry_id = "-".join(["srd", *re.findall(r"\w+", template.name.lower().replace("'", ""))])
        entry = replace(template, id=entry_id)
        lines.append(TEMPLATE.dump_json(entry, exclude_defaults=True).decode())
        fates.update(part.fate for part in parts)
        for note in notes:
            print(f"{template.name}: {note}")
    creatures = ",\n".join(lines)
    PACK.write_text(f'{{"title":"{TITLE}","creatures":[\n{creatures}\n]}}\n', "utf-8")
    print(f"{len(lines)} monsters. Their actions, traits and defences: {dict(fates)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
