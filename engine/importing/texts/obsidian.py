"""The YAML and JSON inside a Markdown note: its code fences and its front matter."""

import re

from engine import limits
from engine.errors import RuleError
from engine.importing import documents, formats, markdown
from engine.importing.documents import Tree
from engine.importing.harvest import Harvest
from engine.importing.monsters import fantasy_statblocks
from engine.parsing import names

_NAME = re.compile(r"""(?m)^[- \t{]*["']?(?:name|monster|creature)["']? *:[ "']*([^"\n]*)""")
_DASHED = re.compile(r"(?m)^( *)[‐‑‒–—―−](?= )")


def is_a_note(text: str) -> bool:
    """And not YAML documents, which also lie between lines of `---`."""
    body = markdown.without_front_matter(text)
    has_stats = any(fence.language == "statblock" for fence in markdown.fences(text))
    return has_stats or (body != text and bool(body.strip()) and not _NAME.search(body))


def gather_fenced(harvest: Harvest, text: str) -> tuple[Tree, str]:
    """Returns the front matter, and the text with whatever was read blanked out."""
    lines, matter = text.split("\n"), None
    if front := text[: len(text) - len(markdown.without_front_matter(text))]:
        lines[: front.count("\n") + 1] = [""] * (front.count("\n") + 1)
        try:
            matter = _tree(front.strip("-"))
        except RuleError as error:
            if re.search(r"(?m)^hp:", front):
                harvest.left_out.append(("its front matter", error.clause))
    fences = markdown.fences(text)
    documents.check_count(len(fences))
    for fence in fences:
        named = _NAME.search(fence.text)
        if not (fence.language == "statblock" or (named and "hp" in fence.text) or _is_data(fence)):
            lines[fence.first] = ""
            continue
        what = named[1][: limits.NAME] if named else f"the block on line {fence.first + 1}"
        try:
            _gather(harvest, fence, what, matter)
        except RuleError as error:
            why = error.clause.replace("That file", "what is in its fence", 1)
            harvest.left_out.append((what, why))
        lines[fence.first : fence.end] = [
            markdown.NEW_SECTION,
            *[""] * (fence.end - fence.first - 1),
        ]
    return matter, "\n".join(lines)


def gather_front_matter(harvest: Harvest, matter: Tree, untitled: str) -> None:
    """Unless it only sums up a monster below it."""
    if not _is_a_monster(matter):
        return
    name = matter.get("name") or matter.get("title") or untitled
    taken = {names.fold(entry.name) for _, entry in harvest.entries.values()}
    if not taken or ("actions" in matter and names.fold(str(name)) not in taken):
        own = {key: value for key, value in matter.items() if key != "title"}
        harvest.gather(own | {"name": name}, fantasy_statblocks.read, "its front matter")


def _is_data(fence: markdown.Fence) -> bool:
    return fence.language in ("json", "yaml", "yml")


def _is_a_monster(matter: Tree) -> bool:
    return isinstance(matter, dict) and fantasy_statblocks.is_one(matter)


def _gather(harvest: Harvest, fence: markdown.Fence, what: str, matter: Tree) -> None:
    if fence.language != "statblock":
        found = formats.read(fence.text.encode(errors="replace"), harvest.content)
        again = [found.entries[key][1].name for key in found.entries if key in harvest.entries]
        harvest.left_out += [(name, "an earlier entry has the same name") for name in again]
        harvest.left_out += found.left_out
        for key, entry in found.entries.items():
            harvest.entries.setdefault(key, entry)
        for note, whose in found.notes.items():
            harvest.notes.setdefault(note, []).extend(whose)
        return
    raw = _tree(fence.text)
    only_shows_the_front_matter = _is_a_monster(matter) and "hp" not in (raw or {})
    if not only_shows_the_front_matter:
        harvest.gather(raw, fantasy_statblocks.read, what)


def _tree(yaml: str) -> Tree:
    found = documents.read(_DASHED.sub(r"\1-", yaml).encode(errors="replace"))
    return next(iter(found), None) if isinstance(found, list) else found
