"""5e initiative features."""

from engine.events.base import Event, event


@event
class FeatureChanged(Event):
    name: str
    feature: str
    added: bool
