"""A monster on each row, under a header that names the columns."""

import contextlib
import re
from collections.abc import Sequence
from functools import partial
from itertools import islice

from engine import limits
from engine.content.fifth import ABILITIES
from engine.content.pack import Section
from engine.errors import RuleError
from engine.importing import documents, packs
from engine.importing.fields import Fields
from engine.importing.harvest import Harvest
from engine.importing.monsters import filling
from engine.importing.packs import Values
from engine.importing.rules_text import monsters
from engine.importing.rules_text.source import Passage, StatBlock
from engine.importing.rules_text.wording import ABILITY
from engine.importing.tables import spans
from engine.importing.texts import figures, markup, passages
from engine.parsing import attacks, names

Rows = Sequence[Sequence[str]]
_NAME = {"name": r"(?:monster |creature )?name|monster|creature"}
# What each column may be called. The first that fits is taken.
_FIFTH = _NAME | {
    "ac": r"ac|armou?r(?: class)?",
    "hp": r"(?:(?:max|avg|average) )?(?:hp|hit ?points|health)(?: (?:max|avg|average))?",
    **{key: rf"(?={key}){ABILITY}(?: score)?" for key in ABILITIES},
    **{f"{key} save": rf"(?={key}){ABILITY} sav\w*(?: throw)?" for key in ABILITIES},
    "saves": r"saves|sav\w* throws",
    "skills": "skills",
    "cr": r"cr|challenge(?: rating)?",
    "vulnerabilities": r"(?:damage )?(?:vulnerab\w+|weakness\w*)",
    "resistances": r"(?:damage )?resist\w*",
    "immunities": r"(?:damage )?immun\w+",
    "conditions": r"condition immun\w+",
    "traits": r"traits|features|special(?: abilities| traits)?",
    "actions": r"(?:actions?|attacks?)(?: \d)?",
    "bonus actions": r"bonus actions?",
    "reactions": r"reactions?",
    "legendary actions": r"legendary actions?",
    "to hit": r"to hit|(?:attack|atk|hit) bonus",
    "damage": r"damage|dmg",
}
_TROIKA = _NAME | {
    "skill": "skill",
    "stamina": "stamina",
    "initiative": "init(?:iative)?",
    "armour": "armou?r",
    "damage": "damage(?: as)?|weapon",
    "mien": "mien|mein",
    "special": "special",
    "story": "story|desc(?:ription)?|notes",
}
_SEVERAL = ("actions",)  # may have more than one column
_TITLE_ROWS = 10  # above the header
_MOST_COLUMNS = 200
_SHORT_ROW = "its row has fewer cells than the header, so its line may have been broken"
_EMPTY = ("", "-", "n/a", "na", "none", "null", "nan")


def header_of(rows: Rows) -> int | None:
    """Which row it is, if these are monsters. Beside a die they are a random table."""
    for at, cells in enumerate(islice(rows, _TITLE_ROWS)):
        keys = {*_columns(cells, _FIFTH), *_columns(cells, _TROIKA)}
        rolled = re.fullmatch(rf"roll|dic?e|{spans.DIE}", names.fold(cells[0][: limits.NAME]))
        if "name" in keys and keys & {"hp", "stamina"} and not rolled:
            return at
    return None


def gather(harvest: Harvest, rows: Rows) -> None:
    """The first row is the header."""
    header, *body = rows
    documents.check_count(len(body))
    troika = "stamina" in _columns(header, _TROIKA)
    keys = _columns(header, _TROIKA if troika else _FIFTH)
    unused = [f"“{cell[:30]}”" for cell, key in zip(header, keys, strict=False) if cell and not key]
    notes = [f"columns ignored: {names.listed(unused, most=30)}"] if unused else []
    for number, cells in enumerate(body, 1):
        row: dict[str, str] = {}
        for key, cell in zip(keys, cells, strict=False):
            if key and cell.translate(names.PUNCTUATION).lower() not in _EMPTY:
                row[key] = f"{row[key]}\n{cell}" if key in row else cell
        name = markup.words(row.get("name", "")[: limits.TEXT])
        if name.lower() in ("total", "totals", "sum", "average"):
            harvest.left_out.append((name, "it sums up the other rows"))
            continue
        short = [_SHORT_ROW] if len(cells) < len(header) else []
        reader = partial(_entry, row, troika, notes + short, any(cells[len(header) :]))
        harvest.gather({"name": name}, reader, f"row {number}")


def _columns(header: Sequence[str], known: dict[str, str]) -> list[str]:
    """The key of each column, which is empty if it has none."""
    keys: list[str] = []
    for cell in header[:_MOST_COLUMNS]:
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", cell[: limits.NAME].partition("(")[0])
        said = " ".join(re.findall(r"[^\W_]+", spaced.lower()))
        key = next((key for key, spelt in known.items() if re.fullmatch(spelt, said)), "")
        keys.append("" if key in keys and key not in _SEVERAL else key)
    return keys


def _entry(
    row: dict[str, str],
    troika: bool,
    notes: list[str],
    overflows: bool,
    fields: Fields,
    harvest: Harvest,
) -> tuple[Section, Values]:
    if overflows:
        raise RuleError("it has more cells than the header. A cell with a comma needs quotes")
    if sum(map(len, row.values())) > limits.STAT_BLOCK:
        raise RuleError("a stat block can have {} characters at most", f"{limits.STAT_BLOCK:,}")
    name = fields.name()
    fields.notes += notes
    if troika:
        return "creatures", packs.creature(Fields(row | {"name": name}, fields.notes), harvest)
    block = _stat_block(name, row, fields.notes)
    if not block.actions:
        fields.notes.append("no attacks found")
    return "creatures", monsters.values(block, fields.notes)


def _stat_block(name: str, row: dict[str, str], notes: list[str]) -> StatBlock:
    def cell(key: str) -> str:
        return markup.words(row.get(key, ""))

    if "ac" not in row:
        notes.append("no Armor Class found")
    scores: dict[str, int] = {
        key: figures.whole(key.upper(), cell(key)) for key in ABILITIES if key in row
    }
    if len(scores) < len(ABILITIES):
        notes.append("a missing ability score is 10")
    saves = ", ".join([cell("saves"), *(f"{key} {cell(f'{key} save')}" for key in ABILITIES)])
    if re.search(r"[A-Za-z]{3}\.?(?:,|$)", f"{cell('saves')},{cell('skills')}"):
        notes.append("saves and skills that have no bonus are left out")
    about, legendary = passages.cut(markup.page(row.get("legendary actions", "")))
    return StatBlock(
        name,
        figures.whole("AC", cell("ac")) if "ac" in row else None,
        figures.whole("HP", cell("hp"), least=1),
        scores,
        saves=figures.bonuses(saves),
        skills=figures.bonuses(cell("skills")),
        proficiency=figures.proficiency("", cell("cr")),
        vulnerabilities=cell("vulnerabilities"),
        resistances=cell("resistances"),
        immunities=f"{cell('immunities')}; {cell('conditions')}",
        traits=_passages(row, "traits"),
        actions=_actions(row),
        bonus_actions=_passages(row, "bonus actions"),
        reactions=_passages(row, "reactions"),
        legendary_actions=legendary or _passages(row, "legendary actions"),
        legendary_uses=filling.legendary_uses(about) or StatBlock.legendary_uses,
    )


def _passages(row: dict[str, str], key: str) -> list[Passage]:
    unnamed, found = passages.cut(markup.page(row.get(key, "")))
    return [Passage(key.title(), markup.words(unnamed)), *found] if unnamed.strip() else found


def _actions(row: dict[str, str]) -> list[Passage]:
    """As a book prints them, as `Bite +4: d6+2`, or in columns for the bonus and the damage."""
    written = row.get("actions", "")
    if "damage" in row:
        bonus = re.fullmatch(r"[-+]?\d+", markup.words(row.get("to hit") or written))
        roll = f"{int(bonus[0][:3]):+} to hit. " if bonus else ""
        named = written and "to hit" in row and len(written) <= limits.NAME
        own = Passage(written if named else "Attack", f"{roll}Hit: {markup.words(row['damage'])}")
        return [own, *([] if named or "to hit" not in row else _passages(row, "actions"))]
    if written and not passages.cut(markup.page(written))[1]:
        with contextlib.suppress(RuleError):
            return [
                Passage(each.name, f"{each.bonus:+} to hit. Hit: {each.damage} damage.")
                for each in attacks.several(written)
            ]
    return _passages(row, "actions")
