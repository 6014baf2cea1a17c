"""Numbers written as words."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_VALUES |= {"half a dozen": 6, "a dozen": 12, "a hundred": 100, "one hundred": 100}
WORDS = re.compile(
    rf"\b(?:({'|'.join(_TENS.split())})[- ](?=(?:{'|'.join(_SMALL.split()[1:10])})\b))?"
    rf"({'|'.join(reversed(_VALUES))})\b(?!-)",
    re.IGNORECASE | re.ASCII,
)


def in_digits(found: re.Match[str]) -> str:
    """For `WORDS.sub`."""
    return str(sum(_VALUES[word.lower()] for word in found.groups() if word))
