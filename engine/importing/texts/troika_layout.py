"""A Troika! stat block in text, as books and blogs print it."""

import re

from engine.errors import RuleError
from engine.importing import packs
from engine.importing.packs import Values

_LABELS = {
    "skill": "skill|skl?",
    "stamina": "stamina|stam?|stm|st",
    "initiative": "initiative|init?",
    "armour": "armou?r|arm?",
}
_GRADES = {"none": "0", "no": "0", "light": "1", "modest": "2", "medium": "2", "heavy": "3"}
_VALUE = rf"[.:=\s]{{0,6}}((?:\d[\w/+–-]*|(?:{'|'.join(_GRADES)})\b(?: \(\d+\))?))"
STAT = re.compile(
    rf"\b(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _LABELS.items())})(?![a-z]){_VALUE}",
    re.IGNORECASE,
)
SHORTHAND = re.compile(r"\b(\d+) ?/ ?(\d+) ?/ ?(\d+)(?: ?/ ?(\d+))?(?![/\d])")
_DAMAGE = re.compile(
    rf"\b(?:damage|dmg)\b[:= ]*(\[?\d[\d ,/]*\d\]?(?!\w)|(?:\([^()]{{0,60}}\)|[^\n(]){{1,120}}?)"
    rf"(?=[\n,;.]|$| (?:{'|'.join(_LABELS.values())})\W+\d)",
    re.IGNORECASE,
)
HEADING = re.compile(
    r"(?:(?im:^ ?(mien|mein|special)\b)|\b(Mien|MIEN|Mein|MEIN|Special|SPECIAL)\b)"
    r"(?: ?\(d6\))?[:.]?"
)


def values(name: str, story: str, text: str, notes: list[str]) -> Values:
    """`text` starts at its first stat, and `story` is what came between that and the name."""
    head, *sections = HEADING.split(text)
    stats: dict[str, list[str]] = {}
    for stat in STAT.finditer(head):
        value = stat[len(_LABELS) + 1].lower()
        value = re.sub(r"\D+\((\d+)\)", r"\1", _GRADES.get(value, value))
        stats.setdefault(next(label for label in _LABELS if stat[label]), []).append(value)
    if "stamina" not in stats and (short := SHORTHAND.search(head)):
        stats |= {label: [n] for label, n in zip(_LABELS, short.groups(), strict=True) if n}
        head = head.replace(short[0], "", 1)
    if missing := [label for label in ("skill", "stamina") if label not in stats]:
        raise RuleError("I find no number for {}", missing[0].capitalize())
    found: Values = {label: _once(label.capitalize(), some) for label, some in stats.items()}
    notes += [f"no {label.capitalize()} found" for label in _LABELS if label not in stats]
    if damage := _DAMAGE.search(head):
        found["damage"] = damage[1]
    else:
        notes.append("no damage found, so it is Unarmed")
    story += " " + STAT.sub("", _DAMAGE.sub("", head, count=1)).strip(" \n,;.:()/-")
    for either, other, body in zip(*[iter(sections)] * 3, strict=True):
        if len({match.lastgroup or match[0][:2].lower() for match in STAT.finditer(body)}) > 2:
            raise RuleError("it has stats after Mien or Special")
        if (either or other).lower() == "special":
            found["special"] = f"{found.get('special', '')} {body}"
        else:
            listed, after = _mien(body.strip())
            found["mien"], story = packs.moods(listed), f"{story} {after}"
    return found | {"name": name, "story": story}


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


def _once(label: str, values: list[str]) -> str:
    if len(values) > 1:
        raise RuleError("it has {} twice", label)
    return values[0].rstrip(".,;")
