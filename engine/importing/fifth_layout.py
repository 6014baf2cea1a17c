"""A 5e stat block in plain text, in the layout of SRD 5.1 or 5.2, cut into its parts."""

import re
from collections import defaultdict

from engine.content.fifth import ABILITIES
from engine.importing.rules_text import wording
from engine.importing.rules_text.actions import ATTACK
from engine.importing.rules_text.source import Passage, StatBlock
from engine.importing.rules_text.wording import ABILITY, NUMBER, pattern

_LABEL = pattern(
    r"\b(armou?r class|ac|hit points|hp|speed|initiative|saving throws|saves|skills|senses|gear"
    r"|languages|challenge|cr|proficiency bonus|pb"
    r"|(?:damage |condition )?(?:vulnerabilit(?:ies|y)|resistances?|immunit(?:ies|y)))\b[: ]*"
)
_SECTIONS = "Traits|Actions|Bonus Actions|Reactions|(?:Legendary|Lair|Mythic) Actions"
_SECTION = re.compile(
    rf"(?im:^({_SECTIONS}):?$)|(?:(?<=[.)] )|(?m:^))({_SECTIONS}|{_SECTIONS.upper()}):? (?=[A-Z])"
)
_HEADING = re.compile(
    r"(?:(?m:^)|(?<=[.!)] ))(?=([^\W\d_][^.:()\n]{0,60}(?:\([^()]{1,60}\) ?){0,2})\.\s)"
)
_OPENS_A_SENTENCE = ("the", "a", "an", "it", "if", "on", "each")
_SCORE = re.compile(r"\b(\d\d?)\s?\( ?[-+]? ?\d\d? ?\)")
_SCORE_AND_SAVE = pattern(rf"\b({ABILITY})\s(\d\d?)\s[-+]?\d\d?\s([-+]?\d\d?)\b")
_BONUS = pattern(r"([a-z][a-z ]{2,20}?) ?([-+]) ?(\d\d?)\b")
_LEGENDARY_USES = pattern(rf"take ({NUMBER}) legendary|uses: (\d)\b")
_MOST_USES = 10


def stat_block(name: str, ac: int | None, hp: int | None, text: str, notes: list[str]) -> StatBlock:
    """`text` is what follows the name, without markup."""
    opening, *rest = _SECTION.split(text)
    head, traits = _passages(opening)
    sections, uses = defaultdict(list, traits=traits), StatBlock.legendary_uses
    for alone, inline, body in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        title = (alone or inline).lower()
        preamble, passages = _passages(body.strip())
        if title.startswith(("lair", "mythic")) or (preamble and title != "legendary actions"):
            notes.append(f"some text under {title.title()} left out")
        elif found := _LEGENDARY_USES.search(preamble):
            uses = min(wording.number((found[1] or found[2]).lower()) or uses, _MOST_USES)
        sections[title] += passages
    stats = _labelled(head)
    abilities, saves = _abilities(head)
    if not abilities:
        notes.append("no ability scores found, so each is 10")
    proficiency = re.match(r"\+(\d)", stats["proficiency bonus"] or stats["pb"])
    # Not every block has headings, so an attack is an action wherever it is.
    attacks = [each for each in sections["traits"] if _is_action(each)]
    return StatBlock(
        name,
        ac,
        hp,
        abilities,
        saves=saves | _bonuses(stats["saving throws"] or stats["saves"]),
        skills=_bonuses(stats["skills"]),
        proficiency=int(proficiency[1]) if proficiency else StatBlock.proficiency,
        vulnerabilities=stats["vuln"],
        resistances=stats["resi"],
        immunities=stats["immu"],
        traits=[each for each in sections["traits"] if not _is_action(each)],
        actions=attacks + sections["actions"],
        bonus_actions=sections["bonus actions"],
        reactions=sections["reactions"],
        legendary_actions=sections["legendary actions"],
        legendary_uses=uses,
    )


def _is_action(passage: Passage) -> bool:
    return bool(ATTACK.match(passage.text)) or passage.heading.lower().startswith("multiattack")


def _passages(text: str) -> tuple[str, list[Passage]]:
    """Returns whatever comes before the first heading too."""
    headings: list[re.Match[str]] = []
    for found in _HEADING.finditer(text):
        inside_the_last = headings and found.start() < headings[-1].end(1)
        if not inside_the_last and _is_heading(found, text, first=not headings):
            headings.append(found)
    edges = [*(each.start() for each in headings), len(text)]
    return text[: edges[0]], [
        Passage(found[1], " ".join(text[found.end(1) + 1 : end].split()))
        for found, end in zip(headings, edges[1:], strict=True)
    ]


def _is_heading(found: re.Match[str], text: str, *, first: bool) -> bool:
    if ATTACK.match(" ".join(text[found.end(1) + 1 : found.end(1) + 80].split())):
        return True
    said = found[1].partition("(")[0].split()
    wrapped = not first and re.match(r"[a-z,]", text[found.start() - 2 : found.start()])
    titled = said[0][0].isupper() and all(word[0].isupper() or len(word) < 5 for word in said)
    plain = not re.search(r"\d", " ".join(said)) and said[0].lower() not in _OPENS_A_SENTENCE
    return titled and plain and said[-1][0].isupper() and not (wrapped or _is_stat(found[1]))


def _is_stat(line: str) -> bool:
    return line.lower().startswith(("languages ", "senses ", "gear ", "immunities "))


def _labelled(head: str) -> defaultdict[str, str]:
    """The text after each label. Defences of one sort are joined, under its first four letters."""
    stats = defaultdict[str, str](str)
    _, *rest = _LABEL.split(" ".join(head.split()))
    for label, value in zip(rest[::2], rest[1::2], strict=True):
        last = label.lower().split()[-1][:4]
        if last in ("vuln", "resi", "immu"):
            stats[last] += f"{value.strip()};"
        else:
            stats[label.lower()] = value
    return stats


def _abilities(head: str) -> tuple[dict[str, int], dict[str, int]]:
    """The scores, and the saves that 5.2 prints beside them."""
    if len(rows := _SCORE_AND_SAVE.findall(head)) == len(ABILITIES):
        return {a: int(score) for a, score, _ in rows}, {a: int(save) for a, _, save in rows}
    start = re.search(r"\bstr(?:ength)?\b", head, re.IGNORECASE)
    scores = _SCORE.findall(head, start.end()) if start else []
    if len(scores) < len(ABILITIES):
        return {}, {}
    return dict(zip(ABILITIES, map(int, scores), strict=False)), {}


def _bonuses(listed: str) -> dict[str, int]:
    return {name.strip(): int(sign + size) for name, sign, size in _BONUS.findall(listed)}
