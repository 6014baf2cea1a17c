"""A library as JSON. It is a pack, so what is stored is also what is exported."""

from engine import limits
from engine.content.pack import PACK_FORMAT, Pack
from engine.errors import RuleError


def dump(library: Pack, indent: int | None = None) -> str:
    stamped = library.model_copy(update={"format": PACK_FORMAT})
    return stamped.model_dump_json(exclude_defaults=True, indent=indent)


def seal(library: Pack) -> str:
    """The JSON to store, after checking that it is within the limits and loads again."""
    if len(library.entries()) > limits.LIBRARY_ENTRIES:
        raise RuleError(
            "A library holds {} entries at most. `/library remove` makes room.",
            f"{limits.LIBRARY_ENTRIES:,}",
        )
    if len((text := dump(library)).encode()) > limits.LIBRARY_BYTES:
        raise RuleError("A library holds 5 MB at most. `/library remove` makes room.")
    load(text)
    return text


def load(text: str) -> Pack:
    return Pack.model_validate_json(text)


def export(library: Pack) -> bytes:
    readable = dump(library, indent=2).encode()
    return readable if len(readable) <= limits.LIBRARY_BYTES // 2 else dump(library).encode()
