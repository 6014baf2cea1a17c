"""A page without its markup, line for line, and with a PDF's or a web page's seams mended.

Three marks stay, since they say how a stat block is laid out: `#` before a heading, a tab after
the bold words that open a line, and `BOX_ENDS`.
"""

import re
from functools import lru_cache

from engine.importing import markdown
from engine.importing.fields import plain
from engine.parsing import names

BOX_ENDS = "}}"
HEADING = re.compile(r"(?m)^(#+) (.*)")

_UNSEEN = re.compile(r"<(?:!--|style\b|script\b)|-->|</(?:style|script)>", re.IGNORECASE)
_QUOTE = re.compile(r"[ \t]*(?:>[ \t]*)+(?:\[![\w|-]{1,40}\][-+]? ?)?")
_WRITTEN_HEADING = re.compile(r"(#{1,6})(?!\d)|<h([1-6])\b[^<>]{0,200}>")
_BULLET = re.compile(r"[-*+•] +(?![\d(]|\W*$)")
_LEAD = re.compile(r"[*_]{2,3} ?([^*_]{1,150})[*_]{2,3}(\)?[.:]?)")
_BRACES = re.compile(r"\{\{[^\s{}]*|\}\}")
_LAYOUT = re.compile(
    r"\\(?:page|column)\w*|!\[[^\[\]]{0,200}\]\([^()]{0,500}\)|!\[\[[^\[\]]{0,200}\]\]"
    r"|\{[\w-]{1,40}[:,][^{}]{0,300}\}|::+|</?[a-zA-Z][^<>]{0,500}>"
)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]|]{1,200})\]\]")
_PLUGINS_LINK = re.compile(
    r"<STATBLOCK-\w{1,9}-LINK>(?:[^<>|]{0,200}\|)?([^<>|]{0,200})<STATBLOCK-\w{1,9}-LINK>"
)
_ROLLED_BONUS = re.compile(r"`?dice: ?1?d20 ?[-+] ?\d\d?(?:\|\w{1,12}){0,5}`? \(`?([-+]\d\d?)`?\)")
_DICE_ROLLER = re.compile(
    r"`?dice: ?(?P<dice>[-+\dd ]{1,30}?)(?:\|\w{1,12})*?"
    r"(?:\|text\((?P<shown>[^()]{1,20})\)`?(?: \(`?[-+]\d+`?\))?|(?:\|\w{1,12})*(?:`|(?= \()))"
    r"(?: \(`?(?P=dice)`?\)(?(shown)(?!)))?"
)
_TYPED_DASH = re.compile(r"(?<=\w)--+(?=\w)|(?<!-)--(?= ?\d)")
_RULED = re.compile(r"[-=:~ ]*")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_SIZE = "(?:Tiny|Small|Medium|Large|Huge|Gargantuan) "
_LABELS = (
    "Armou?r Class|Hit Points|Speed|Saving Throws|Skills|Senses|Languages|Challenge|Actions"
    f"|Damage [IRV]|Condition I|(?:AC|HP|CR) ?[0-9]|{_SIZE}"
)
_RUN_TOGETHER = re.compile(
    rf"(?<=[\d).])(?=[A-Z](?:[a-z]|[A-Z]{{2}})|(?:AC|HP|CR) )|(?<=[a-z])(?={_LABELS})"
    r"|(?:(?<=ctions)|(?<=Traits)|(?<=SAVE))(?=[A-Z])"
    r"|(?<=[a-z]{4})(?=[A-Z][a-z]{2})(?<![A-Z][a-z]{4})(?<![A-Z][a-z]{5})"
    r"|(?:(?<=STR)|(?<=DEX)|(?<=CON)|(?<=INT)|(?<=WIS))(?=DEX|CON|INT|WIS|CHA)"
)
_HYPHENATED = re.compile(r"(?<![\w-])([\w'-]{0,40}\w)-([ \n])(?!(?:and|or|to)\b)(\w\S{0,40}) ?")
_OPENS_A_LINE = re.compile(rf" (?=#+ |(?:- )?\*\*+\w|\{{\{{|\}}\}}|___|\*{_SIZE})|(?<=\}}\}}) | : ")
_COMPOUND = re.compile(r"(?i)(?:non|half|self)-|\w+-(?:based|handed|foot|level|radius|like)\b")
_LONGEST_LINKED = 8000  # characters in a line whose links are worth reading


def page(text: str) -> str:
    """`text` has only `\\n` between its lines."""
    text = _seen(text).replace("\xad\n", "-\n").replace("`", "\0")
    text = text.translate(names.PUNCTUATION).translate(_LIGATURES).replace("\0", "`")
    written = text.split("\n")
    ends = _box_ends(written)
    lines = (
        f"{_line(each)} {BOX_ENDS}".lstrip() if at in ends else _line(each)
        for at, each in enumerate(written)
    )
    return _HYPHENATED.sub(_rejoined, "\n".join(lines))


def unjoined(text: str) -> str:
    """Breaks Markdown that has lost its line breaks at its headings, rules and bold names."""

    def broken(line: str) -> str:
        if "# " not in line or "Armor Class**" not in line or "Hit Points**" not in line:
            return line
        return _OPENS_A_LINE.sub("\n", line.replace(" > ", " ").replace(" > ", " "))

    return "\n".join(map(broken, text.split("\n")))


def words(text: str) -> str:
    """One field or cell, as a line of plain text."""
    return " ".join(unmarked(page(text.replace("\r", ""))).split())


def unmarked(marked: str) -> str:
    return re.sub(r"(?m)^#+ ", "", unboxed(marked)).replace("\t", " ")


def unboxed(marked: str) -> str:
    return marked.replace(BOX_ENDS, "")


def _seen(text: str) -> str:
    """Without comments and style sheets."""
    kept, start, opened = [], 0, None
    for mark in _UNSEEN.finditer(text):
        closes = mark[0].startswith(("-", "</"))
        if opened is None and not closes:
            opened = mark.start()
        elif opened is not None and closes:
            kept += [text[start:opened], "\n" * text.count("\n", opened, mark.end())]
            start, opened = mark.end(), None
    return "".join([*kept, text[start:]])


def _box_ends(written: list[str]) -> set[int]:
    """The last line of each monster's box: `{{monster … }}`, or a quote with hit points in it."""
    ends, depth, last_quoted, has_stats, apart = set(), 0, 0, False, False
    for at, line in enumerate(written):
        for brace in _BRACES.findall(line):
            if depth or "monster" in brace:
                depth += -1 if brace == "}}" else 1
                if not depth:
                    ends.add(at)
        if line.lstrip().startswith(">"):
            last_quoted, apart = at, False
            has_stats = has_stats or "Hit Points" in line or "**HP" in line
        elif not line.strip():
            apart = True
        elif not apart:  # Markdown lets a quote run on without its mark
            last_quoted = at
        elif has_stats and _line(line):
            ends.add(last_quoted)
            has_stats = False
    return ends


def _line(written: str) -> str:
    if not written:
        return ""
    quote = _QUOTE.match(written)
    line = names.tidy(written[quote.end() :] if quote else written)
    if heading := _WRITTEN_HEADING.match(line):
        title = _inline(line[heading.end() :]).strip(" #")
        return title and f"{heading[1] or '#' * int(heading[2])} {title}"
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    if (lead := _LEAD.match(line)) and (bold := _inline(lead[1])):
        return f"{bold}{lead[2]}\t{_inline(line[lead.end() :])}"
    return _inline(line)


def _inline(text: str) -> str:
    text = _LAYOUT.sub(" ", _BRACES.sub(" ", _PLUGINS_LINK.sub(r"\1", text)))
    text = _ROLLED_BONUS.sub(r"\1", text)
    text = _DICE_ROLLER.sub(lambda found: found["shown"] or found["dice"], text)
    text = _WIKI_LINK.sub(r"\1", text)
    if "](" in text and len(text) < _LONGEST_LINKED:
        text = markdown.unmarked(text)
    text = re.sub(r"&#?\w{1,12};", lambda entity: _character(entity[0]), text)
    text = re.sub(r"[*_]{1,3}(?=[.,:;)])|[`\\]|(?<=\()[*_]+", "", text)
    text = re.sub(r"[*_|]", " ", text)
    text = " ".join(_RUN_TOGETHER.sub(" ", text).split())
    return "" if _RULED.fullmatch(text) else _TYPED_DASH.sub("-", text)


@lru_cache(maxsize=64)
def _character(entity: str) -> str:
    return plain(entity).translate(names.PUNCTUATION) or " "


def _rejoined(found: re.Match[str]) -> str:
    """`blud-` and `geoning` lose their hyphen. `15-` and `foot`, or `Half-` and `Orc`, keep it."""
    before, gap, after = found.groups()
    one_word = before.isalpha() and after[0].islower() and not _COMPOUND.match(f"{before}-{after}")
    ends_line = found.string[found.end() : found.end() + 1] == "\n"
    # The line count must not change, so a line that would be left empty keeps a space.
    return f"{before}{'' if one_word else '-'}{after}{gap}{' ' * ends_line}"
