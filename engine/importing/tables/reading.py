"""Finds the random tables in a text, whatever their shape, and names them.

Each text is as `texts.reading.lined` leaves it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from engine import limits
from engine.content.pack import Content
from engine.errors import RuleError
from engine.importing import delimited, markdown, packs, stat_blocks
from engine.importing.harvest import Harvest
from engine.importing.tables import draft, grids, lines, spans
from engine.importing.tables.draft import Draft
from engine.parsing import names

Part = tuple[str, list[str], list[list[str]]]  # a heading, a run of lines, and any grid below them

_PACK = re.compile(r"""\A\s*(?:\{(?!\{)|\[\s*[{"])|^[- {]*["']?name["']? *:""", re.I | re.MULTILINE)
_PART_OF_A_PACK = re.compile(
    rf"^(?:(?:{'|'.join(packs.KEYS)}|title|format): *(?:$|[\[{{\d])|[ -]* \w+:(?: |$).*\n  +\w+:)",
    re.MULTILINE,
)
_CELLS = re.compile(r'^[ ,;|\t]*"?[\d*][^,;\t|"a-z\n]{0,14}"? *(?:[;\t|]|,(?!\d{3}))', re.MULTILINE)
_HEADER = re.compile(rf"\W*(?:roll|dic?e|{spans.DIE})\b.*[,;\t|]", re.IGNORECASE)
_ANCHOR = re.compile(r"\^([\w-]+)")
_DECORATION = re.compile(r"[-=_*–— ]{3,}|(?:```|~~~)\w*|\{\{\S*|\}\}|:+|\\(?:page|column)\w*")
_BELOW_A_GRID = re.compile(r"(?<=\|)\n(?=[^|\n]+$)", re.MULTILINE)  # or else it is one more row
_BREAK_IN_A_GRID = re.compile(r"(?<=\|)\n\s*\n(?=\|.*(?:\Z|\n(?![|: ]*-[-|: ]*$)))", re.MULTILINE)
_NOT_NUMBERED = "beside monsters, a random table needs a die or numbered rows"


def in_paste(text: str) -> list[Draft]:
    text = _checked(text)
    return [] if _PACK.search(text) or _has_stats(text) else _in_any_shape(text)


def in_text_file(text: str) -> list[Draft]:
    """A broken stat block has lists too, so beside stats a table must state its die to count."""
    if not _has_stats(text := _checked(text)):
        return _in_any_shape(text)
    found = _in_markdown(_parts(text))
    stated = [each for each in found if each.die and names.fold(each.title) != "mien"]
    if found and not stated:
        raise RuleError(
            "That file has a few of a monster's stats, but no whole stat block. Beside them, a "
            "random table needs its die in its title or header."
        )
    return stated


def gather_beside_monsters(harvest: Harvest, text: str, untitled: str) -> None:
    """`text` is the prose around them, where a list without numbers is seldom a table."""
    text = re.sub(r"\n{3,}", "\n\n", text)
    if len(text) > limits.RANDOM_FILE:
        why = f"the text around the monsters is over {limits.RANDOM_FILE:,} characters"
        harvest.left_out.append(("any random tables", why))
        return
    found = _in_markdown(_parts(_trimmed(text)))
    _gather(harvest, [each for each in found if each.die or each.rows[0].span], untitled)
    harvest.left_out += [
        (names.shortened(each.title, limits.NAME) or "a list", _NOT_NUMBERED)
        for each in found
        if not (each.die or each.rows[0].span)
    ]


def in_csv_file(text: str) -> list[Draft]:
    if _has_stats(text := _checked(text)):
        return []
    rows = delimited.rows(text)
    if not any(any(cells[1:]) for cells in rows):
        return _in_any_shape("\n".join(names.tidy(cells[0]) for cells in rows))
    return grids.numbered("", (), rows)


def harvest_of(drafts: list[Draft], content: Content, untitled: str) -> Harvest:
    _gather(harvest := Harvest(content), drafts, untitled)
    return harvest


def _gather(harvest: Harvest, drafts: list[Draft], untitled: str) -> None:
    seen = Counter[str]()
    for each in drafts:
        own = each.anchor.replace("-", " ") or each.column
        title = each.title or (own if drafts[1:] else "") or untitled
        if seen[names.key(title)] and own not in ("", title):
            title = f"{title}: {own}"
        seen[names.key(title)] += 1
        number = seen[names.key(title)]
        each.title = f"{title[: limits.NAME - 5]} {number}" if number > 1 else title
        draft.gather(harvest, each)


def _trimmed(text: str) -> str:
    written = text.strip("\n ").split("\n")
    return markdown.without_front_matter("\n".join(map(str.rstrip, written)))


def _checked(text: str) -> str:
    if len(text) > limits.RANDOM_FILE or text.strip().count("\n") >= limits.RANDOM_LINES:
        raise RuleError(
            "A file of random tables can have {} characters and {} lines at most.",
            f"{limits.RANDOM_FILE:,}",
            f"{limits.RANDOM_LINES:,}",
        )
    return _trimmed(text)


def _has_stats(text: str) -> bool:
    """Outside its rows, where a table may well give a monster's."""
    others = (
        line
        for line in text.split("\n")
        if not (_HEADER.match(line) or spans.of_line(re.sub(r'[|">,]', " ", line)))
    )
    return stat_blocks.resembles_one("\n".join(others))


def _in_any_shape(text: str) -> list[Draft]:
    parts = list(_parts(text))
    in_cells = not parts[1:] and len(_CELLS.findall(text)) > 1
    found = grids.numbered("", (), delimited.rows(text)) if in_cells else []
    found = found or _in_markdown(parts)
    if _PART_OF_A_PACK.search(text):
        return [each for each in found if each.rows[0].span]
    return found or [
        each for heading, above, _ in parts for each in lines.bare(heading, _unanchored(above))
    ]


def _in_markdown(parts: Iterable[Part]) -> list[Draft]:
    found: list[Draft] = []
    for heading, above, grid in parts:
        listed = lines.numbered(heading, _unanchored(above)) or lines.bulleted(heading, above)
        _anchor(listed or found, above)
        found += listed
        if grid:
            above = [] if listed else _unanchored(above)
            rows = [cells for cells in grid if not _ANCHOR.fullmatch(cells[0])]
            found += grids.numbered(heading, above, rows) or grids.unnumbered(heading, above, rows)
            _anchor(found, [cells[0] for cells in grid])
    return found


def _parts(text: str) -> Iterator[Part]:
    heading, above = "", list[str]()
    text = _BELOW_A_GRID.sub("\n\n", _BREAK_IN_A_GRID.sub("\n", text))
    for block in [*markdown.blocks(text), markdown.Heading("")]:
        if isinstance(block, markdown.Paragraph):
            above += ["", *(line for line in block.lines if not _DECORATION.fullmatch(line))]
            continue
        yield heading, above[1:], block.rows if isinstance(block, markdown.Grid) else []
        heading, above = block.text if isinstance(block, markdown.Heading) else heading, []


def _unanchored(written: list[str]) -> list[str]:
    return [line for line in written if not _ANCHOR.fullmatch(line)]


def _anchor(found: list[Draft], written: list[str]) -> None:
    """Obsidian's `^id` follows the table that it names."""
    for anchor in filter(None, map(_ANCHOR.fullmatch, written)):
        for last in found[-1:]:
            last.anchor = last.anchor or anchor[1]
