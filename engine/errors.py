"""Refusals."""

import contextlib
from collections.abc import Callable, Iterator, Sequence


class RuleError(Exception):
    """A move the rules refuse. Users' text goes in `values`, so a card can escape it."""

    def __init__(self, template: str, *values: object) -> None:
        self.template = template
        self.values = values
        super().__init__(self.render(str))

    def __reduce__(self) -> tuple[type["RuleError"], tuple[str, ...]]:
        """Another process gets only its words."""
        return RuleError, (self.template, *map(str, self.values))

    def render(self, escape: Callable[[str], str]) -> str:
        return self.template.format(*(escape(str(value)) for value in self.values))

    @property
    def clause(self) -> str:
        """Its words, to go inside another sentence."""
        return str(self).removesuffix(".")


class NotYourDraw(RuleError):
    """A draw that may be a slip. Drawing again with `stamp` insists."""

    def __init__(self, stamp: int, template: str, *values: object) -> None:
        super().__init__(template, *values)
        self.stamp = stamp


class NoSource(RuleError):
    """A bare Sanity test with nothing waiting: a source must be chosen first."""

    def __init__(self, who: int, name: str, secret: bool) -> None:
        super().__init__("What has {} seen?", name)
        self.who = who
        self.secret = secret


class WhichOne(RuleError):
    """A command or a button could be for any of these, each an id and a name."""

    def __init__(self, among: Sequence[tuple[int, str]], template: str, *values: object) -> None:
        super().__init__(template, *values)
        self.among = among
        self.button = ""  # the one that was tapped, set by whoever routed it


class OnlyTheGm(RuleError):
    """A player tried what only these GMs may do."""

    def __init__(self, doing: str, gms: Sequence[int]) -> None:
        mentions = ", ".join(f"<@{gm}>" for gm in gms)
        super().__init__("Only the GM can {}. Ask " + mentions + ".", doing)


class AskFirst(RuleError):
    """A grave move. Making it again as confirmed goes through."""

    def __init__(self, yes: str, template: str, *values: object) -> None:
        super().__init__(template, *values)
        self.yes = yes
        self.key = 0  # set by whoever keeps the move until then


@contextlib.contextmanager
def quoting(whole: str) -> Iterator[None]:
    """Where a reader is given part of the input, its refusal quotes all of it."""
    try:
        yield
    except RuleError as error:
        if whole in error.values:
            raise
        raise RuleError("In “{}”: " + error.template, whole, *error.values) from None
