"""5e initiative features."""

from engine.events.base import Brief, Event, event


@event
class FeatureChanged(Event):
    name: str
    feature: str
    added: bool
    first_round: bool = False


class OnlyIn5e(Brief, beat="only_5e"): ...


class OnlyWithTokens(Brief, beat="only_tokens"): ...


class NoStacking(Brief, beat="no_stack"): ...
