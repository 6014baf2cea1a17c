"""The table at a glance: `/status` and the pinned board."""

from collections.abc import Callable, Iterable, Sequence

from bot.buttons import madness, sanity
from bot.buttons.auction import for_contest
from bot.buttons.box import offer_to_spring
from bot.buttons.sanity import unveil
from bot.buttons.spells import near_menu
from bot.cards import auction, luck, text, turns
from bot.cards.card import Button, Card
from bot.cards.render import Backdrop
from bot.cards.text import bold, dotted, escape, listed, moment_in_time
from engine.content.rulesets import RULESETS
from engine.events.characters import Sheet
from engine.events.post import Clock
from engine.events.tables import Status
from engine.parsing.durations import DAY
from engine.views.status import Screen, Veiled

_ONE_LINE_FROM = 4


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
    card.notes += clock_lines(status.clocks)
    card.notes += ["⏸️ Nudges and deadlines are paused until someone plays."] * status.paused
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
        for group in _grouped(status.sheets)
    ]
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
    card = Card("Behind the GM's screen")
    for alike in _grouped(screen.sheets, lambda sheet: (sheet.hidden, sheet.stats)):
        card.lines.append(
            _group_secrets(alike, game)
            if alike[1:]
            else f"{bold(alike[0].who.name)}: {secrets(alike[0], game)}"
        )
    for box in screen.boxes:
        card.notes.append(f"📦 Box {box.row} has still to be sprung.")
        offer_to_spring(card, box)
    for veiled in screen.veiled:
        card.notes += veiled_lines(veiled)
        card.prompts += veiled.prompts
        card.menus += madness.flights(veiled.sheet.who, veiled.sheet.conditions)
        card.buttons.append(
            Button(f"Reveal {veiled.sheet.who.name}", unveil.id(veiled.sheet.who.id))
        )
    return card


def secrets(sheet: Sheet, game: str) -> str:
    return dotted(text.vitals(sheet, game), *_numbers(sheet, game), *_conditions(sheet))


def clock_lines(clocks: Sequence[Clock]) -> list[str]:
    return [
        dotted(
            f"⏳ {listed(clock.names, most=4) or 'The GM'}: asked {moment_in_time(clock.since)}",
            clock.until and f"deadline {moment_in_time(clock.until)}",
        )
        for clock in clocks[:5]
    ]


def veiled_lines(veiled: Veiled) -> list[str]:
    sheet = veiled.sheet
    now = dotted(sheet.stats and text.gauge("Sanity", sheet.stats.sanity), *_conditions(sheet))
    tests = [
        dotted(
            f"{escape(t.about)}: {'passed' if t.passed else 'failed'}", f"lost {t.loss}", t.madness
        )
        for t in veiled.tests
    ]
    return [
        f"🤫 {bold(sheet.who.name)}, in secret: {now}",
        *tests,
        *map(luck.asked, veiled.prompts),
    ]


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


def _grouped(
    sheets: Sequence[Sheet], alike: Callable[[Sheet], object] = lambda _: None
) -> list[list[Sheet]]:
    """A large group goes together, in the place of its first member."""
    groups: dict[object, list[Sheet]] = {}
    for sheet in sheets:
        groups.setdefault((sheet.group, alike(sheet)) if sheet.group else sheet.who, []).append(
            sheet
        )
    return [
        part
        for group in groups.values()
        for part in ([group] if len(group) >= _ONE_LINE_FROM else [[sheet] for sheet in group])
    ]


def _states(group: list[Sheet], states: Callable[[Sheet], Iterable[str]]) -> str:
    """Each state, with the numbers of those in it or how many they are."""
    having: dict[str, list[str]] = {}
    for sheet in group:
        for state in states(sheet):
            having.setdefault(state, []).append(sheet.who.name.rpartition(" ")[2])
    said = [
        state
        + (
            ""
            if len(some) == len(group)
            else f" ×{len(some)}"
            if some[6:]
            else f" (#{escape(', '.join(some))})"
        )
        for state, some in having.items()
    ]
    return dotted(*said[:12], len(said) > 12 and "…")


def _group_summary(group: list[Sheet], game: str) -> str:
    def states(sheet: Sheet) -> list[str]:
        return [
            text.health(sheet.health, game),
            *(escape(c.name) for c in sheet.conditions),
            *["away"] * sheet.away,
        ]

    first = group[0]
    name = f"{text.token(first.who.colour)} {bold(first.group or '')} ×{len(group)}"
    return f"{name}: {_states(group, states)}"


def _group_secrets(group: list[Sheet], game: str) -> str:
    def states(sheet: Sheet) -> list[str]:
        return [text.health(sheet.health, game), *(escape(c.name) for c in sheet.conditions)]

    state = dotted(_states(group, states), *_numbers(group[0], game))
    return f"{bold(group[0].group or '')} ×{len(group)}: {state}"


def _numbers(sheet: Sheet, game: str) -> list[object]:
    stats = sheet.stats
    assert stats
    troika = [
        f"Skill {stats.skill}",
        stats.armour and f"Armour {stats.armour}",
        escape(stats.weapon),
    ]
    return [
        f"Initiative {stats.initiative}",
        *(troika if RULESETS[game].exchanges else [stats.ac is not None and f"AC {stats.ac}"]),
        sheet.hidden and "hidden",
    ]
