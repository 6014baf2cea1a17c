"""Small pieces of card text, and the one place where users' text is escaped."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from engine.content.rulesets import rules_of
from engine.events.base import Gauge, Person
from engine.events.characters import Sheet, Stats
from engine.events.conditions import Affliction
from engine.events.gear import Carried
from engine.events.health import Health
from engine.parsing import durations, names
from engine.parsing.dice import Roll
from engine.parsing.durations import Until
from engine.parsing.expressions import Face
from engine.state.facets import DECIDING_SAVES, Burden

RED, GREEN, PURPLE, GREY, GOLD = 0xDD2E44, 0x78B159, 0x7B4FA3, 0x6D7680, 0xC9A227
_ALLY_TOKENS = "🔵🟢🟡🟣🟠🟤⚪🟦🟩🟨🟪🟧🟫⬜💙💚💛💜🧡🤎🤍"
_ALLY_COLOURS = (0x55ACEE, GREEN, 0xFDCB58, 0xAA8ED6, 0xF4900C, 0xC1694F, 0xE6E7E8)
_FACES_SHOWN = 20

# Markdown, mentions, links and emoji codes anywhere; headings and list marks at the start.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]@]|:(?=//|[\w+-]+:)|^[#+-]|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )")
# What Discord leaves alone and other readers of Markdown do not: entities, HTML, bare links,
# Obsidian's tags, sums, highlights and comments, and more list marks. Group 1 is safe as it is.
_FILE_MARKUP = re.compile(
    r"(\\.|`[^`]*`)|[&<#$^]|=(?==)|%(?=%)|(?<=\])[(:]|(?<=\w)\.(?=\w)|^[>+-]|^(\d+)(?=[.)]\B)"
)

BURDENS: dict[Burden, str] = {
    "unburdened": "",
    "encumbered": "Encumbered: slow and clumsy",
    "immobilised": "⚠️ Immobilised: cannot move, and resolves after all but magic",
}
_HAZARDS = {
    None: "",
    "drowning": "each End of Round, a Swim test or d6 damage, and d6 more each time",
    "fire": "each End of Round, a Luck test or d6 damage",
    "poison": "each End of Round, a Luck test or d6 damage",
}
_BURDENS_BY_THE_BOOK: dict[Burden, str] = {
    "unburdened": "",
    "encumbered": "Encumbered: −4 to all rolls",
    "immobilised": "⚠️ Immobilised: −4 to all rolls, and attacked as if unawares",
}


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def for_a_file(line: str) -> str:
    """A line of a card, in which users' text stays text for any reader of Markdown."""
    return _FILE_MARKUP.sub(
        lambda found: found[1] or (f"{found[2]}\\" if found[2] else f"\\{found[0]}"), line
    )


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def listed(texts: Sequence[str], most: int = 8) -> str:
    # Those past `most` are only counted.
    return names.listed([*map(escape, texts[:most]), *texts[most:]], most=most)


def counted(texts: Iterable[str], most: int = 20) -> str:
    """`sword, torch ×3`."""
    kinds = list(Counter(texts).items())
    parts = [escape(text) + (f" ×{n}" if n > 1 else "") for text, n in kinds[:most]]
    parts += [""] * (len(kinds) - most)
    return names.listed(parts, most=most)


def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def verb(subjects: Sequence[object], one: str, many: str) -> str:
    return one if len(subjects) == 1 else many


def sentence(subjects: Sequence[str], one: str, many: str, *, most: int = 6, **more: str) -> str:
    """Whichever sentence agrees with these subjects, with them in place of `{names}`."""
    return verb(subjects, one, many).format(names=listed(subjects, most), **more)


def plural(count: int, noun: str, many: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def in_words(count: int) -> str:
    words = "none one two three four five six seven eight nine ten eleven twelve"
    return words.split()[count] if count <= 12 else f"{count:,}"


def percent(chance: Fraction) -> str:
    if chance in (0, 1):
        return f"{chance * 100}%"
    rounded = f"{float(chance):.1%}"
    rounded = {"0.0%": "under 0.1%", "100.0%": "over 99.9%"}.get(rounded, rounded)
    rounded = rounded.replace(".0%", "%")
    return f"{rounded} ({chance})" if chance.denominator <= 10_000 else rounded


def chance(share: float) -> str:
    """To the nearest point, since it was sampled."""
    return "<1%" if 0 < share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def unmarked(markdown: str) -> str:
    """For a terminal."""
    return re.sub(r"\\(.)|\*\*|`", lambda found: found[1] or "", markdown)


def token(colour: int | None) -> str:
    return "🔴" if colour is None else _ALLY_TOKENS[colour]


def colour_of(who: Person) -> int:
    return RED if who.colour is None else _ALLY_COLOURS[who.colour % len(_ALLY_COLOURS)]


def named(who: Person) -> str:
    return f"{token(who.colour)} {escape(who.name)}"


def gauge(label: str, value: Gauge | None) -> str:
    return f"{label} {number(value[0])}/{number(value[1])}" if value else ""


def skill(stats: Stats) -> str:
    return "" if stats.skill is None else f"Skill {stats.skill}"


def rolls_for(sheet: Sheet, rolls: Iterable[tuple[str, Roll]]) -> list[str]:
    """`Luck [4] + 6`, for each stat that the sheet shows."""
    stats = sheet.stats
    shown = {"Luck": stats.luck, "Skill": stats.skill} if stats else {}
    return [f"{stat} {faces(roll)}" for stat, roll in rolls if shown.get(stat, True) is not None]


def stamina_word(game: str) -> str:
    return rules_of(game).stamina


def faces(roll: Roll) -> str:
    """`[3, 5] + 1`, with dropped dice struck out."""
    throws = iter(roll.throws)
    return roll.dice.spelt(lambda _: f"[{', '.join(map(_face, next(throws)))}]", " ").replace(
        "-", "−"
    )


def rolled(roll: Roll | None) -> str:
    """`2d6+1: [3, 5] + 1`, or nothing for a plain number."""
    if roll is None or roll.dice.is_fixed:
        return ""
    few = sum(map(len, roll.faces)) <= _FACES_SHOWN
    return f"{escape(str(roll.dice))}: {faces(roll) if few else roll.total}"


def aside(*parts: str | None) -> str:
    shown = [part for part in parts if part]
    return f" ({'; '.join(shown)})" if shown else ""


def span(seconds: int) -> str:
    return durations.in_words(seconds, most=2)


def length(until: Until, amount: int) -> str:
    if until in ("turns", "rounds"):
        return plural(amount, until.removesuffix("s"))
    return span(amount)


def time_left(condition: Affliction) -> str:
    fixed = {
        "scene": "this scene",
        "session": "until the next session",
        "luck": "until a Luck test passes",
        "permanent": "until ended" if condition.source == "gm" else "permanent",
        "ended": "until ended",
        "rest": "until a night's rest",
    }
    if condition.until in fixed:
        return fixed[condition.until]
    if condition.owes_turn and not condition.left:
        return "1 turn"
    edges = {"start": "until a turn starts", "this": "this turn"}
    left = edges.get(condition.edge or "") or length(condition.until, condition.left)
    return f"{left}, counted on {escape(condition.whose)}" if condition.whose else left


def mechanics(condition: Affliction) -> list[str]:
    floored = condition.effects.prone and not condition.effects.fifth  # 5e's has its own rule
    parts = [
        f"{signed(condition.modifier)} to rolls" if condition.modifier else "",
        f"{signed(condition.skill)} Skill" if condition.skill else "",
        f"{escape(condition.damage)} damage a round" if condition.damage else "",
        "loses turns" if condition.loses_turns else "",
        "−2 to physical rolls until they get up" if floored else "",
        _HAZARDS[condition.effects.hazard],
    ]
    return [part for part in parts if part]


def rule(condition: Affliction) -> str:
    """What a condition does, in plain words."""
    if condition.flight in ("window", "wall"):
        return "Club damage each turn." if condition.flight == "wall" else "Out of the window."
    return escape(condition.rule) if condition.rule else ", ".join(mechanics(condition))


def described(condition: Affliction, *, with_rule: bool = True) -> str:
    bonus = f"{signed(condition.skill)} Skill" if condition.skill else None
    head = bold(condition.name) + aside(time_left(condition), bonus)
    return f"{head}: {rule(condition)}" if with_rule and rule(condition) else head


def health(state: Health, game: str) -> str:
    heads = ""
    if state.heads and state.shape not in ("down", "routed"):
        heads = f"{state.heads[0]} of {state.heads[1]} standing"
    standing = state.shape in ("unhurt", "hurt", "badly hurt")
    heads = dotted(heads, state.temporary and f"{state.temporary} temporary", saves(state.saves))
    if state.stamina:
        shape = "" if standing else state.shape.capitalize()
        return dotted(gauge(stamina_word(game), state.stamina), shape, heads)
    shape = state.shape if standing else state.shape.capitalize()
    return dotted(shape, f"{state.tally} damage taken" if state.tally else "", heads)


def vitals(sheet: Sheet, game: str) -> str:
    stats = sheet.stats
    return dotted(
        health(sheet.health, game),
        stats and gauge("Luck", stats.luck),
        stats and (gauge("Sanity", stats.sanity) or ("Sanity ?" if sheet.veiled else "")),
    )


def iv_change(old: int, new: int) -> str:
    return f"IV {number(old)} → {number(new)}" if old != new else f"IV {number(new)}, unchanged"


def burden(state: Burden, *, ordered: bool = False, uses_iv: bool = True) -> str:
    if state == "immobilised" and not (ordered or uses_iv):
        return "⚠️ Immobilised: cannot move"
    return (_BURDENS_BY_THE_BOOK if ordered else BURDENS)[state]


def explained(item: Carried) -> str:
    return f"{escape(item.name)}: {escape(', '.join(filter(None, (*item.traits, item.note))))}"


def term(value: int) -> str:
    """`+ 2` or `− 2`, in a sum."""
    return f"{signed(value)[0]} {abs(value)}"


def kit(items: Iterable[Carried]) -> str:
    """`sword, torch ×3`: names and counts, with no slot sizes."""
    counts: Counter[str] = Counter()
    for item in items:
        counts[item.name] += 1 if item.count is None else item.count
    shown = [escape(name) if n == 1 else f"{escape(name)} ×{n:,}" for name, n in counts.items()]
    first = ", ".join(shown[:25])
    return f"{first} and {len(shown) - 25} more" if len(shown) > 25 else first


def _face(face: Face) -> str:
    shown = f"{face.value}!" if face.exploded else str(face.value)
    return shown if face.kept else f"~~{shown}~~"


def saves(count: tuple[int, int] | None) -> str:
    if count is None or not any(count):
        return ""
    return "stable" if count[0] == DECIDING_SAVES else f"{count[0]} passed, {count[1]} failed"


def moment_in_time(unix: int) -> str:
    """Discord shows it in the reader's own zone."""
    return f"<t:{unix}:R>"


def brief_conditions(sheet: Sheet) -> list[str]:
    shown = [f"{escape(c.name)} ({time_left(c)})" for c in sheet.conditions[:4]]
    if len(sheet.conditions) > 4:
        shown[3:] = [f"{len(sheet.conditions) - 3} more conditions"]
    return shown
