"""The table at a glance: `/status` and the pinned board."""

from collections.abc import Sequence

from bot.buttons import madness, sanity
from bot.buttons.auction import for_contest
from bot.buttons.spells import near_menu
from bot.cards import auction, turns
from bot.cards.render import Backdrop
from bot.layout import groups, luck, text
from bot.layout.card import Card
from bot.layout.text import bold, dotted, escape, listed, moment_in_time, plural
from engine.content.rulesets import rules_of
from engine.events.characters import Sheet
from engine.events.post import Clock
from engine.events.tables import Status
from engine.parsing.durations import DAY


def situation(status: Status, at: Backdrop) -> Card:
    """Whose turn it is and what is waited for, with buttons for all of it."""
    card = turns.moment_card(status.moment, at) if status.moment else Card()
    for call in status.calls:
        waiting = listed([who.name for who in call.waiting])
        card.notes.append(
            f"😱 {bold(call.name or 'A horror')} ({escape(call.drain)}): {waiting} to roll."
        )
        card.buttons += sanity.for_call(call, named=len(status.calls) > 1, withdrawable=True)
    for prompt in status.prompts:
        if not (status.moment and prompt.this_turn):  # the turn card above shows those
            card.notes.append(luck.asked(prompt))
            card.prompts.append(prompt)
    if contest := status.contest:
        lead = f" {escape(contest.lead[0])} has bid {contest.lead[1]}." if contest.lead else ""
        card.notes.append(f"💪 {auction.matchup(contest)}.{lead} {auction.awaiting(contest)}")
        card.buttons += for_contest(contest)
    card.notes += clock_lines(status.clocks)
    if status.paused:
        card.notes.append("⏸️ Nudges and deadlines are paused until someone plays.")
    elif status.stopped:
        card.notes.append("⏸️ The clocks wait until I can post here, or someone plays.")
    card.menus += [near_menu(near) for near in status.fallout]
    for sheet in status.sheets:
        if sheet.health.shape != "dead":
            card.menus += madness.flights(sheet.who, sheet.conditions)
    return card


def status_card(status: Status, at: Backdrop, *, pinned: bool = False) -> Card:
    card = situation(status, at)
    card.pings = []
    card.title = card.title or ("Waiting for a draw" if status.moment else "No encounter")
    roster = [
        _group_summary(group, at.game) if group[1:] else _summary(group[0], at.game)
        for group in groups.gathered([sheet for sheet in status.sheets if not _fallen(sheet)])
    ]
    if remains := _remains(status):
        roster.append(remains)
    roster = roster or ["Nobody is here yet. Players `/join`; `/help` has the rest."]
    card.lines, card.notes = card.notes, roster
    card.footer = dotted(
        card.footer,
        turns.METHODS[status.moment.method if status.moment else status.method],
        rules_of(status.game).title,
        f"Day {status.clock // DAY + 1}",
        pinned and "kept up to date",
    )
    return card


def clock_lines(clocks: Sequence[Clock]) -> list[str]:
    return [
        dotted(
            f"⏳ {listed(clock.names, most=4) or 'The GM'}: asked {moment_in_time(clock.since)}",
            clock.until and f"deadline {moment_in_time(clock.until)}",
            clock.endless and "no deadline",
        )
        for clock in clocks[:5]
    ]


def _fallen(sheet: Sheet) -> bool:
    """An ally who is only down can still be saved, so keeps a line."""
    if sheet.kind in ("enemy", "mob"):
        return sheet.health.shape in ("down", "routed")
    return sheet.health.shape == "dead"


def _remains(status: Status) -> str:
    fallen = [sheet for sheet in status.sheets if _fallen(sheet)]
    bystanders = sum(sheet.kind == "neutral" for sheet in fallen)
    dead = sum(sheet.health.shape == "dead" for sheet in fallen) - bystanders
    foes = len(fallen) - dead - bystanders
    return dotted(
        foes and f"💀 {plural(foes, 'enemy', 'enemies')} down",
        dead and f"🪦 {plural(dead, 'ally', 'allies')} dead",
        bystanders and f"🪦 {plural(bystanders, 'bystander')} dead",
        status.ground and f"On the ground: {plural(len(status.ground), 'item')}",
    )


def _summary(sheet: Sheet, game: str) -> str:
    name = f"{text.token(sheet.who.colour)} {bold(sheet.who.name)}"
    state = dotted(
        sheet.kind == "neutral" and "bystander",
        text.vitals(sheet, game),
        sheet.away and "away",
        sheet.aiming and "aiming",
        sheet.burden != "unburdened" and sheet.burden.capitalize(),
        *text.brief_conditions(sheet),
    )
    return f"{name}: {state}"


def _group_summary(group: list[Sheet], game: str) -> str:
    def states(sheet: Sheet) -> list[str]:
        said = [text.health(sheet.health, game), *(escape(c.name) for c in sheet.conditions)]
        return [*said, "away"] if sheet.away else said

    first = group[0]
    name = f"{text.token(first.who.colour)} {bold(first.group or '')} ×{len(group)}"
    return f"{name}: {groups.states_of(group, states)}"
