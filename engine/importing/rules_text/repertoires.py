"""All of a monster's actions, each with a name of its own and a reminder of what was not read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine import limits
from engine.content.actions import Action, Lasting, Rider, Save, Takes
from engine.importing.rules_text import actions, figures, headings, wording
from engine.importing.rules_text.actions import ATTACK, CHOICE, SAVE, Read
from engine.importing.rules_text.sequences import Repertoire
from engine.importing.rules_text.source import Account, Passage, StatBlock
from engine.importing.rules_text.wording import pattern
from engine.parsing import names

_OPTION = re.compile(r"(?<=[.:] )(?:\d\d?[.:] )?([A-Z][\w'-]{1,20}(?: [A-Z][\w'-]{1,20}){1,3})\. ")
_OFFERS = pattern(r"one of the following")
_RULES = pattern(r"saving throw|damage|hit points")
_MULTIATTACK = pattern(r"multi-?attack")
_NAMES_ACTIONS = pattern(r"\b(?:makes?|uses?|attacks)\b")
_BORROWS = pattern(r"makes one ([\w ]{1,40}) attack against ([^.]{1,200})\. (?=if \w+ attack hits)")


class _Draft(NamedTuple):
    found: Read
    text: str
    notes: list[str]


def read(block: StatBlock, account: Account) -> tuple[Action, ...]:
    sections: dict[Takes, Sequence[Passage]] = {
        "action": block.actions,
        "bonus": block.bonus_actions,
        "reaction": block.reactions,
        "legendary": block.legendary_actions,
    }
    drafts: dict[str, _Draft] = {}
    for takes, passages in sections.items():
        for named, passage in _options(passages, account):
            if len(drafts) == limits.ACTIONS:
                why = f"a monster has {limits.ACTIONS} actions at most"
                account.leave_out(named.name, why, passage.text)
                continue
            name = _unique(named.name, takes, drafts)
            if (takes, name) != (named.takes, named.name):
                named = replace(named, takes=takes, name=name)
            drafts[names.key(named.name)] = _one(named, passage, block.name)
    plain = [
        each.action
        for each, _, _ in drafts.values()
        if each.action.takes != "legendary" and not _MULTIATTACK.match(each.action.name)
    ]
    traits = wording.cleaned(" ".join(each.text for each in block.traits))
    known = Repertoire(plain, traits)
    finished = []
    for found, text, notes in drafts.values():
        action = _finished(_referring(found, text, known, block.name, notes), account, notes)
        account.notes += [f"{action.name}: {note}" for note in dict.fromkeys(notes)]
        account.audit(action.name, text, figures.applied(action), action.note, *notes)
        finished.append(action)
    return tuple(finished)


def _options(passages: Sequence[Passage], account: Account) -> Iterator[tuple[Action, Passage]]:
    """Splits an action such as Breath Weapons into its options, which share what it spends."""
    offer: Action | None = None
    for heading, written, stated in map(headings.with_its_limit, passages):
        named, text = headings.read(heading), wording.cleaned(written)
        shared = replace(named, pool=named.name) if named.recharge or named.uses else named
        opening, *rest = _OPTION.split(text)
        if len(rest) >= 4 and all(map(SAVE.search, rest[1::2])):
            account.audit(named.name, opening if _OFFERS.search(opening) else "")
            for name, option in zip(rest[::2], rest[1::2], strict=True):
                whole = _with_opening(option, opening)
                yield replace(shared, name=name[: limits.NAME]), Passage(name, whole)
        elif _OFFERS.search(text) and shared.pool and len(wording.sentences(text)) == 1:
            offer = shared  # its options are printed as the next actions
            account.audit(named.name, text)
        elif offer and set(wording.words(offer.name)) & set(wording.words(named.name)):
            yield replace(offer, name=named.name), Passage(heading, text, stated)
        else:
            yield named, Passage(heading, text, stated)


def _with_opening(option: str, opening: str) -> str:
    if _OFFERS.search(opening):
        return option
    # What comes after a choice is never applied, so the choice goes last.
    return f"{option.strip()} {opening.strip()}" if CHOICE.search(opening) else opening + option


def _unique(name: str, takes: Takes, taken: dict[str, _Draft]) -> str:
    stem = name[: limits.NAME - len(" (legendary)")]
    tried = [name] if takes == "action" else [name, f"{stem} ({takes})"]
    if takes != "action" and names.key(name) == "unarmed strike":  # anyone has one
        tried.remove(name)
    tried += [f"{stem} ({number})" for number in range(2, len(taken) + 2)]
    return next(each for each in tried if names.key(each) not in taken)


def _one(named: Action, passage: Passage, owner: str) -> _Draft:
    notes: list[str] = []
    if _MULTIATTACK.match(named.name):
        return _Draft(Read(named, passage.text), passage.text, notes)
    found = actions.read(named, passage.text, owner, notes)
    if passage.stated:
        listed = wording.cleaned(passage.stated)
        if not (ATTACK.search(passage.text) or _RULES.search(passage.text)):
            found = Read(actions.read(named, listed, owner, notes).action, passage.text)
        else:
            notes += _differences(found.action, passage.text, listed)
    if not found.action.applies_itself:
        found = found._replace(unread=passage.text)
    return _Draft(found, passage.text, notes)


def _differences(read: Action, text: str, listed: str) -> Iterator[str]:
    """Between the text and the format's own fields."""
    stated = actions.read(Action(read.name), listed, "", []).action
    pairs = [(_bonus(read), _bonus(stated))]
    if read.save and stated.save:
        pairs.append((_save(read.save), _save(stated.save)))
    summed = _terms(read.damage or "") == _terms(stated.damage or "")  # in whatever order
    if (
        stated.damage
        and not summed
        and (
            figures.missing(stated.damage, text)
            or (read.damage and stated.damage.split()[0] not in read.damage.split())
        )
    ):
        pairs.append((read.damage or "", stated.damage))
    for ours, theirs in pairs:
        if theirs and ours != theirs:
            yield (
                f"its text gives {ours or 'nothing'} where the file lists {theirs}, "
                "so the text is taken"
            )


def _terms(damage: str) -> list[str]:
    return sorted(re.findall(r"-?\d*d?\d+", damage))


def _bonus(action: Action) -> str:
    return "" if action.to_hit is None else f"{action.to_hit:+} to hit"


def _save(save: Save) -> str:
    return f"DC {save.dc} {save.ability.title()}{' for half' if save.half else ''}"


def _referring(found: Read, text: str, known: Repertoire, owner: str, notes: list[str]) -> Read:
    """Reads an action that is made of others."""
    action = found.action
    if action.rolls_to_hit:
        return found
    borrows = _BORROWS.search(text)
    called = known.mentioned(borrows[1]) if borrows else []
    if borrows and (attack := next((a for a in known.attacks if a.name in called), None)):
        rolled = replace(action, to_hit=attack.to_hit, save=None, area=0, damage=attack.damage)
        after = actions.read(replace(rolled, riders=()), text[borrows.end() :], owner, notes)
        rider = Rider(inflicts=after.action.inflicts, only_if=f"the target is {borrows[2]}")
        return Read(replace(rolled, inflicts=None, riders=(rider,)), text)
    legendary = action.takes == "legendary" and not (action.applies_itself or action.save)
    if _MULTIATTACK.match(action.name) or (legendary and _NAMES_ACTIONS.search(text)):
        ways, unread = known.read(text)
        if ways:
            return Read(replace(action, sequences=ways), unread)
    return found


def _finished(found: Read, account: Account, notes: list[str]) -> Action:
    action = found.action
    applied = action.applies_itself or action.rolls_to_hit
    reminder = account.record(action.name, applied=applied, unread=found.unread)
    note = figures.shortened(reminder, limits.TEXT)
    if note != reminder:
        notes.append("reminder shortened")

    if not (note or action.riders):
        return action

    def explained(lasting: Lasting | None) -> Lasting | None:
        """A state of its own, such as a curse, carries the reminder with it."""
        return replace(lasting, rule=note) if lasting and lasting.name and note else lasting

    riders = tuple(
        replace(
            rider,
            inflicts=explained(rider.inflicts),
            only_if=rider.only_if and account.reworded(f"{action.name}, if", rider.only_if),
        )
        for rider in action.riders
    )
    return replace(action, note=note or None, inflicts=explained(action.inflicts), riders=riders)
