"""Paging through notes, and removing one. `who` is a combatant, or 0 for every note."""

from bot.buttons.action import Flows, runs_flow


@runs_flow("notes")
async def open_notes(flows: Flows, who: int) -> None:
    await flows.show_notes(who, None)


@runs_flow("notes_page")
async def turn_notes(flows: Flows, who: int, up_to: int) -> None:
    """`up_to` is the page's first note, or 0 for the newest."""
    await flows.show_notes(who, up_to)


@runs_flow("unnote")
async def remove_chosen(flows: Flows, who: int, up_to: int) -> None:
    await flows.remove_chosen_note(who, up_to)


@runs_flow("unnote_this")
async def remove_this(flows: Flows, note: int) -> None:
    await flows.remove_note(note)
