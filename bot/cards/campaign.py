"""The campaign so far, as a Markdown file."""

import itertools
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from operator import itemgetter

from bot.cards.log import Happening, heading_of, name_of
from bot.cards.notes import worded
from bot.layout.card import Card, Upload
from bot.layout.text import dotted, escape, for_a_file, plural
from engine import limits
from engine.state.notes import Note
from engine.state.table import Table
from engine.views.journal import Reader

_MOMENT = re.compile(r"<t:(\d{1,11})(?::\w)?>")


def campaign_card(
    table: Table,
    reader: Reader,
    notes: Sequence[Note],
    lines: Sequence[Happening],
    sought: str | None,
) -> Card:
    """Notes and lines come oldest first."""
    items = [
        *(("The log", heading_of(each.round), _MOMENT.sub(_in_utc, each.text)) for each in lines),
        *(
            ("Notes", f"{_utc(note.written_at):%Y-%m-%d}", _noted(table, reader, note))
            for note in notes
        ),
    ]
    items = [(part, heading, f"- {for_a_file(said)}") for part, heading, said in items]
    # The log gives way first. Any item may bring a heading with it.
    sizes = [len(said.encode()) + len(heading) + 8 for _, heading, said in items]
    left_out = len(items) - limits.last_within(sizes, limits.CAMPAIGN_BYTES)
    remarks = [
        f"Only what has “{escape(sought)}”." if sought else "",
        "It holds secrets, so keep it to yourself." if reader.gm else "",
        f"The oldest {plural(left_out, 'line')} did not fit." if left_out else "",
    ]
    remark = " ".join(filter(None, remarks))
    blocks = ["# The campaign so far", for_a_file(remark)]
    for part in ("Notes", "The log"):
        within = [item for item in items[left_out:] if item[0] == part]
        blocks += [f"## {part}"] if within else []
        for heading, under in itertools.groupby(within, itemgetter(1)):
            blocks += [f"### {heading}", "\n".join(map(itemgetter(2), under))]
    data = "\n\n".join(filter(None, blocks)).encode() + b"\n"
    counts = f"{plural(len(notes), 'note')}, and {plural(len(lines), 'line')} of the log."
    upload = Upload("tokenbag-campaign.md", data, "The notes and the log, as Markdown")
    return Card("The campaign so far", [f"{counts} {remark}".strip()], upload=upload)


def _noted(table: Table, reader: Reader, note: Note) -> str:
    signed = dotted(name_of(note.author, table), note.secret and "secret")
    return f"{worded(note, reader.subject_of(note))} *({signed})*"


def _utc(unix: int) -> datetime:
    return datetime.fromtimestamp(unix, UTC)


def _in_utc(moment: re.Match[str]) -> str:
    return f"{_utc(int(moment[1])):%Y-%m-%d %H:%M} UTC"
