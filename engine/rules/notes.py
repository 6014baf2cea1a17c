"""Who may keep a note, and remove one."""

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.mechanics import access, finding
from engine.parsing import names
from engine.state.notes import Note
from engine.state.table import Table
from engine.views.journal import Reader


def write(
    table: Table, ctx: Context, kept: int, text: str, about: str | None = None, secret: bool = False
) -> Note:
    """`kept` is how many notes the table has already."""
    access.require_seat(table, ctx)
    text = names.clean(text, "A note", limits.NOTE)
    who = None if about is None else finding.find(table, ctx, about)
    if kept >= limits.NOTES:
        raise RuleError(
            "A table can have {} notes at most. To remove some, tap **Notes** in `/log`.",
            f"{limits.NOTES:,}",
        )
    return Note(
        text=text,
        author=ctx.user,
        written_at=int(ctx.now),
        secret=secret or bool(who and who.hidden),
        who=who.id if who else None,
        about=who.name if who else None,
    ).indexed()


def require_removable(reader: Reader, note: Note | None) -> Note:
    """`note` is None if it is gone, or is not the reader's to know of."""
    if note is None:
        raise RuleError("That note is gone already.")
    if not reader.may_remove(note):
        raise RuleError("Only its author or a GM can remove a note.")
    return note
