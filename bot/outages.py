"""When play was impossible, so that people can be given that time back."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel, ValidationError

from bot.recent import Recent
from engine.rules.post import Outage

_SHORTEST_SECONDS = 5  # a gateway resumes several times a day, and nobody notices
_MOST_SCOPES = 2000
_MOST_A_SCOPE = 100


class _Saved(BaseModel):
    at: int
    past: dict[str, list[Outage]]


class Outages:
    """A scope is whatever was out, such as `shard 0`. Times are Unix seconds."""

    def __init__(self) -> None:
        self._began: Recent[str, int] = Recent(10 * _MOST_SCOPES)
        self._past: Recent[str, list[Outage]] = Recent(_MOST_SCOPES)

    def begin(self, scope: str, now: int) -> None:
        self._began.setdefault(scope, now)

    def end(self, scope: str, now: int) -> None:
        began = self._began.pop(scope, now)
        if now - began >= _SHORTEST_SECONDS:
            self._past[scope] = [*self._past.pop(scope, []), (began, now)][-_MOST_A_SCOPE:]

    def of(self, scopes: Iterable[str], now: int) -> list[Outage]:
        """When any of these was out, in order and with no overlap."""
        merged: list[Outage] = []
        for start, until in sorted(each for scope in scopes for each in self._all(scope, now)):
            if merged and start <= merged[-1][1]:
                start, earlier = merged.pop()
                until = max(until, earlier)
            merged.append((start, until))
        return merged

    def save(self, file: Path, now: int) -> None:
        past = {scope: self._all(scope, now) for scope in (*self._past, *self._began)}
        with contextlib.suppress(OSError):  # an old file gives more time back, and never less
            draft = file.with_suffix(".new")
            draft.write_text(_Saved(at=now, past=past).model_dump_json())
            draft.replace(file)

    def load(self, file: Path) -> int | None:
        """Returns when it was saved, which is when the bot last ran."""
        try:
            saved = _Saved.model_validate_json(file.read_bytes())
        except (OSError, ValidationError):
            return None
        self._past.update(saved.past)
        return saved.at

    def _all(self, scope: str, now: int) -> list[Outage]:
        ongoing = [(self._began[scope], now)] if scope in self._began else []
        return self._past.get(scope, []) + ongoing
