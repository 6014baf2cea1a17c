"""Other publishers' ways to word a save, put as the SRD words it. Reminders keep the original."""

import re

from engine.importing.rules_text import wording
from engine.importing.rules_text.amounts import AMOUNT
from engine.importing.rules_text.wording import ABILITY, CONDITION, pattern

_ROLL = rf"(?P<roll>dc:? ?\d\d? {ABILITY})(?: sav(?:ing throw|e))?"
_SUCCESSFUL = rf"(?:an? )?successful {_ROLL}"
# Each ends a sentence that has already said what happens to whoever fails.
_AFTERTHOUGHTS = [
    pattern(source)
    for source in (
        rf",? or (?P<half>half)(?: as much| that| the)?(?: damage)? (?:with|on) {_SUCCESSFUL}\.?$",
        rf"[;,] {_SUCCESSFUL} (?:(?P<half>halves (?:the )?damage|reduces (?:the )?damage by half)"
        rf"|negates)(?: and negates the {CONDITION} condition)?\.?$",
        rf",? unless (?:it|they) (?:makes?|succeeds? on) an? (?:successful )?{_ROLL}\.?$",
        rf" \({_ROLL},? (?:for |to )?(?:(?P<half>hal(?:f|ves?))(?: damage)?|negates)"
        rf"(?:,? (?:and )?(?:isn't|not) {CONDITION})?\.?\)\.?$",
    )
]
_HARM = pattern(rf" takes? (?={AMOUNT})|: (?=(?P<state>{CONDITION})|{AMOUNT})")
_SHORTHAND = [
    (pattern(short), full)
    for short, full in (
        (r"\b(?:make a successful|successfully make an?)(?= dc)", "make a"),
        (r"(half(?: as much)?(?: damage)?) if (?:it succeeds|they succeed)\b", r"\1 on a success"),
        (r"(?<=\d )mins?\b", "minutes"),
        (r"(?<=\d )hrs?\b", "hours"),
        (r"\bhp\b", "hit points"),
        (
            r"^an? (?:creature|target) that fails (?:the|this) sav(?:e|ing throw)"
            r"(?= (?:is|can't|falls|becomes)\b)",
            "On a failed save, the target",
        ),
        (r"\bfalling (prone|unconscious)(?= on a fail)", r"falls \1"),
        (r"\bre-?save\b", "repeat the save"),
        (r"\bthe beginning of\b", "the start of"),
        (r"\bat (start|end) of", r"at the \1 of"),
        (rf"\b({CONDITION}) (?=\d\d? (?:round|min|h))", r"\1 for "),
    )
]
# Quick to find, and in every sentence that has any of those.
_HINT = re.compile(
    r"ful dc|fully make|if \w+ succeed|\d (?:min|h|round)|hp|re-?save|at (?:start|end)|beginning"
    r"|that fails|falling"
)
_WHERE_A_COMMA_GOES = pattern(
    r"(?:if|until) [^,]{3,200}?(?= (?:it|they|the (?:target|creature|attack)) "
    r"(?:is|are|makes?|must|takes?|deals?)\b[^,]{0,300}$)"
)
_RUNS_ON = pattern(r"\. a (?=successful dc \d\d? \w+ sav[\w ]{1,9} (?:halves|negates|reduces))")


def sentences(text: str) -> list[str]:
    """A sentence that only says what a save spares is part of the one before it."""
    return wording.sentences(_RUNS_ON.sub("; a ", text))


def plainly(sentence: str) -> str:
    if guard := _WHERE_A_COMMA_GOES.match(sentence):
        sentence = f"{guard[0]},{sentence[guard.end() :]}"
    if _HINT.search(sentence.lower()):
        for short, full in _SHORTHAND:
            sentence = short.sub(full, sentence)
    if "dc" not in sentence.lower():
        return sentence
    for afterthought in _AFTERTHOUGHTS:
        if (save := afterthought.search(sentence)) and (
            harm := _HARM.search(sentence, 0, save.start())
        ):
            verb = "be" if harm["state"] else "take"
            who, what = sentence[: harm.start()], sentence[harm.end() : save.start()]
            half = ", or half damage" if save.groupdict().get("half") else ""
            return f"{who} must make a {save['roll']} save or {verb} {what}{half}."
    return sentence
