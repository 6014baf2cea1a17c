"""A whole monster from its stat block."""

from dataclasses import replace
from typing import Any

from engine import limits
from engine.content.actions import Action, Block
from engine.content.effects import NO_EFFECTS, Effects
from engine.content.fifth import ABILITIES
from engine.content.pack import pack_of
from engine.content.templates import Template
from engine.errors import RuleError
from engine.importing.rules_text import (
    casting,
    defences,
    figures,
    headings,
    repertoires,
    traits,
    wording,
)
from engine.importing.rules_text.source import (
    Account,
    Passage,
    Reading,
    Rewording,
    StatBlock,
    as_written,
)
from engine.parsing import attacks, names

_MOST_SKILLS = 30
_LEAST_SHARE = 30  # characters of the special, for one trait


def read(block: StatBlock, reworded: Rewording = as_written) -> Reading:
    """The template's numbers are as given, so whoever keeps it must validate it."""
    account = Account(reworded)
    sheet, inborn = _statistics(block), _defences(block, account)
    _note_the_overlong(block, account)
    inherent = (*block.traits, *filter(_is_casting, block.actions))
    for passage in map(headings.with_its_limit, inherent):
        named, text = headings.read(passage.heading), wording.cleaned(passage.text)
        if _is_casting(passage):
            before = sheet
            sheet, unread = casting.read(sheet, named, text, block.proficiency)
            account.trait(named.name, applied=sheet != before, unread=unread)
            account.audit(named.name, text, casting.applied(sheet), unread)
        else:
            inborn = traits.read(inborn, named, text, account)
    rest = [each for each in block.actions if not _is_casting(each)]
    actions = repertoires.read(replace(block, actions=rest), account)
    if inborn.fifth and inborn.fifth.extras:  # a monster's Sneak Attack works with any weapon
        actions = tuple(replace(a, finesse=a.rolls_to_hit and not a.ranged) for a in actions)
    for heading in dict.fromkeys(each.heading for each in block.asides):
        account.leave_out(headings.read(heading).name, "the bot has no place for it")
    legendary = block.legendary_uses if block.legendary_actions else 0
    template = Template(
        block.name,
        stamina=block.hp,
        special=summary(account.specials, account.notes),
        traits=inborn,
        game="5e",
        ac=block.ac,
        attacks=_attacks(actions),
        sheet=replace(sheet, actions=actions, legendary_actions=legendary),
    )
    return Reading(template, account.parts, account.notes)


def values(block: StatBlock, notes: list[str]) -> dict[str, Any]:
    """For a `Harvest` to validate and keep."""
    reading = read(block)
    notes += reading.notes
    left = [part.name for part in reading.parts if part.fate in ("reminder", "partly applied")]
    if left:
        notes.append(f"left to you, in whole or part: {names.listed(left, most=limits.ATTACKS)}")
    pack = pack_of([("creatures", reading.template)]).model_dump(exclude_defaults=True)
    return dict(pack["creatures"][0])


def summary(specials: list[tuple[str, str]], notes: list[str]) -> str | None:
    """Joins reminders into one text. If that is too long, the longest are cut to one length."""
    whole = [f"{name}: {text}" if text else f"{name}." for name, text in specials]
    if len(" ".join(whole)) <= limits.PROSE:
        return " ".join(whole) or None
    notes.append("special shortened")
    kept: list[str] = []
    room, share = limits.PROSE + 1, max(_share([len(each) + 1 for each in whole]), _LEAST_SHARE)
    account = Account(notes=notes)
    for (name, text), each in zip(specials, whole, strict=True):
        short = figures.shortened(each, share - 1)
        if len(short) >= room:
            account.leave_out(name, "the special is full", text)
            continue
        kept.append(short)
        room -= len(short) + 1
        account.audit(name, text, short)
    return " ".join(kept)


def _share(sizes: list[int]) -> int:
    """The most that each may have, once the short ones have what they need."""
    room = limits.PROSE + 1
    for at, size in enumerate(sorted(sizes)):
        if size * (len(sizes) - at) > room:
            return room // (len(sizes) - at)
        room -= size
    return limits.PROSE


def _note_the_overlong(block: StatBlock, account: Account) -> None:
    acts = (*block.actions, *block.bonus_actions, *block.reactions, *block.legendary_actions)
    for heading, text, _ in (*block.traits, *acts):
        if len(text) > wording.LONGEST:
            name = headings.read(heading).name
            account.notes.append(f"{name} is too long to read whole")
            account.audit(name, text, wording.cleaned(text))


def _is_casting(passage: Passage) -> bool:
    return bool(casting.HEADING.search(passage.heading[: limits.NAME]))


def _statistics(block: StatBlock) -> Block:
    scores = {wording.ability(name): score for name, score in block.abilities.items()}
    strength, dexterity, constitution, *mind = (scores.get(each, 10) for each in ABILITIES)
    skills = list(block.skills.items())[:_MOST_SKILLS]
    return Block(
        (strength, dexterity, constitution, mind[0], mind[1], mind[2]),
        saves={key: bonus for name, bonus in block.saves.items() if (key := wording.ability(name))},
        skills={
            " ".join(wording.words(name)).title().replace(" Of ", " of "): n for name, n in skills
        },
    )


def _defences(block: StatBlock, account: Account) -> Effects:
    vulnerable, _ = defences.read("Vulnerable", block.vulnerabilities, account)
    resists, _ = defences.read("Resists", block.resistances, account)
    immune, conditions = defences.read("Immune", block.immunities, account)
    inborn = replace(NO_EFFECTS, vulnerable=vulnerable, resists=resists, immune=immune)
    return traits.with_fifth(inborn, immune_to=conditions) if conditions else inborn


def _attacks(actions: tuple[Action, ...]) -> tuple[str, ...]:
    """Each attack roll as a line. One whose name would be misread there stays only an action."""
    lines = []
    for each in actions:
        if each.to_hit is None or each.takes != "action":
            continue
        try:
            line = attacks.one(f"{each.name} {each.to_hit:+}: {each.damage or ''}")
        except RuleError:
            continue
        if line.name == each.name:
            lines.append(str(line))
    return tuple(lines[: limits.ATTACKS])
