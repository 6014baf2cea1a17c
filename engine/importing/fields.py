"""One entry's fields, as people write them, and a record of what could not be kept."""

import re
import unicodedata
from functools import lru_cache

from engine import limits
from engine.errors import RuleError
from engine.importing import budget
from engine.importing.documents import Tree, Twice, mapping
from engine.parsing import names
from engine.parsing.names import shortened

_HTML = re.compile(
    r"</?(?:p|br|div|span|em|strong|[biua]|[uo]l|li|h\d|table|img|script|style)\b[^<>]*>|&#?\w+;",
    re.IGNORECASE,
)
_FOUNDRY_LINK = re.compile(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}")
_ACCENTS = "[\u0300-\u036f\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]"
_EMPHASIS = re.compile(r"(?<!\w)([_*]{1,3})(?=\S)([^_*]+)\1(?!\w)")
_WHOLE = re.compile(r"([-+]?\d{1,9})(?:\.0)?(?: ?\(.*\))?")
_THOUSANDS = re.compile(r"(?<=\d)[, ](?=\d{3}\b)")
_KEYED_BY_NAME = ("bonuses", "further", "innate", "skills")
# The keys whose values come from a fixed list, in any case.
_FIXED_WORDS = (
    "reach", "rite", "ammo", "hazard", "immune", "resists", "vulnerable",
    "ability", "takes", "again", "refills", "slots_refill", "leeches", "needs",
    "conditions", "immune_to", "cures", "advantage", "disadvantage", "fails", "bonus_to",
    "regains_unless",
)  # fmt: skip
_LONGEST_READ = 20_000
_TEXT_WORK, _TAG_WORK = 10, 20


def key_of(written: str) -> str:
    return _key_of(written[: limits.NAME])


@lru_cache(maxsize=1024)
def _key_of(written: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", written)
    return re.sub(r"[ _-]+", "_", names.fold(spaced)).replace("armor", "armour")


def plain(written: str) -> str:
    text = _FOUNDRY_LINK.sub(r"\1", written[:_LONGEST_READ])
    budget.spend(_TEXT_WORK + len(text))
    if _HTML.search(text):
        budget.spend(_TAG_WORK * (3 + text.count("<")))
        from bs4 import BeautifulSoup  # large, and most bots never import HTML

        spaced = re.sub(r"(?i)<(?=/?(?:p|br|div|li|h\d|t[dr])\b)", " <", text)
        text = BeautifulSoup(f"<div>{spaced}</div>", "html.parser").get_text()
    # Vietnamese puts two accents on a letter. Three or more are decoration, so strip them all.
    if re.search(_ACCENTS + "{3}", decomposed := unicodedata.normalize("NFD", text)):
        text = re.sub(_ACCENTS, "", decomposed)
    return names.tidy(_EMPHASIS.sub(r"\2", text))


def tidied(tree: Tree, key: str = "") -> Tree:
    """With its keys and fixed words spelt as ours are."""
    budget.spend(3)
    if isinstance(tree, dict):
        spelt = names.tidy if key in _KEYED_BY_NAME else key_of
        return mapping((spelt(name), tidied(value, spelt(name))) for name, value in tree.items())
    if isinstance(tree, list):
        return [tidied(member, key) for member in tree]
    if not isinstance(tree, str):
        return tree
    return names.fold(tree) if key in _FIXED_WORDS else names.tidy(tree)


class Fields:
    """Keys match in any case or spacing. Reading a key removes it, so `left` has the unused."""

    def __init__(self, raw: Tree, notes: list[str] | None = None) -> None:
        if not isinstance(raw, dict):
            raise RuleError("it is not a set of named fields")
        budget.spend(1 + len(raw))
        self.raw = raw
        self.left = mapping((key_of(key), value) for key, value in raw.items())
        self.notes = [] if notes is None else notes

    def __contains__(self, key: str) -> bool:
        return key in self.left

    def take(self, *keys: str) -> Tree:
        """Removes and returns one value. `keys` are the different spellings of its key."""
        found = mapping((keys[0], self.left.pop(key, None)) for key in keys).get(keys[0])
        if found is Twice:
            raise RuleError("`{}` is given twice", keys[0])
        return found

    def inner(self, *keys: str) -> "Fields":
        return Fields(self.take(*keys) or {}, self.notes)

    def each(self, *keys: str) -> list[Tree]:
        found = self.take(*keys)
        if found is None or isinstance(found, list):
            return [member for member in found or () if member is not None]
        return [found]

    def text(self, *keys: str, limit: int = limits.PROSE) -> str | None:
        return self.cleaned(keys[0], self.take(*keys), limit)

    def cleaned(self, what: str, found: Tree, limit: int) -> str | None:
        if isinstance(found, list) and all(isinstance(line, str) for line in found):
            found = " ".join(found)
        if found is not None and not isinstance(found, str):
            raise RuleError("`{}` is not text", what)
        if len(text := plain(found or "")) > limit:
            self.notes.append(f"{what} shortened")
        return shortened(text, limit) if names.fold(text) else None

    def name(self) -> str:
        if name := self.text("name", "title", limit=limits.NAME):
            return name
        raise RuleError("it has no name")

    def number(self, *keys: str, least: int = 0, most: int = limits.STAT) -> int | None:
        found = self.take(*keys)
        if isinstance(found, list) and found:
            found = found[0]
        if isinstance(found, dict):  # as Foundry and the 5e API write them
            parts = Fields(found)
            found = parts.take("max") or parts.take("value")
        said = names.fold(found[: limits.NAME]) if isinstance(found, str) else found
        if not said:
            return None
        whole = isinstance(said, str) and _WHOLE.fullmatch(_THOUSANDS.sub("", said))
        if not whole or not least <= int(whole[1]) <= most:
            shown = said if isinstance(said, str) else "that"
            raise RuleError("`{}` must be from {} to {}, not “{}”", keys[0], least, most, shown)
        return int(whole[1])

    def armour(self, *keys: str) -> int | None:
        found = self.number(*keys)
        if found and found > limits.MOST_ARMOUR:
            self.notes.append(f"armour lowered to {limits.MOST_ARMOUR}, which protects as well")
        return found and min(found, limits.MOST_ARMOUR)

    def flag(self, *keys: str) -> bool:
        said = names.fold(str(self.take(*keys) or "no")[: limits.NAME])
        if said not in ("true", "yes", "y", "1", "on", "false", "no", "n", "0", "off"):
            raise RuleError("`{}` must be true or false, not “{}”", keys[0], said)
        return said in ("true", "yes", "y", "1", "on")
