"""The dice, DCs and bonuses in a text, so that none is lost without a word."""

import re
from collections.abc import Iterator

from engine.content.actions import Action, Rider
from engine.importing.rules_text.wording import TYPE, pattern
from engine.parsing import names

_FIGURE = pattern(
    r"(?=[\dd+-])(?<!\w)(?:"  # most places are passed over here
    r"(?:(?:1|(?P<count>\d{1,9})) ?)?(?P<dice>d\d{1,9}(?: ?[-+] ?\d{1,9}\b(?! ?\())?)"
    r"|dc:? ?(?P<dc>\d{1,9})"
    r"|(?P<bonus>[-+](?: (?=\d{1,9} to hit))?\d{1,9})\b(?! ?\()"
    rf"|(?P<flat>\d{{1,9}} {TYPE}))"
)


def found_in(text: str) -> list[str]:
    """Each once, in order and in one spelling: `2d6+4`, `DC 13`, `+5` or `3 fire`."""
    return list(dict.fromkeys(map(_spelt, _FIGURE.finditer(text.translate(names.PUNCTUATION)))))


def missing(text: str, *kept: str | None) -> list[str]:
    """Those in `text` that are in none of `kept`."""
    printed = found_in(text)
    held = set(found_in(" ; ".join(filter(None, kept)))) if printed else ()
    return [each for each in printed if each not in held]


def applied(action: Action) -> str:
    """Whatever figures the action holds, its reminder aside."""
    return " ; ".join(filter(None, _applied(action)))


def shortened(text: str, limit: int) -> str:
    """Ends with the figures that were cut off, if they take no more than half of the room."""
    if len(text) <= limit:
        return text
    half = names.shortened(text, limit // 2)
    room = len(", ".join(missing(text, half))) + len(" (also )")
    if room > limit // 2:
        return names.shortened(text, limit)
    start = names.shortened(text, limit - room)
    cut = missing(text, start)
    whole = f"{start} (also {', '.join(cut)})"
    return whole if cut and len(whole) <= limit else names.shortened(text, limit)


def _spelt(found: re.Match[str]) -> str:
    if found["dice"]:
        return (found["count"] or "") + found["dice"].replace(" ", "").lower()
    if found["dc"]:
        return f"DC {found['dc']}"
    return found["bonus"].replace(" ", "") if found["bonus"] else found["flat"].lower()


def _applied(action: Action) -> Iterator[str | None]:
    yield from (action.heals, *(rider.only_if for rider in action.riders))
    if action.to_hit is not None:
        yield f"{action.to_hit:+}"
    yield f"DC {action.drains.save.dc}" if action.drains and action.drains.save else None
    parts: list[Action | Rider] = [action, *action.riders]
    for part in parts:
        yield part.damage
        if part.save:
            yield f"DC {part.save.dc}"
        if lasting := part.inflicts:
            yield lasting.lasts
            if lasting.escape_dc is not None:
                yield f"DC {lasting.escape_dc}"
            if fifth := lasting.effects.fifth:
                yield from (fifth.hurts, f"+{fifth.ac}" if fifth.ac else None)
