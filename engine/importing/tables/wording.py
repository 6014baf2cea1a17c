"""Other tools' ways to write dice and links in a row, turned into ours."""

import re

from engine import limits
from engine.importing import markdown
from engine.importing.fields import plain
from engine.parsing import results

_REPEATS = 10
_DICE_ROLLER = re.compile(r"`dice(?:[-+]|-mod)?: *(?:(\d{1,2})d?(?=\[\[))?([^`]*)`")
_ROLL_ON = re.compile(r"/rollon\(([^()\[\]]+)\)")
_FOUNDRY_TABLE = re.compile(
    r"@(?:RollTable\[|\w+\[(?=[^\[\]]*(?:RollTable|tables)\.))([^\[\]]*)\](?:\{([^{}]*)\})?"
)
_FOUNDRY_ROLL = re.compile(r"\[\[/(\w+) ([^\[\]]*)\]\](?:\{([^{}]*)\})?")
_FOUNDRY_RULE = re.compile(r"&(?:amp;)?Reference\[(\w+)[^\[\]]*\](?:\{([^{}]*)\})?", re.IGNORECASE)
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")


def result(written: str) -> str:
    text = _DICE_ROLLER.sub(_dice_roller, written[: 5 * limits.RANDOM_TEXT])
    text = _ROLL_ON.sub(r"[[\1]]", text)
    text = _FOUNDRY_TABLE.sub(lambda link: f"[[{link[2] or link[1]}]]", text)
    text = _FOUNDRY_ROLL.sub(_foundry_roll, text)
    text = _FOUNDRY_RULE.sub(lambda rule: rule[2] or rule[1], text)
    text = results.LINK.sub(lambda m: m[1] if results.DICE.fullmatch(m[1]) else m[0], text)
    return label(_TIMES.sub("×", text))


def label(written: str) -> str:
    return plain(markdown.unmarked(written[: 5 * limits.RANDOM_TEXT]))


def _dice_roller(found: re.Match[str]) -> str:
    if link := results.LINK.match(found[2]):
        return ", ".join([link[0]] * min(int(found[1] or 1), _REPEATS))
    return found[2].partition("|")[0]


def _foundry_roll(found: re.Match[str]) -> str:
    """`[[/r 1d6]]`, `[[/damage 2d6 fire]]` or `[[/save dex dc=15]]`, perhaps with a label."""
    verb, said, shown = found[1], found[2].partition("#")[0], found[3] or ""
    if verb in ("save", "check", "skill"):
        dc = "".join(f"DC {number} " for number in re.findall(r"\d+", said)[:1])
        tested = " ".join(re.findall(r"\b[A-Za-z]+\b(?!=)", said)[:1])
        return shown or f"{dc}{tested.capitalize()}"
    if results.DICE.search(shown):
        return shown
    return " ".join([re.sub(r"\b(?:formula|type)=|\b\w+=\S*", "", said).strip(), shown]).strip()
