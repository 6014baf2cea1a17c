"""A 5e stat block in text, in the layout of SRD 5.1 or 5.2, cut into its parts."""

import re
from collections import defaultdict
from collections.abc import Iterator

from engine.errors import RuleError
from engine.importing.monsters import filling
from engine.importing.rules_text.actions import ATTACK
from engine.importing.rules_text.source import Passage, StatBlock
from engine.importing.rules_text.wording import pattern
from engine.importing.texts import figures, markup, passages

_LABEL = pattern(
    r"\b(armou?r class|ac|hit points|hp|speed|initiative|saving throws|saves|skills|senses|gear"
    r"|languages|challenge(?: rating)?|cr|proficiency(?: bonus)?|pb|str(?=[: ]+(?:dex|\d))"
    r"|(?:damage |condition )?(?:vulnerabilit(?:ies|y)|resistances?|immunit(?:ies|y)))"
    r"(?![a-z])[.:= ]*"
)
_SAME_AS = {"armo": "ac", "hit ": "hp", "savi": "save", "chal": "cr", "prof": "pb"}
_DEFENCES = ("vuln", "resi", "immu")
_PLAYED = ("traits", "actions", "bonus actions", "reactions", "legendary actions")
_TITLES = r"(?:Bonus|Legendary|Lair|Mythic|Villain)\s[Aa]ctions|Regional\s[Ee]ffects"
_TITLES += "|Traits|Actions|Reactions"
_IN_CAPITALS = _TITLES.upper().replace(r"\S", r"\s")
SECTION = re.compile(
    rf"(?im:^#+ ((?:{_TITLES})|(?:(?:bonus|legendary|lair|mythic) |re)?action)"
    r"\b(?: ?\(.{0,40}\))?:?$)"
    rf"|(?<!\S)(?<!takes\s)(?<!take\s)(?<!\bor\s)(?<!\band\s)(?<!\d\sLegendary\s)"
    rf"({_TITLES}|{_IN_CAPITALS}):?(?=\s+[^\sa-z(]|[ \t]*\n|\s*\Z)"
)
_OTHER_HEADING = re.compile(r"(?m)^#+ (.*)")
_SPELLS = pattern(r"spell|trait|abilit|feature|attack|stat|attribute")
_A_SUM = re.compile(r"(?<=[a-z] )[-+] ?\d\d? ?(?:plus|\+) ?\(?(?:\d ?[x×] ?)?PB\b")
_PROSE = re.compile(r"(?:\b[a-z']+,? ){6}[a-z]+\.")


def stat_block(name: str, text: str, notes: list[str]) -> StatBlock:
    """`text` is what follows the name and size, as `markup.page` leaves it."""
    sections = defaultdict[str, list[Passage]](list)
    (_, opening), *others = _sections(text)
    head, sections["traits"] = passages.cut(opening)
    asides, uses = list[Passage](), None
    for title, body in others:
        preamble, found = passages.cut(body)
        if title not in _PLAYED:
            asides.append(Passage(title.capitalize(), body))
            continue
        if title == "legendary actions" and found:
            uses = filling.legendary_uses(preamble)
        elif preamble.strip():
            found.insert(0, Passage(title.title(), " ".join(preamble.split())))
        sections[title] += found
    head = " ".join(head.split())
    head, summed = _A_SUM.subn("", head)
    if summed:
        notes.append("saves and skills that add a proficiency bonus are left out")
    stats = _labelled(head)
    if _PROSE.search(" ".join(text for key, text in stats.items() if key not in _DEFENCES)):
        notes.append("some text above its traits has no name, and is left out")
    abilities, saves = figures.abilities(head)
    if not abilities:
        notes.append("no ability scores found, so each is 10")
    # Not every block has headings, so an attack is an action wherever it is.
    attacks = [each for each in sections["traits"] if _is_action(each)]
    return StatBlock(
        name,
        _number("Armor Class", stats["ac"]),
        _number("Hit Points", stats["hp"], least=1),
        abilities,
        saves=saves | figures.bonuses(stats["save"]),
        skills=figures.bonuses(stats["skil"]),
        proficiency=figures.proficiency(stats["pb"], stats["cr"]),
        vulnerabilities=stats["vuln"],
        resistances=stats["resi"],
        immunities=stats["immu"],
        traits=[each for each in sections["traits"] if not _is_action(each)],
        actions=attacks + sections["actions"],
        bonus_actions=sections["bonus actions"],
        reactions=sections["reactions"],
        legendary_actions=sections["legendary actions"],
        legendary_uses=uses or StatBlock.legendary_uses,
        asides=asides,
    )


def _sections(text: str) -> Iterator[tuple[str, str]]:
    """Each title in lower case, and its text. The first has the numbers at the top."""
    opening, *rest = SECTION.split(text)
    titles = (
        " ".join((alone or inline).lower().split()).removesuffix("s") + "s"
        for alone, inline in zip(rest[::3], rest[1::3], strict=True)
    )
    for title, body in zip(["", *titles], [opening, *rest[2::3]], strict=True):
        own, *subsections = _OTHER_HEADING.split(body)
        asides = []
        for heading, under in zip(subsections[::2], subsections[1::2], strict=True):
            if not title and _LABEL.match(under.strip()):
                own += under
            elif heading.lower().startswith("variant") or _holds_passages(heading, under):
                asides.append((heading.lower(), under))
            else:  # some notes give each trait and action a heading
                own += f"\n{heading.rstrip('.:')}.\t{under}"
        yield title, markup.unboxed(own).strip()
        yield from asides


def _holds_passages(heading: str, text: str) -> bool:
    preamble, found = passages.cut(text.strip())
    return bool(found) and not (ATTACK.search(preamble) or _SPELLS.search(heading))


def _is_action(passage: Passage) -> bool:
    return bool(ATTACK.match(passage.text)) or passage.heading.lower().startswith("multiattack")


def _number(label: str, written: str, least: int = 0) -> int:
    if not written:
        raise RuleError("I find no number for {}", label)
    return figures.whole(label, written, least)


def _labelled(head: str) -> defaultdict[str, str]:
    """The text after each label, under its first four letters. Defences of one sort are joined."""
    stats = defaultdict[str, str](str)
    _, *rest = _LABEL.split(head)
    for label, value in zip(rest[::2], rest[1::2], strict=True):
        if (last := label.lower().split()[-1][:4]) in _DEFENCES:
            stats[last] += f"{value.strip()};"
        else:
            key = _SAME_AS.get(label[:4].lower(), label[:4].lower())
            stats[key] = stats[key] or value
    return stats
