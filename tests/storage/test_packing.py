import zlib

from bot.storage.packing import Packer
from engine.state import document
from tests.support.game import Game


def test_every_snapshot_is_a_plain_zlib_stream_of_its_own_table():
    packer, table = Packer(), Game.party().table
    for change in (
        lambda: None,
        lambda: setattr(table, "clock", 9),
        lambda: setattr(table.combatants[0], "name", "Adélaïde 🎲"),
        lambda: setattr(table, "screamers", [10**14] * 5000),
    ):
        change()
        text = document.dump(table)
        assert zlib.decompress(packer.packed(1, text)).decode() == text
