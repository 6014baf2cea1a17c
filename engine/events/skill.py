"""One test that several people make together."""

from engine.events.base import Event, event
from engine.events.fifth_edition import CheckRolled
from engine.events.rolls import Tested


@event
class GroupTested(Event):
    rolls: tuple[Tested | CheckRolled, ...]
