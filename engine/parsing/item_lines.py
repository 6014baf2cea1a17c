"""Where one item ends and the next begins, in lists as books and sheets print them."""

import re

from engine.parsing import lists

MEASURES = (
    r"f(?:oo|ee)?t|inch(?:es)?|in|yards?|yds?|[ckm]?m|met(?:re|er)s?|paces?|cubits?|lbs?|pounds?|"
    r"oz|ounces?|kg|kilos?|g|grams?|tons?|lit(?:re|er)s?|ml|gallons?|pints?|quarts?|carats?|hours?|"
    r"days?|weeks?|years?|handed|sided|headed|legged|pronged|bladed|piece|person|man|gauge"
)
_ADJECTIVE = re.compile(
    r"(?:(?:an?|very|slightly|and|but|\d+) )*(?:\w{4,}ed|\w{3,}(?:ous|ful|less|ish)|small|large|"
    r"big|tiny|huge|long|short|thin|thick|tall|old|new|ancient|fine|cheap|rusty|dusty|dirty|filthy|"
    r"shiny|sturdy|sharp|blunt|dull|broken|bent|worn|torn|used|empty|full|red|blue|green|black|"
    r"white|yellow|grey|brown|wooden|ornate|soft|strange|lovely|ugly)(?<!seed)(?<!weed)(?<!feed)",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"(?:which|that|who|whose|with|without|but|though|although|if|when|while|because|for|from|"
    r"worth|made|good|still|it|its|you|counts as|damage as|as|used (?:to|for|by|as))\b",
    re.IGNORECASE,
)
_NOT_IN_BRACKETS = r"(?![^(（)）]{0,300}[)）])"
_FULL_STOP = re.compile(
    rf"(?<!\b(?:ft|lb|oz|St|Mr|Dr|No|no|Mt))(?<!\b(?:lbs|Mrs))(?<![\d.])(?<!\b\w)"
    rf"\. (?=[A-Z\d]){_NOT_IN_BRACKETS}"
)
_JOINERS = "of with and for x to worth holding containing in by at or from than the a size level"
_NOT_AFTER_A_JOINER = "".join(rf"(?<!\b{word})" for word in _JOINERS.split())
# `bow and 12 arrows`, or two lines that Discord has made one: `knife 6 provisions`.
_NEW_COUNT = re.compile(
    rf"(?: (?:and|&)|{_NOT_AFTER_A_JOINER}(?<=[^\W\d]|\)))"
    rf" (?=(?:\d*d)?\d+ (?!(?:{MEASURES})\b)[^\W\d]{{2}}){_NOT_IN_BRACKETS}",
    re.IGNORECASE,
)


def split(text: str) -> list[str]:
    """Among several lines, one that ends in a full stop is one item. Others may hold several."""
    lines = lists.lines(text)
    found: list[str] = []
    for line in lines:
        if len(lines) > 1 and line.endswith("."):
            found.append(line)
        else:
            found += (
                entry
                for sentence in lists.bounded(_FULL_STOP.split(line))
                for entry in _by_commas(sentence)
            )
    return [entry for entry in (e.strip().removesuffix(".") for e in lists.bounded(found)) if entry]


def _by_commas(sentence: str) -> list[str]:
    pieces = lists.entries(sentence.removesuffix("."))
    found: list[str] = []
    unfinished = False
    for at, piece in enumerate(pieces, 1):
        describes = bool(_ADJECTIVE.fullmatch(piece))
        if found and (unfinished or _REMARK.match(piece) or (describes and at == len(pieces))):
            found[-1] += f", {piece}"
        else:
            found += _NEW_COUNT.split(piece)
        unfinished = describes
    return found
