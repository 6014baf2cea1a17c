"""A stat block's name, from the text above its numbers."""

import re
from typing import NamedTuple

from engine import limits
from engine.importing.rules_text.wording import pattern
from engine.importing.texts import markup, passages

_REACH = 2000  # characters above the numbers
_SIZES = "(?:tiny|small|medium|large|huge|gargantuan)"
_KINDS = (
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity"
    "|ooze|plant|undead|swarm"
)
_SIZE = pattern(
    rf"(?<!\S)(?<!\bas\s)(?<!\bof\s)(?<!\bor\s){_SIZES}(?:\sor\s{_SIZES})?"
    rf"(?=,?\s(?:{_KINDS})\b[^.]{{0,130}}\Z|\s[\w -]{{1,30}}(?:\([^()]{{1,60}}\))?,[^.]{{1,60}}\Z)"
)
_NO_NAME = pattern(
    r"stat(?:s|istics| ?block)|attributes|description|combat|lore|appearance|summary|overview"
)
_SENTENCE_ENDS = re.compile(
    r"(?<!\bSt)(?<!\b[DM]r)(?<!\bMrs)(?<!\b[A-Z])[.!?][\"')]?\s+(?![\w ]{1,20}\))"
)
_LABEL = pattern(r"^(?:name|title|monster) ?:\s*")
_OF_THE_LAST_BLOCK = pattern(
    r"^(?:#+ )?(?:(?:\w+ )?(?:re)?actions|traits|mien|special)\W*$|^damage\b|attack(?: roll)?:"
)
_FIELD = pattern(
    rf"(?:size|type|alignment|source|cr|challenge|level)(?:\s?[:\t]|\s\d)"
    rf"|{_SIZES},? (?:{_KINDS}).*,"
)


class Title(NamedTuple):
    name: str
    start: int  # on the page
    story: str = ""
    level: int = 0  # of its heading


def above(page: str, floor: int, top: int) -> Title:
    """The name is between `floor`, where the last block's numbers end, and `top`."""
    if floor < top - _REACH:
        floor = top - _REACH
    floor = max(floor, page.rfind(markup.BOX_ENDS, floor, top) + len(markup.BOX_ENDS) * bool(floor))
    text = page[floor:top]
    sizes = [size for size in _SIZE.finditer(text, max(len(text) - 200, 0)) if size.start()]
    text = text[: sizes[-1].start()] if sizes else text
    width = max(map(len, page[max(top - 300, 0) : top + 900].split("\n")))
    found = _beside(text, width, bool(floor)) if sizes or text[-1:] != "\n" else None
    found = found or _further_up(text, bool(floor))
    name = _LABEL.sub("", " ".join(found.name.split())).strip(" :-,(.·•")
    name = name.title().replace("'S", "'s") if name.isupper() else name
    return found._replace(name=name, start=floor + found.start, story=markup.unmarked(found.story))


def _beside(text: str, width: int, follows: bool) -> Title | None:
    """The words just before the size or the numbers, which a wrapped line may have broken."""
    *earlier, last = text.rstrip().split("\n")
    start = len(text.rstrip()) - len(last)
    if last.startswith("#") or last.endswith((".", "!", "?")) or not last or _FIELD.match(last):
        return None
    while earlier and earlier[-1] and not _SENTENCE_ENDS.search(last):
        above = earlier.pop()
        if "\t" in above or above[0] == "#" or passages.breaks_early(above, last, width):
            break
        last, start = f"{above}\n{last}", start - len(above) - 1
    skipped = max((each.end() for each in _SENTENCE_ENDS.finditer(last)), default=0)
    if len(last) - skipped > limits.NAME or (follows and not passages.is_titled(last[skipped:])):
        words = re.finditer(r"(?<!\S)\S", last[skipped:])
        tails = (skipped + word.start() for word in words)
        skipped = next((at for at in tails if _is_a_title(last[at:])), skipped)
    return Title(last[skipped:], start + skipped)


def _further_up(text: str, follows: bool) -> Title:
    """The nearest heading or title, with a description between it and the numbers."""
    lines = [line for line in re.finditer(r"(?m)^.+", text) if line[0].strip()]
    lines = [line for line in lines if line.start() or not follows]
    for line in reversed(lines):
        if follows and _OF_THE_LAST_BLOCK.search(line[0]):
            return Title("", len(text))
        heading = markup.HEADING.match(line[0])
        name = heading[2] if heading else line[0].strip()
        if _NO_NAME.fullmatch(name.rstrip(":")):
            continue
        if (heading or _is_a_title(name)) and not _FIELD.match(name):
            level = len(heading[1]) if heading else 0
            return Title(name, line.start(), text[line.end() :], level)
        if not heading and text[: line.start()].endswith("\n\n") and _is_brief(name):
            return Title(name, line.start(), text[line.end() :])
    if lines and not follows:
        return Title(lines[0][0], lines[0].start(), text[lines[0].end() :])
    if lines and _is_brief(lines[-1][0]):
        return Title(lines[-1][0], lines[-1].start())
    return Title("", len(text))


def _is_a_title(words: str) -> bool:
    bare = _LABEL.sub("", words.partition("(")[0])
    return _is_brief(words) and passages.is_titled(bare) and not re.search(r"^\d[.) ]|:.", bare)


def _is_brief(line: str) -> bool:
    return len(line) <= limits.NAME and not line.rstrip().endswith((".", ",", ";", "!", "?"))
