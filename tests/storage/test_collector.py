import gc
import weakref

from bot import collector


class Knot:
    def __init__(self):
        self.end = self


def test_what_dies_after_it_is_spared_is_freed_in_the_end():
    watched = weakref.ref(knot := Knot())
    try:
        collector.spare_what_is_alive()
        del knot
        gc.collect()
        assert watched()
        collector.catch_up()
        assert not watched()
    finally:
        gc.unfreeze()
