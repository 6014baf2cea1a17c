"""Works out what a paste or a text file holds: a pack, monsters, random tables, or several."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from engine import limits
from engine.content.pack import Content
from engine.errors import RuleError
from engine.importing import budget, delimited, formats, markdown, stat_blocks
from engine.importing.harvest import Harvest
from engine.importing.tables import reading as tables
from engine.importing.texts import finding, markup, obsidian, spreadsheets
from engine.importing.texts.finding import Block

_LINE_WORK = 70
_JSON = re.compile(r'\A\s*(?:\{(?!\{)|\[\s*[{"])')
_KEYED = re.compile(r"""(?m)^[- \t{]*["']?name["']? *:""")
_IN_A_BOOKS_WORDS = re.compile(r"(?m)^(?:Armou?r Class|Hit Points|AC|HP|Mien|Mein)\b")
_TWO_COLUMNS = re.compile(r"\b(?:[a-z]{2,20},? ){3}\S{1,20} {4,}\S{1,20} (?:\S{1,20} ){2}")
_RULES = re.compile(r"(?im)\battack(?:\sroll)?:\s*[-+]?\d|^(?:#+ )?(?:lair|mythic) actions\W*$")


def lined(text: str) -> str:
    lines = text.removeprefix("\ufeff").replace("\xa0", " ").splitlines()
    budget.spend(_LINE_WORK * len(lines))  # for all that will look through them
    return "\n".join(line.rstrip(" ") for line in lines).strip("\n")


def structured(text: str, content: Content) -> Harvest | None:
    """If it is JSON or YAML. One that was meant to be, and is broken, is refused."""
    text = markdown.without_fence(text)
    if obsidian.is_a_note(text):
        return None
    meant = bool(_JSON.match(text) or _KEYED.search(markdown.without_front_matter(text)))
    if not meant and _IN_A_BOOKS_WORDS.search(text):
        return None
    try:
        harvest = formats.read(text.encode(errors="replace"), content)
    except RuleError:
        if meant and not markdown.fences(text):
            raise
        return None
    return harvest if meant or harvest.entries else None


def monsters(text: str, content: Content, untitled: str) -> Harvest | None:
    """If it has any, with whatever random tables are beside them."""
    if len(text) > limits.TEXT_FILE:
        raise RuleError("A text file can have {} characters at most.", f"{limits.TEXT_FILE:,}")
    harvest = Harvest(content)
    if rows := _spreadsheet(markdown.without_fence(text)):
        spreadsheets.gather(harvest, rows)
        return harvest
    matter, text = obsidian.gather_fenced(harvest, text)
    text = markup.unjoined(_without_grids_of_monsters(harvest, text))
    page, lines = markup.page(text), text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in page.split("\n"))]
    blocks = finding.blocks(page)
    for block in blocks:
        first, last = (bisect_right(starts, at) - 1 for at in (block.start, block.end - 1))
        if sum(bool(_TWO_COLUMNS.search(line)) for line in lines[first : last + 1]) > 2:
            why = "its text is in two columns side by side. Copy one column at a time"
            harvest.left_out.append((block.name[: limits.NAME] or f"line {first + 1}", why))
        else:
            stat_blocks.gather(harvest, block, f"the stat block on line {first + 1}")
        lines[first : last + 1] = [markdown.NEW_SECTION, *[""] * (last - first)]
    obsidian.gather_front_matter(harvest, matter, untitled)
    if not (harvest.entries or harvest.left_out):
        return None
    _name_stray_rules(harvest, page, blocks)
    tables.gather_beside_monsters(harvest, "\n".join(lines), untitled)
    return harvest


def unless_empty(harvest: Harvest) -> Harvest:
    if not harvest.entries:
        raise RuleError("I can't read “{}”: {}.", *harvest.left_out[0])
    return harvest


def _spreadsheet(text: str) -> list[list[str]]:
    """Its rows from the header down, if it is one of monsters."""
    opening = text[: limits.LIST_TEXT].replace('"', "")
    if re.search(r"-\s?\||\|\s?:?-{2}", opening) and not re.search(r"\A.*[,;\t]", opening):
        return []  # a Markdown grid, of which there may be more
    if spreadsheets.header_of(delimited.rows(opening)) is None:
        return []
    rows = delimited.rows(text)
    at = spreadsheets.header_of(rows)
    return [] if at is None or not rows[at + 1 :] else rows[at:]


def _without_grids_of_monsters(harvest: Harvest, text: str) -> str:
    def gathered(grid: re.Match[str]) -> str:
        if not re.search(r"(?i)\b(?:hp|hit points|stamina)\b", grid[0].partition("\n")[0]):
            return grid[0]
        for each in markdown.blocks(grid[0]):
            if isinstance(each, markdown.Grid) and spreadsheets.header_of(each.rows[:1]) == 0:
                spreadsheets.gather(harvest, each.rows)
                return "\n" * grid[0].count("\n")
        return grid[0]

    return re.sub(r"(?m)^\|.*(?:\n\|.*){2,}", gathered, text)


def _name_stray_rules(harvest: Harvest, page: str, blocks: Sequence[Block]) -> None:
    """An attack or a lair outside every block was probably meant for one."""
    edges = [0, *(at for block in blocks for at in (block.start, block.end)), len(page)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if found := _RULES.search(page, start, end):
            opens = max(page.rfind("\n", start, found.start()) + 1, start)
            line = page[opens : opens + 40]
            said = " ".join(markup.unmarked(line).partition("\n")[0].split())
            harvest.left_out.append((f"“{said}”", "it is outside any stat block"))
