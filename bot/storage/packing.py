"""Compressing a busy table's undo snapshots, whose people and ground are mostly as they were."""

import struct
import zlib

from bot.recent import Weighed
from bot.storage.records import FASTEST, compress
from engine.state.document import BEFORE_GROUND

_KEPT_BYTES = 400_000
_LONGEST_HEAD = 4000  # it is stored as it is
_ZLIB_HEADER = b"\x78\x01"


class Packer:
    """Its output is one zlib stream, as `compress` gives: a stored block, then the packed tail."""

    def __init__(self) -> None:
        self._tails: Weighed[int, tuple[int, bytes]] = Weighed(_KEPT_BYTES)

    def packed(self, table_id: int, text: str) -> bytes:
        data = text.encode()
        if not 0 < (size := data.find(BEFORE_GROUND.encode())) <= _LONGEST_HEAD:
            return compress(text)
        tail, kept = data[size:], self._tails.get(table_id)
        if not (kept and kept[0] == hash(tail)):
            kept = hash(tail), zlib.compress(tail, FASTEST, wbits=-zlib.MAX_WBITS)
            self._tails.put(table_id, kept, len(kept[1]))
        head = struct.pack("<BHH", 0, size, size ^ 0xFFFF) + data[:size]
        return _ZLIB_HEADER + head + kept[1] + struct.pack(">I", zlib.adler32(data))
