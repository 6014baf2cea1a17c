"""A pasted stat block, Troika! or 5e, as books and blogs print it."""

import re

from engine import limits
from engine.content.pack import Content
from engine.errors import RuleError
from engine.importing import fifth_edition, packs
from engine.importing.fields import Fields
from engine.importing.harvest import Harvest
from engine.importing.packs import Values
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
_ATTACK = re.compile(
    r"(?:^|(?<=[.!] )|(?<=actions ))(?!actions )([^.\n]{1,60})\. ?"
    r"(?:melee|ranged)[a-z ]{0,30} attack(?: roll)?:? ?([-+] ?\d+)",
    re.IGNORECASE | re.MULTILINE,
)
_PART = r"\d+(?: ?\([^()]{1,40}\))?(?: [a-z]+)? damage"
_HIT = re.compile(rf"hit: ?({_PART})((?:,? plus {_PART}(?! if| on a| at the))*)(.?)", re.IGNORECASE)
_TRAIT = re.compile(r"^([A-Z][\w'/() -]{2,50})\. (\S.*)", re.MULTILINE)


def read(pasted: str, content: Content) -> Harvest:
    if len(pasted) > limits.LIST_TEXT:
        raise RuleError("A stat block can have {} characters at most.", f"{limits.LIST_TEXT:,}")
    lines = (names.tidy(re.sub(r"[*_#>|`]|^\W*[-•]\s", " ", line)) for line in pasted.splitlines())
    text = "\n".join(filter(None, lines)).translate(names.PUNCTUATION)
    harvest, notes = Harvest(content), list[str]()
    found = _fifth(text, notes) if _AC.search(text) and _HP.search(text) else _troika(text, notes)
    harvest.gather(found, packs.whole("creatures", packs.creature), "That stat block")
    for what, why in harvest.left_out:
        raise RuleError("I can't read “{}”: {}. " + _EXAMPLE, what, why)
    harvest.notes |= {note: [entry.name for _, entry in harvest.entries.values()] for note in notes}
    return harvest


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
    values: Values = {"name": name, "game": "5e", "attacks": []}
    values |= {"ac": _once("Armor Class", [m[1] for m in head[0]])}
    values |= {"hp": _once("Hit Points", [m[1] for m in head[1]]).partition("(")[0]}
    begun = list(_ATTACK.finditer(text))
    for found, following in zip(begun, [*begun[1:], None], strict=False):
        body = names.tidy(text[found.end() : following.start() if following else None])
        called, hit = found[1].strip(), _HIT.search(body)
        values["attacks"].append(f"{called} {found[2]}" + (f": {hit[1]}{hit[2]}" if hit else ""))
        if not hit or hit[3] not in ("", ".") or re.match(r" [^.]{61}", body[hit.end() :]):
            notes.append(f"{called} does more than its damage, which is left to you")
    if len(re.findall(r"\+ ?\d+ to hit|attack roll:", text, re.IGNORECASE)) > len(begun):
        notes.append("an attack roll that I could not read was left out")
    traits = [(m[1], m[2]) for m in _TRAIT.finditer(text) if not _ATTACK.match(m[0])]
    values["special"] = fifth_edition.summary(Fields({}, notes), traits)
    return values
