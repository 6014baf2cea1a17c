"""Opening the box."""

from engine.events.base import Brief, Event, Person, event, person
from engine.state.table import Box, Table
from engine.values import value


@value
class Unsprung:
    """A box with a surprise still in it. For the GM alone."""

    id: int
    row: int
    openers: tuple[Person, ...]  # set when the GM has still to say who opened it


def unsprung(table: Table, box: Box) -> Unsprung:
    return Unsprung(
        box.id,
        box.row,
        ()
        if any(who.id == box.opener for who in table.living if who.standing)
        else tuple(map(person, table.party)),
    )


@event
class BoxOpened(Event):
    row: int
    opener: str | None


@event
class BoxSecret(Event):
    row: int
    rolled: int | None
    waiting: Unsprung | None


class RubyFound(Brief, beat="ruby"): ...


class Frightened(Brief, beat="fright"): ...


class GasDodged(Brief, beat="dodges_gas"): ...


class Gassed(Brief, beat="gassed"): ...


class LeadBarFound(Brief, beat="lead_bar"): ...
