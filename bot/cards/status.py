"""The table at a glance: `/status` and the pinned board."""

from bot.buttons import madness, sanity
from bot.buttons.auction import for_contest
from bot.buttons.box import offer_to_spring
from bot.buttons.spells import near_menu
from bot.cards import auction, luck, text, turns
from bot.cards.card import Card
from bot.cards.render import Backdrop
from bot.cards.text import bold, dotted, escape, listed
from engine.content.rulesets import RULESETS
from engine.events.characters import Sheet
from engine.events.tables import Status
from engine.parsing.durations import DAY
from engine.views.status import Screen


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
        if not (status.moment and prompt.this_turn):  # the turn has asked for those
            card.notes.append(luck.asked(prompt))
            card.prompts.append(prompt)
    if contest := status.contest:
        lead = f" {escape(contest.lead[0])} has bid {contest.lead[1]}." if contest.lead else ""
        card.notes.append(f"💪 {auction.matchup(contest)}.{lead} {auction.awaiting(contest)}")
        card.buttons += for_contest(contest)
    card.menus += [near_menu(near) for near in status.fallout]
    for sheet in status.sheets:
        if sheet.health.shape != "dead":
            card.menus += madness.flights(sheet.who, sheet.conditions)
    return card


def status_card(status: Status, at: Backdrop, *, pinned: bool = False) -> Card:
    card = situation(status, at)
    card.pings = []
    card.title = card.title or ("Waiting for a draw" if status.moment else "No encounter")
    roster = [_summary(sheet, at.game) for sheet in status.sheets]
    if status.ground:
        roster.append(f"On the ground: {text.counted(status.ground, most=12)}.")
    roster = roster or ["Nobody is here yet. Players `/join`; `/help` has the rest."]
    card.lines, card.notes = card.notes, roster
    card.footer = dotted(
        card.footer,
        turns.METHODS[status.moment.method if status.moment else status.method],
        RULESETS[status.game].title,
        f"Day {status.clock // DAY + 1}",
        pinned and "kept up to date",
    )
    return card


def screen_card(screen: Screen, game: str) -> Card:
    lines = [f"{bold(sheet.who.name)}: {secrets(sheet, game)}" for sheet in screen.sheets]
    card = Card("Behind the GM's screen", lines)
    for box in screen.boxes:
        card.notes.append(f"📦 Box {box.row} has still to be sprung.")
        offer_to_spring(card, box)
    return card


def secrets(sheet: Sheet, game: str) -> str:
    stats = sheet.stats
    assert stats
    troika = [
        f"Skill {stats.skill}",
        stats.armour and f"Armour {stats.armour}",
        escape(stats.weapon),
    ]
    return dotted(
        text.health(sheet.health, game),
        f"Initiative {stats.initiative}",
        *(troika if RULESETS[game].exchanges else [stats.ac is not None and f"AC {stats.ac}"]),
        sheet.hidden and "hidden",
        *_conditions(sheet),
    )


def _summary(sheet: Sheet, game: str) -> str:
    name = f"{text.token(sheet.who.colour)} {bold(sheet.who.name)}"
    if sheet.health.shape == "dead":
        return f"{name}: Dead"

    state = dotted(
        text.vitals(sheet, game),
        sheet.away and "away",
        sheet.aiming and "aiming",
        sheet.burden != "unburdened" and sheet.burden.capitalize(),
        *_conditions(sheet),
    )
    return f"{name}: {state}"


def _conditions(sheet: Sheet) -> list[str]:
    shown = [f"{escape(c.name)} ({text.time_left(c)})" for c in sheet.conditions[:4]]
    if len(sheet.conditions) > 4:
        shown[3:] = [f"{len(sheet.conditions) - 3} more conditions"]
    return shown
