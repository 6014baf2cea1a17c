"""A library as JSON. It is a pack, so what is stored is also what is exported.

Pydantic lets no other thread run until it is done, so it is given a few entries at a time.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from engine import limits
from engine.content.pack import KINDS, NO_PACK, PACK_FORMAT, Pack, Section
from engine.errors import RuleError

_AT_A_TIME = 10
_READABLE_UP_TO = 500_000  # characters


def dump(library: Pack, indent: int | None = None) -> str:
    stamped = library.model_copy(update={"format": PACK_FORMAT})
    if indent is not None:
        return _json(stamped, indent)
    head = _json(stamped.model_copy(update=dict.fromkeys(KINDS, ())))
    sections = (
        f',"{section}":[{",".join(_listed(section, some) for some in _few(entries))}]'
        for section in KINDS
        if (entries := getattr(library, section))
    )
    return head.removesuffix("}") + "".join(sections) + "}"


def seal(library: Pack) -> str:
    """The JSON to store, after checking that it is within the limits and loads again."""
    if len(library.entries()) > limits.LIBRARY_ENTRIES:
        raise RuleError(
            "A library holds {} entries at most. `/library remove` makes room.",
            f"{limits.LIBRARY_ENTRIES:,}",
        )
    if len((text := dump(library)).encode()) > limits.LIBRARY_BYTES:
        raise RuleError(
            "A library holds {} MB at most. `/library remove` makes room.",
            limits.LIBRARY_BYTES // 10**6,
        )
    for section in KINDS:
        for some in _few(getattr(library, section)):
            Pack.model_validate_json(_alone(section, some))
    return text


def load(text: str) -> Pack:
    tree = json.loads(text, object_hook=lambda each: each)  # a call to Python lets threads switch
    sections = {
        section: tuple(
            entry
            for some in _few(tree.pop(section, ()))
            for entry in getattr(Pack.model_validate({section: some}), section)
        )
        for section in KINDS
    }
    return Pack.model_validate(tree).model_copy(update=sections)


def export(library: Pack) -> bytes:
    compact = dump(library)
    return (dump(library, indent=2) if len(compact) <= _READABLE_UP_TO else compact).encode()


def _few(entries: Sequence[Any]) -> Iterator[Sequence[Any]]:
    return (entries[at : at + _AT_A_TIME] for at in range(0, len(entries), _AT_A_TIME))


def _listed(section: Section, entries: Sequence[Any]) -> str:
    return _alone(section, entries).removeprefix(f'{{"{section}":[').removesuffix("]}")


def _alone(section: Section, entries: Sequence[Any]) -> str:
    return _json(NO_PACK.model_copy(update={section: entries}))


def _json(pack: Pack, indent: int | None = None) -> str:
    return pack.model_dump_json(exclude_defaults=True, indent=indent)
