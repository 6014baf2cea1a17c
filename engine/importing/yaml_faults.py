"""The YAML parser's complaints, as their causes in a GM's words."""

import yaml

from engine.errors import RuleError

_QUOTE_IT = "Put that text in quotes."
_UNCLOSED = "A bracket or quote from line {opened} is not closed, or a comma is missing."
_SYMBOL = "Line {at} has text that starts with a symbol. " + _QUOTE_IT
# By a part of what the parser says. The first that fits is given.
_CAUSES = {
    "nesting": "Line {at} is nested too deeply.",
    "mapping values": "Line {at} is indented too far, or has a colon in its text. Line it up, or "
    "put that text in quotes.",
    "expected ':'": "Line {opened} needs a colon and a space after its key, or more indent.",
    "escape": "Line {at} has a backslash between double quotes. Use single quotes.",
    "quoted scalar": _UNCLOSED,
    "flow": _UNCLOSED,
    "cannot start any token": _SYMBOL,
    "alias": _SYMBOL,
    "anchor": _SYMBOL,
    "tag": _SYMBOL,
    "block scalar": _SYMBOL,
    "block": "Line {at} does not line up with those above it, or goes on after a closing quote or "
    "bracket.",
}


def explained(error: yaml.MarkedYAMLError) -> RuleError:
    said = f"{error.context} {error.problem}"
    at = error.problem_mark.line + 1 if error.problem_mark else 1
    opened = error.context_mark.line + 1 if error.context_mark else at
    causes = (cause for sign, cause in _CAUSES.items() if sign in said)
    cause = next(causes, "I lose my way at line {at}.").format(at=at, opened=opened)
    return RuleError("That file is not JSON or YAML, or is cut short. " + cause)


def unknown_alias(alias: yaml.AliasEvent) -> RuleError:
    line = alias.start_mark.line if alias.start_mark else 0
    return RuleError(
        "Line {} has text that starts with `*`, as only YAML's aliases do. " + _QUOTE_IT, line + 1
    )
