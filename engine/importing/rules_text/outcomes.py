"""What a hit or a failed save does, gathered clause by clause."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, cast

from engine import limits
from engine.content.actions import Lasting, Rider, Save
from engine.content.effects import NO_EFFECTS, Effects
from engine.content.fifth import ConditionName, D20Kind, FifthEffects
from engine.importing.rules_text import amounts, wording
from engine.importing.rules_text.amounts import AMOUNT, DAMAGE
from engine.importing.rules_text.wording import ABILITY, CONDITION, pattern
from engine.parsing import names

Found = re.Match[str]
_TURNS = r"at the (?:start|end) of each of (?:its|their|the [\w' -]{1,40}) turns"
_ROLLS = (
    rf"(?:all )?(?:{ABILITY}(?:-based)? )?(?:attack rolls|(?:ability )?checks|saving throws)"
    r"(?! (?:against|made|to|that)\b)"
)
_LATER = pattern(
    r" (?:for every|for each|every|each|on each|on its|per|at the|whenever|when|while|after|until"
    r"|instead|unless)\b"
)
_OTHER_TIME = pattern(r"\bat the (?:start|end) of\b|\binstead $")
_SAME_VICTIM = pattern(r"(?:^|,|\band|\bor) ?(?:(?:the|a) (?:target|creature)|it)?(?: also)? *$")
_ASIDE = pattern(r" \((?!escape)[^()]{0,80}\b(?:if|unless)\b[^()]{0,100}\)")
# What follows one of these is a proviso, or hangs on one.
_PROVISO = pattern(
    r"\b(?:(?<!\bas )if(?! (?:it|the target) is (?:an? )?(?:creature|\w+ or smaller)"
    r"| the \w+ isn't already)|unless|once|after which|must|chance"
    r"|otherwise(?!, the effect lasts))\b"
)
# States that are no condition of the SRD's, and what each is called on a card.
_STATES = {"ignites": "Burning", "disease": "Diseased"} | {
    each: each.title() for each in ("swallowed", "engulfed", "cursed", "diseased", "possessed")
}
_BECOMES = (
    r"(?<!can't )(?<!that )(?<!not )(?<!isn't )\b(?:is|are|be|becomes?|falls?|turns?|and|but"
    r"|(?:has|have|gains?) the)(?: magically| also| instead| knocked){0,3}"
)


@dataclass
class Outcome:
    notes: list[str]
    save: Save | None = None
    only_if: str | None = None
    damage: list[str] = field(default_factory=list)
    heals: str | None = None
    cures: list[ConditionName] = field(default_factory=list)
    kills: bool = False
    leeches: bool = False
    lasting: Lasting = field(default_factory=Lasting)
    fifth: dict[str, Any] = field(default_factory=dict)  # fields of `FifthEffects`
    wakes: bool = False

    def read(self, clause: str) -> str:
        """Takes in whatever it knows, and returns the rest of the clause."""
        asides = " ".join(_ASIDE.findall(clause))
        clause = _ASIDE.sub("", clause)
        end = proviso.end() if (proviso := _PROVISO.search(clause)) else len(clause)
        said = clause[:end]
        for phrase, take in _PHRASES:
            said = phrase.sub(partial(self._taken, take), said)
        return said + clause[end:] + asides

    def _taken(self, take: "Take", found: Found) -> str:
        return take(self, found) or " "

    def leave(self, **changes: Any) -> None:
        self.lasting = replace(self.lasting, **changes)

    @property
    def inflicts(self) -> Lasting | None:
        if not (self.lasting.conditions or self.lasting.name or self.fifth):
            return None
        fifth = FifthEffects(**self.fifth) if self.fifth else None
        effects = Effects(wakes=self.wakes, fifth=fifth) if fifth or self.wakes else NO_EFFECTS
        return replace(self.lasting, effects=effects)

    @property
    def does_something(self) -> bool:
        return bool(self.damage or self.inflicts or self.heals or self.kills)

    @property
    def rider(self) -> Rider:
        only_if = self.only_if and names.shortened(self.only_if, limits.TEXT)
        return Rider(self.save, amounts.total(self.damage, self.notes), self.inflicts, only_if)


# Returns the words if it cannot use them after all, which makes their sentence a reminder.
Take = Callable[[Outcome, Found], str | None]


def _hurts(outcome: Outcome, found: Found) -> None:
    if hurts := amounts.damage(found["before"] or found["after"], outcome.notes):
        outcome.fifth["hurts"] = hurts


def _bleeds(outcome: Outcome, found: Found) -> None:
    if hurts := amounts.amount(found["before"] or found["after"], outcome.notes):
        outcome.fifth["hurts"] = hurts


def _damage(outcome: Outcome, found: Found) -> str | None:
    before = found.string[max(found.start() - 100, 0) : found.start()]
    later = _LATER.match(found.string, found.end()) or _OTHER_TIME.search(before)
    if not outcome.save and found.string.startswith(" on a fail", found.end()):
        return found[0]
    if (later and not outcome.only_if) or (outcome.damage and not _SAME_VICTIM.search(before)):
        return found[0]
    if damage := amounts.damage(found[0], outcome.notes):
        outcome.damage.append(damage)
    return None


def _heals(outcome: Outcome, found: Found) -> str | None:
    if outcome.save or outcome.damage or _LATER.match(found.string, found.end()):
        return found[0]  # it is the monster that heals, or not yet
    outcome.heals = amounts.amount(found[1], outcome.notes)
    return None


def _cures(outcome: Outcome, found: Found) -> None:
    ills: dict[str, ConditionName] = {"poison": "poisoned", "blind": "blinded", "deaf": "deafened"}
    outcome.cures += [cured for ill, cured in ills.items() if ill in found[0].lower()]


def _conditions(outcome: Outcome, found: Found) -> None:
    every = (*outcome.lasting.conditions, *wording.conditions_in(found[0]))
    outcome.leave(conditions=tuple(dict.fromkeys(every)))


def _escape(outcome: Outcome, found: Found) -> None:
    if outcome.inflicts and outcome.lasting.escape_dc is None:
        outcome.leave(escape_dc=int(found[1] or found[2]))


def _length(outcome: Outcome, found: Found) -> None:
    count = amounts.amount(found[1], outcome.notes) if found[1] else "1"
    if count and count != "0" and outcome.lasting.lasts is None:
        unit = found[2].lower()
        outcome.leave(lasts=f"1 {unit}" if count == "1" else f"{count} {unit}s")


def _until(outcome: Outcome, found: Found) -> None:
    whose, edge = wording.words(found[2])[-1], found[1].lower()
    outcome.leave(
        lasts=f"until the {edge} of your {'next ' if found[3] or edge == 'start' else ''}turn",
        on_users_turns=whose not in ("its", "their", "target", "creature"),
    )


def _repeats(outcome: Outcome, found: Found) -> str | None:
    if not (outcome.save and outcome.inflicts):
        return found[0]
    outcome.leave(repeat_save=True)
    return None


def _edge(outcome: Outcome, found: Found) -> None:
    kinds = list[str](outcome.fifth.get(found[1].lower(), ()))
    for rolls in re.finditer(_ROLLS, found[2].lower()):
        roll = "attack" if "attack" in rolls[0] else "check" if "check" in rolls[0] else "save"
        ability = wording.ability(rolls[0].removeprefix("all "))
        kinds.append(f"{ability}_{roll}" if ability and roll != "attack" else roll)
    outcome.fifth[found[1].lower()] = cast(tuple[D20Kind, ...], tuple(dict.fromkeys(kinds)))


def _parry(outcome: Outcome, found: Found) -> None:
    outcome.fifth |= {"ac": int(found[1]), "used_once": True}
    outcome.leave(lasts="until the end of this turn")


def _setting(name: str) -> Take:
    return lambda outcome, found: setattr(outcome, name, True)


def _effect(name: str) -> Take:
    return lambda outcome, found: outcome.fifth.update({name: True})


def _each_turn(verb: str, harm: str, unit: str = "") -> str:
    """The turn may be named after the harm or before it."""
    return (
        rf"{verb} (?P<before>{harm}){unit} {_TURNS}"
        rf"|{_TURNS},[\w ]{{1,40}}? {verb} (?P<after>{harm}){unit}"
    )


# In order, since each takes its words out of the clause.
_PHRASES: list[tuple[re.Pattern[str], Take]] = [
    (pattern(source), take)
    for source, take in (
        (_each_turn("takes", DAMAGE), _hurts),
        (_each_turn("loses?", AMOUNT, " hit points"), _bleeds),
        (rf"(?:^|\b(?:takes?|taking|plus) (?:an extra |an additional )?){DAMAGE}", _damage),
        (rf"\bregains ({AMOUNT}) hit points", _heals),
        (r"regains hit points equal to the damage(?: dealt| taken)?", _setting("leeches")),
        (r"(?<=\bfreed from )[\w, ]{1,80}|\bneutrali[sz]es [\w ]{1,40}", _cures),
        (r"^ ?(?:or )?dies?\b", _setting("kills")),
        (
            rf"(?:{_BECOMES}|\bcontracts? a|\bit) ({'|'.join(_STATES)})\b",
            lambda outcome, found: outcome.leave(name=_STATES[found[1].lower()]),
        ),
        (
            rf"{_BECOMES} {CONDITION}(?:(?:,| and|, and) {CONDITION}){{0,5}}(?: conditions?)?",
            _conditions,
        ),
        (
            r"escape dc:? ?(\d\d?)|\b(?:make|succeeding on) a dc (\d\d?) str[\w ()]{0,18} check",
            _escape,
        ),
        (rf"\b(?:for|lasts) (?:({AMOUNT})|one|an?) (round|minute|hour|day)s?\b", _length),
        (
            r"until the (start|end) of (its|their|the [\w' -]{1,40}?|[\w-]{1,30}'s) (next )?turn",
            _until,
        ),
        (r"\(save ends(?: at the end of turn)?\)", _repeats),
        (rf"\b(?:has|have) ((?:dis)?advantage) on ((?:{_ROLLS}(?:,? and |, )?){{1,5}})", _edge),
        (r"can't regain hit points(?! except| unless)", _effect("no_healing")),
        (r"can't (?:take|use) reactions", _effect("no_reactions")),
        (r"until (?:it|he|she) attacks(?:,? (?:or )?casts a spell)?", _effect("ends_on_hostility")),
        (r"\badds (\d\d?) to (?:its|his|her) ac against (?:one|that)", _parry),
        (
            r"\bgains a \+(\d\d?) bonus to (?:its )?ac",
            lambda outcome, found: outcome.fifth.update(ac=int(found[1])),
        ),
    )
]
