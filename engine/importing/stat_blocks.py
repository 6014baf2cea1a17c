"""A pasted stat block, Troika! or 5e, as books and blogs print it."""

import re
from functools import partial

from engine import limits
from engine.content.pack import Content, Section
from engine.errors import RuleError
from engine.importing import fifth_layout, packs
from engine.importing.fields import Fields
from engine.importing.harvest import Harvest
from engine.importing.packs import Values
from engine.importing.rules_text import monsters
from engine.parsing import names

_EXAMPLE = (
    "Try `Ghoul Skill 7 Stamina 12 Initiative 2 Armour 1 Damage as Small Beast`, or a 5e block "
    "with Armor Class and Hit Points."
)
_LABELS = {
    "skill": "skill|skl?",
    "stamina": "stamina|stam?|stm|st",
    "initiative": "initiative|init?",
    "armour": "armou?r|arm?",
}
_GRADES = {"none": "0", "no": "0", "light": "1", "modest": "2", "medium": "2", "heavy": "3"}
_VALUE = rf"[.:= ]*((?:\d[\w/+–-]*|(?:{'|'.join(_GRADES)})\b(?: \(\d+\))?))"
_STAT = re.compile(
    rf"\b(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _LABELS.items())})(?![a-z]){_VALUE}",
    re.IGNORECASE,
)
_SHORTHAND = re.compile(r"\b(\d+) ?/ ?(\d+) ?/ ?(\d+)(?: ?/ ?(\d+))?(?![/\d])")
_DAMAGE = re.compile(
    rf"\b(?:damage|dmg)\b[:= ]*(\[?\d[\d ,/]*\d\]?(?!\w)|.+?)"
    rf"(?=[\n,;.]|$| (?:{'|'.join(_LABELS.values())})\W+\d)",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"(?:(?im:^ ?(mien|special)\b)|\b(Mien|MIEN|Special|SPECIAL)\b)(?: ?\(d6\))?[:.]?"
)
_AC = re.compile(r"\b(?:armou?r class|AC)\b[:= ]*(\S+)", re.IGNORECASE)
_HP = re.compile(r"\b(?:hit points|HP)\b[:= ]*(\d\S*)", re.IGNORECASE)
_BARE_LABEL = re.compile(
    r"(?:^|[,;]) ?"
    r"(name|skill|stamina|initiative|mien|damage as|armou?r class|ac|hit points|hp|str|dex)\b",
    re.IGNORECASE | re.MULTILINE,
)


def resembles_one(pasted: str) -> bool:
    """Whether it was meant as a stat block, however badly it came out."""
    text = _bare(re.sub(r'[|\t"]', ",", pasted))
    labels = {label.lower() for label in _BARE_LABEL.findall(text)}
    text = _bare(pasted)
    numbers = _STAT.search(text) or _SHORTHAND.search(text) or _HP.search(text)
    armoured = any(found[1][0].isdigit() for found in _AC.finditer(text))
    return bool(numbers or armoured or len(labels) > 1 or "damage as" in labels)


def read(pasted: str, content: Content) -> Harvest:
    if len(pasted) > limits.LIST_TEXT:
        raise RuleError("A stat block can have {} characters at most.", f"{limits.LIST_TEXT:,}")
    text = _bare(pasted)
    harvest, notes = Harvest(content), list[str]()
    if _AC.search(text) and _HP.search(text):
        found = _fifth(text, notes)
        harvest.gather({"name": found["name"]}, partial(_named, found), "That stat block")
    else:
        troika = packs.whole("creatures", packs.creature)
        harvest.gather(_troika(text, notes), troika, "That stat block")
    for what, why in harvest.left_out:
        raise RuleError("I can't read “{}”: {}. " + _EXAMPLE, what, why)
    harvest.notes |= {note: [entry.name for _, entry in harvest.entries.values()] for note in notes}
    return harvest


def _bare(pasted: str) -> str:
    lines = (names.tidy(re.sub(r"[*_#>|`]|^\W*[-•]\s", " ", line)) for line in pasted.splitlines())
    return "\n".join(filter(None, lines)).translate(names.PUNCTUATION)


def _named(found: Values, fields: Fields, harvest: Harvest) -> tuple[Section, Values]:
    return "creatures", found | {"name": fields.name()}


def _name(text: str, first_stat: int) -> tuple[str, str]:
    """Returns the name, and any text between it and the first stat."""
    name, _, between = text[:first_stat].partition("\n")
    if not (name := name.strip(" :-,(.")):
        raise RuleError("A stat block starts with a name. " + _EXAMPLE)
    return name.title() if name.isupper() else name, between


def _once(label: str, values: list[str]) -> str:
    if len(values) > 1:
        raise RuleError("That has {} twice. Paste one stat block at a time.", label)
    return values[0].rstrip(".,;")


def _troika(text: str, notes: list[str]) -> Values:
    firsts = filter(None, (_STAT.search(text), _SHORTHAND.search(text)))
    start = min(firsts, key=lambda found: found.start(), default=None)
    if start is None:
        raise RuleError("I find no Skill and Stamina there, nor Armor Class and HP. " + _EXAMPLE)
    name, story = _name(text, start.start())
    head, *sections = _HEADING.split(text[start.start() :])
    stats: dict[str, list[str]] = {}
    for found in _STAT.finditer(head):
        value = found[len(_LABELS) + 1].lower()
        value = re.sub(r"\D+\((\d+)\)", r"\1", _GRADES.get(value, value))
        stats.setdefault(next(label for label in _LABELS if found[label]), []).append(value)
    if "stamina" not in stats and (short := _SHORTHAND.search(head)):
        stats |= {label: [n] for label, n in zip(_LABELS, short.groups(), strict=True) if n}
        head = head.replace(short[0], "", 1)
    if missing := [label for label in ("skill", "stamina") if label not in stats]:
        raise RuleError("I find no number for {} there. " + _EXAMPLE, missing[0].capitalize())
    values: Values = {label: _once(label.capitalize(), some) for label, some in stats.items()}
    notes += [f"no {label.capitalize()} found" for label in _LABELS if label not in stats]
    if damage := _DAMAGE.search(head):
        values["damage"] = damage[1]
    else:
        notes.append("no damage found, so it is Unarmed")
    story += " " + _STAT.sub("", _DAMAGE.sub("", head, count=1)).strip(" \n,;.:()/-")
    for either, other, body in zip(*[iter(sections)] * 3, strict=True):
        if len({match.lastgroup or match[0][:2].lower() for match in _STAT.finditer(body)}) > 2:
            raise RuleError(
                "There are stats after Mien or Special. Paste one stat block at a time."
            )
        if (either or other).lower() == "special":
            values["special"] = f"{values.get('special', '')} {body}"
        else:
            listed, after = _mien(body.strip())
            values["mien"], story = packs.moods(listed), f"{story} {after}"
    return values | {"name": name, "story": story}


def _mien(body: str) -> tuple[str, str]:
    """Splits the Mien table from the description that may follow it."""
    lines = body.splitlines() or [""]
    last = next(
        (at for at, line in enumerate(lines) if re.search(r"(?:^|\s)6[.):\s-]+\D", f"{line} ")),
        None,
    )
    if last is None:
        last = 0 if "," in lines[0] else 5
    elif lines[last].strip(" .):") == "6":
        last += 1
    return "\n".join(lines[: last + 1]), " ".join(lines[last + 1 :])


def _fifth(text: str, notes: list[str]) -> Values:
    ac, hp = ([m for m in label.finditer(text) if m[1][0].isdigit()] for label in (_AC, _HP))
    head = [
        [m for m in some if "." not in text[text.rfind("\n", 0, m.start()) + 1 : m.start()]]
        or some[:1]
        for some in (ac, hp)
    ]
    if not ac:
        raise RuleError("I find no number for Armor Class there. " + _EXAMPLE)
    name, _ = _name(text, min(ac[0].start(), hp[0].start()))
    name = re.sub(
        r" (?:Tiny|Small|Medium|Large|Huge|Gargantuan) [A-Za-z]+(?: \(.*\))?, .*", "", name
    )
    stats = Fields(
        {
            "ac": _once("Armor Class", [m[1] for m in head[0]]),
            "hp": _once("Hit Points", [m[1] for m in head[1]]).partition("(")[0].replace(",", ""),
        }
    )
    body = text[min(ac[0].start(), hp[0].start()) :]
    block = fifth_layout.stat_block(
        name, stats.number("ac"), stats.number("hp", least=1), body, notes
    )
    return monsters.values(block, notes)
