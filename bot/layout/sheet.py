"""The wording of a combatant's sheet."""

from bot.layout import statistics, text
from bot.layout.card import Card
from bot.layout.text import aside, dotted, escape, number, plural
from engine.content.rulesets import rules_of
from engine.events.characters import Sheet, Stats
from engine.events.gear import Carried
from engine.parsing import names
from engine.state.facets import FAST_SLOTS

FAST, PACKED, STRAIN, FREE = "⚡", "📦", "💢", "▫️"
_MOST_SLOTS_DRAWN = 40


def written_out(sheet: Sheet, game: str) -> Card:
    who, stats = sheet.who, sheet.stats
    role = dotted(
        f"{escape(sheet.ranger)}'s companion" if sheet.ranger else sheet.kind.capitalize(),
        stats and escape(stats.background or ""),
        sheet.hidden and "hidden",
        sheet.away and "away",
        sheet.aiming and "aiming",
    )
    card = Card(text.named(who), [role, text.vitals(sheet, game)], colour=text.colour_of(who))
    if stats:
        card.lines += _abilities(stats, game)
    if sheet.conditions:
        card.lines.append("")
    card.lines += map(text.described, sheet.conditions)
    card.lines += [f"📜 Orders: {escape(sheet.orders)}"] if sheet.orders else []
    if stats and _shows_gear(sheet, stats):
        card.notes = ["**Gear**"] if stats.fifth else []  # or its slots read as spell slots
        card.notes += (_list if sheet.ordered else _slots)(sheet, stats) + _explained(stats, game)
    elif sheet.uses_iv:
        card.notes = [f"IV {number(sheet.iv)}"]
    return card


def _shows_gear(sheet: Sheet, stats: Stats) -> bool:
    """A 5e class lists its weapons as attacks, so its slots are usually empty."""
    kit = any(item.size or item.tag not in stats.pocketed for item in stats.carried)
    unused = stats.fifth is not None and not (kit or stats.natural or stats.strain)
    return sheet.uses_iv or (sheet.who.colour is not None and not unused)


def fifth_edition_arms(stats: Stats) -> list[str]:
    return statistics.written_out(stats)


def _abilities(stats: Stats, game: str) -> list[str]:
    lines = [
        dotted(text.skill(stats), f"Initiative {stats.initiative}"),
        "arms" in rules_of(game).sheet_parts and armament(stats),
        *fifth_edition_arms(stats),
        *training(stats),
        stats.mien and f"**Mien:** {escape(stats.mien)}",
        stats.features and f"Features: {', '.join(stats.features)}",
        *(f"⚙️ {escape(said)}" for said in stats.applied),
        stats.special and f"**Special:** {escape(stats.special)}",
        stats.teeth_lost and f"Missing {plural(stats.teeth_lost, 'tooth', 'teeth')}",
        stats.purse and f"💰 **Purse:** {stats.purse}",
    ]
    return [said for said in lines if isinstance(said, str) and said]


def armament(stats: Stats) -> str:
    held = next(
        (item.name for item in (*stats.carried, *stats.natural) if item.wielded), stats.weapon
    )
    row = aside(
        f"as {escape(stats.weapon)}" if names.key(held) != names.key(stats.weapon) else None
    )
    worn = text.listed([item.name for item in stats.carried if item.worn])
    return dotted(
        escape(held if row else stats.weapon) + row,
        f"Armour {stats.armour}{aside(worn)}",
        stats.shield and "Shield, for 1 more",
    )


def training(stats: Stats) -> list[str]:
    ranked: dict[str, list[str]] = {"Skills": [], "Spells": []}
    for name, rank in stats.skills:
        shown = f"{escape(name)} {rank}"
        if name in stats.ticks:
            shown += " ✔️"
        ranked["Spells" if name in stats.spells else "Skills"].append(shown)
    return [f"**{kind}:** {names.listed(some, most=25)}" for kind, some in ranked.items() if some]


def _slots(sheet: Sheet, stats: Stats) -> list[str]:
    fast = [label for label, _, is_fast in stats.items if is_fast]
    slight = [item for item in stats.carried if not (item.size or item.fast)]
    packed = [label for label, size, is_fast in stats.items if not is_fast and (size or not slight)]
    loose = [item for item in slight if item.tag not in stats.pocketed]
    counts = {
        FAST: sum(slots for _, slots, is_fast in stats.items if is_fast),
        PACKED: sum(slots for _, slots, is_fast in stats.items if not is_fast) + stats.load,
        STRAIN: stats.strain,
    }
    filled = sum(counts.values())
    room = (
        f"{stats.slots - filled} free" if filled <= stats.slots else f"{filled - stats.slots} over"
    )
    lines = [
        dotted(
            sheet.uses_iv and f"**IV {number(sheet.iv)}**", f"{filled} of {stats.slots} slots", room
        )
    ]
    if max(filled, stats.slots) <= _MOST_SLOTS_DRAWN:
        cells = [mark for mark, count in counts.items() for _ in range(count)]
        cells += [FREE] * (stats.slots - filled)
        over = "".join(cells[stats.slots :])
        lines.append("".join(cells[: stats.slots]) + (f" **+** {over}" if over else ""))
    details = [
        text.burden(sheet.burden, uses_iv=sheet.uses_iv),
        fast and f"{FAST} Fast (up to {FAST_SLOTS}): {text.counted(fast)}",
        stats.load and f"{PACKED} Load {stats.load}",
        *_packed(packed),
        loose and f"Taking no slot: {text.kit(loose)}",
        (stats.strain or sheet.uses_iv) and f"{STRAIN} Strain {stats.strain}",
    ]
    return lines + [said for said in details if isinstance(said, str) and said]


def _list(sheet: Sheet, stats: Stats) -> list[str]:
    """Troika!'s numbered slots."""
    lines, filled = [], 0
    for item in (i for i in stats.carried if i.size or i.fast or i.tag not in stats.pocketed):
        slots = f"{filled + 1}–{filled + item.size}" if item.size > 1 else f"{filled + 1}"
        shown = f"`{slots if item.size else '·'}` {text.kit([item])}"
        lines.append(f"{shown} {FAST}" if item.fast else shown)
        filled += item.size
    lines += [f"{STRAIN} Strain {stats.strain}"] if stats.strain else []
    head = f"**{filled + stats.strain} of {stats.slots} slots**"
    return [dotted(head, text.burden(sheet.burden, ordered=True)), *lines]


def _explained(stats: Stats, game: str) -> list[str]:
    """What each item does, unless the line of arms has said it all."""
    arms = armament(stats).casefold() if "arms" in rules_of(game).sheet_parts else ""

    def unsaid(item: Carried) -> bool:
        said = arms if item.wielded or item.worn else ""
        return any(escape(trait).casefold() not in said for trait in item.traits)

    telling = {i.name: i for i in (*stats.natural, *stats.carried) if i.note or unsaid(i)}
    return ["", *map(text.explained, telling.values())] if telling else []


def _packed(labels: list[str]) -> list[str]:
    """Ten kinds to a line, so that a long list loses whole lines at worst."""
    kinds = list(dict.fromkeys(labels))
    return [
        f"{PACKED} {text.counted(label for label in labels if label in kinds[start : start + 10])}"
        for start in range(0, len(kinds), 10)
    ]
