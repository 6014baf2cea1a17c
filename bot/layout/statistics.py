"""The wording of a 5e sheet. Its short lines suit a phone."""

from bot.layout.text import dotted, escape, number
from engine.events.characters import Knack, Left, SpellRank, Statistics, Stats

_LEVELS = ("Cantrips", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th")
_SPELLS_A_LINE = 12


def written_out(stats: Stats, *, with_ac: bool = True) -> list[str]:
    """Someone with no sheet has only an AC and typed attacks."""
    fifth = stats.fifth
    if fifth is None:
        attacks = [f"⚔️ {escape(attack)}" for attack in stats.attacks]
        return [f"AC {stats.ac}", *attacks] if with_ac and stats.ac is not None else attacks
    scores = [f"{name} {score} ({_signed(modifier)})" for name, score, modifier in fifth.abilities]
    level = f"Level {fifth.level}" if fifth.level else ""
    lines = [
        dotted(
            f"{level} {escape(fifth.calling or '')}".strip(),
            with_ac and _ac(stats, fifth),
            fifth.attacks_per_turn > 1 and f"{fifth.attacks_per_turn} attacks",
        ),
        dotted(*scores[:3]),
        dotted(*scores[3:]),
        _bonuses("Saves", fifth.saves),
        _bonuses("Skills", fifth.skills),
        dotted(*(f"{label} {_left(left)}" for label, left in fifth.counters)),
        *map(_knack, fifth.knacks),
        *_magic(fifth),
    ]
    return [line for line in lines if line]


def _ac(stats: Stats, fifth: Statistics) -> str:
    if fifth.ac is None:
        return ""
    return f"AC {fifth.ac}" if fifth.ac == stats.ac else f"AC {fifth.ac} (usually {stats.ac})"


def _signed(bonus: int) -> str:
    return number(bonus) if bonus < 0 else f"+{bonus}"


def _bonuses(label: str, some: tuple[tuple[str, int], ...]) -> str:
    said = ", ".join(f"{escape(name)} {_signed(bonus)}" for name, bonus in some)
    return said and f"**{label}:** {said}"


def _left(left: Left) -> str:
    return f"**{left.now}/{left.most}**"


def _knack(knack: Knack) -> str:
    left = knack.left and f"{escape(knack.pool or '')} {_left(knack.left)}".strip()
    said = dotted(escape(knack.words).removesuffix("."), left, knack.short_rest and "short rest")
    return f"{'⚔️' if knack.is_attack else '✨'} {said}"


def _magic(fifth: Statistics) -> list[str]:
    if not fifth.spells:
        return []
    head = dotted(
        "**Spells**",
        fifth.spell_dc and f"DC {fifth.spell_dc}",
        fifth.spell_attack is not None and f"{_signed(fifth.spell_attack)} to hit",
    )
    return [head, *(line for rank in fifth.spells for line in _rank(rank))]


def _rank(rank: SpellRank) -> list[str]:
    label = f"{_LEVELS[rank.level]} {_left(rank.slots)}" if rank.slots else _LEVELS[rank.level]
    first, *rest = [
        escape(", ".join(rank.names[start : start + _SPELLS_A_LINE]))
        for start in range(0, len(rank.names) or 1, _SPELLS_A_LINE)
    ]
    return [f"{label}: {first}" if first else label, *rest]
