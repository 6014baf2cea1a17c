"""A table's title and die, from the lines above it."""

import re
from collections.abc import Sequence

from engine import limits
from engine.importing.tables import spans, wording
from engine.importing.tables.draft import Draft
from engine.parsing import names

_CAPTION = re.compile(r"^table(?: \d+)?: *", re.IGNORECASE)
_ROLL = re.compile(rf"\broll (?:an? )?({spans.DIE})(?!\w)", re.IGNORECASE)
_NO_TITLE = re.compile(r"\W*(?:(?:roll|dic?e|range|results?|text|entry|no)\b\W*)*")


def is_generic(header: str) -> bool:
    return bool(_NO_TITLE.fullmatch(names.fold(header[: limits.NAME])))


def is_set_off(line: str) -> bool:
    """Whether it is written as a title, and not as a row or a sentence."""
    return bool(_CAPTION.match(line) or re.fullmatch(r"(\*\*|__)[^*_]+\1:?|[^:]+:", line))


def entitle(draft: Draft, heading: str, above: Sequence[str]) -> None:
    """A caption beats a heading, and that beats a plain line."""
    near = [line for line in above if line][-3:]
    captions = [line for line in reversed(near) if is_set_off(line) and not _ROLL.search(line)]
    short = [line for line in near if len(line) <= 2 * limits.NAME]
    for line in filter(None, (*captions, heading, *short)):
        die, title = spans.die_and_title(_CAPTION.sub("", wording.label(line)))
        draft.die = draft.die or die
        if not (draft.title or is_generic(title) or _ROLL.match(line)):
            draft.title = title
    draft.die = draft.die or next((told[1] for line in near if (told := _ROLL.search(line))), None)
