"""What the text of a random table's row can hold: dice, and links to other tables."""

import re
from functools import lru_cache

from engine import limits
from engine.parsing import names

_HANDFUL = r"\d{0,3}d(?:\d{1,4}|%)(?:k[hl]\d{1,2})?"
DICE = re.compile(
    rf"(?<![\w/.]){_HANDFUL}(?: ?[-+−–x×*] ?(?:{_HANDFUL}|\d{{1,3}}(?:,\d{{3}})+|\d+))*"
    r"(?=\W|$|[cegps]p\b)",
    re.IGNORECASE,
)
LINK = re.compile(r"\[\[([^\[\]]+)\]\]")


def link_keys(link: str) -> list[str]:
    """What a link may mean: its whole text, or the last part of Obsidian's `Note#^block|alias`."""
    return [link_key(link), link_key(re.split(r"[#^/]", link.partition("|")[0])[-1])]


@lru_cache(maxsize=2 * limits.LIBRARY_ENTRIES)
def link_key(name: str) -> str:
    return re.sub(r"[-_ ]+", " ", names.key(name))
