from dataclasses import dataclass, field, replace

import pytest

from engine.events.base import Audience, Event
from engine.values import value


@value
class Blow:
    by: str
    amount: int = 1
    wounds: tuple = field(default_factory=tuple)
    silver: bool = field(default=False, kw_only=True)


def test_a_value_is_made_compared_and_replaced_as_a_frozen_dataclass_is():
    blow = Blow("Ada", silver=True)
    assert repr(blow) == "Blow(by='Ada', amount=1, wounds=(), silver=True)"
    assert {blow, replace(Blow("Ada", 2), amount=1, silver=True)} == {blow}
    with pytest.raises(TypeError):
        Blow("Ada", 1, (), True)


def test_a_program_can_still_derive_a_frozen_dataclass_from_an_event():
    @dataclass(frozen=True)
    class Cheered(Event):
        name: str

    assert Cheered("Ada").heard_by(Audience.GMS) == Cheered("Ada", audience=Audience.GMS)
