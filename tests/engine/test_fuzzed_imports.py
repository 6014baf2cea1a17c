"""A seeded slice of the `fuzz` benchmark."""

import itertools

from tests.support import fuzzing, specimens


def test_every_specimen_imports_before_it_is_spoilt():
    every = specimens.every_kind().items()
    assert [name for name, text in every if not fuzzing.import_or_refuse(name, text.encode())] == []


def test_a_spoilt_file_is_read_or_refused():
    spoilt = itertools.islice(fuzzing.inputs(seed=1, longest=5000), 400)
    assert {fuzzing.import_or_refuse(*each) for each in spoilt} == {True, False}
