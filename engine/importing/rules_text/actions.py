"""One action from its text. A sentence with any word that was not understood is handed back."""

import re
from dataclasses import replace
from typing import NamedTuple

from engine.content.actions import Action, Save
from engine.importing.rules_text import amounts, areas, targets, wording
from engine.importing.rules_text.amounts import AMOUNT, DAMAGE, PART
from engine.importing.rules_text.outcomes import Outcome
from engine.importing.rules_text.wording import ABILITY, CONDITION, FEET, NUMBER, pattern

MOST_RIDERS = 5
ATTACK = pattern(
    r"\b(melee or ranged|melee|ranged)(?: (weapon|spell|[a-z]{1,12}))? attack(?: roll)?[:.,]? ?"
    r"([-+]? ?\d{1,3})\b(?: to hit)?|([-+] ?\d{1,3}) to hit(?! with)"
)
SAVE = pattern(
    rf"\bdc:? ?(?P<dc>\d\d?) (?P<ability>{ABILITY})(?: or {ABILITY})? sav(?:ing throw|e)"
    rf"|\b(?P<ability2>{ABILITY}) sav(?:ing throw|e)[:,]? \(?dc (?P<dc2>\d\d?)\)?"
)
_HIT = pattern(rf"(?<!to )\bhit ?: ?|\bhit\.? (?=\d)|(?={PART})")
_RANGE = pattern(rf"\b(?:reach|range):? [\d/ ]{{1,12}}(?:{FEET})?(?:/\d{{1,4}}{FEET})?")
_DAMAGE = pattern(rf"{DAMAGE}|{AMOUNT}(?=[.,]|$)")
_OTHERWISE = pattern(
    rf"(?: in melee)?(?:,? or|,) ({DAMAGE}(?:(?! (?:plus|\+|and) (?:\d|the|it))[^,.]){{0,100}})"
)
_TWO_HANDS = pattern(r"two hands|at range")
_MORE = pattern(rf",? (?:plus|\+|and) ({DAMAGE})")
_SOMETIMES = pattern(r" (?:(?:if|when|while) ([^.]{1,300})|((?:on a|at the|against) [^.]{1,300}))")
_GUARD = pattern(r"(?:if|when|whenever|each time|after|every) (.{1,200}?), (?!such as|or |and )")
_LATE_GUARD = pattern(r"(?<!\bas) if (?!it can\b)([^,.]{1,200})")
_SIZE = r"(?:tiny|small|medium|large|huge|gargantuan) or smaller"
# True of nearly any target, so what follows is applied. The words stay as a reminder.
_USUAL = pattern(
    rf"(?:the target|it) is (?:an? )?(?:{_SIZE}|(?:{_SIZE} )?(?:creature|humanoid))"
    r"(?: (?:other than|that isn't|and the \w+ doesn't|or a flammable) [\w' ]{1,80})?"
    r"|the (?:target|creature) can see [\w ]{1,40}|the [\w ]{1,40} isn't already [\w ]{1,40}"
    r"|(?:the|that) attack hits"
)
_SUCCESS = pattern(
    r"on a success(?:ful save)?\b|success:|if the (?:saving throw is successful|save succeeds)"
)
_FAILURE = pattern(r"(?:on a (?:failure|failed save),?|(?:first )?failure:) ")
_HALF = pattern(
    r"(?:on a failed save,? )?(?:or |and )?\b(?:only )?half (?:as much |the )?(?:\w+ )?damage"
    r"(?: only| on a success(?:ful (?:one|save))?)?"
)
_REPEATS = pattern(
    r"(?:can|must)? ?(?:also )?repeats? the sav(?:ing throw|e) "
    r"(?:at the end of (?:each of its turns|its next turn)|on each of its turns)"
    r"|at the end of each of its turns, the \w+ repeats the save"
)
_ENDS = pattern(
    r"(?:on a success, the effect ends|ending the [\w ]{1,30}? (?:on|with) a success(?:ful save)?)"
)
_SPARED = pattern(rf"isn't (?:knocked )?{CONDITION}")
_WAKES = pattern(r"\b(?:ends|wakes)\b[\w ]{0,40} takes (?:any )?damage")
_MEANWHILE = pattern(
    rf"(?:in addition, |as an action, |otherwise, )?(?:(?:until|while (?:{CONDITION}|swallowed))"
    r"\b[^,]{0,80}, |instead, |for \d+ \w+, )?"
)
_VICTIM = pattern(
    r"(?:(?:the|a|an|that|each|one) (?:[\w-]+ ){0,6}?(?:target|creature)s?\b|creatures\b|it\b"
    r"|these effects|the effect lasts|at the start of each)"
)
_AFTERMATH = pattern(r"^an? \w+ (?:that|who|reduced|slain|killed)\b|\bis immune to\b")
_PERIODIC = pattern(r" at the (?:start|end) of")
_SEVERAL = pattern(rf"\b({NUMBER}) \w+(?: of \w+)?, each of which can \w+ a target")
_RESTRICTS = pattern(
    rf"\b(?:if|while|unless|provided|only|not|\w+n't|{CONDITION}|other than|living|non-\w+|lasts)\b"
)
_MAGICAL = pattern(r"\bmagic(?:al|ally)?\b")
_FILLER = frozenset(
    wording.words(
        "a also an and another any area as at aware be by can choice cone creature creatures each "
        "ends failed fails feet foot from ft grapple has have he her his if in is it its itself "
        "line magic magically make makes must of on one or radius save see she succeed target "
        "targets that the their them then these this throw to until way while within against "
        "addition effect effects last takes taking hear those poison success successful hit attack "
        "hits condition conditions"
    )
)


class Read(NamedTuple):
    action: Action
    unread: str


def read(named: Action, text: str, owner: str, notes: list[str]) -> Read:
    """`named` comes from its heading, and `owner` is the monster's name."""
    return _Reader(named, owner, notes).read(text)


class _Reader:
    def __init__(self, named: Action, owner: str, notes: list[str]) -> None:
        self.action, self.notes = named, notes
        self.owner = set(wording.words(owner))
        self.main = self.current = Outcome(notes)
        self.riders: list[Outcome] = []
        self.unread: list[str] = []
        self.staged = False  # a second failure does something worse, which is left to the GM

    def read(self, text: str) -> Read:
        if roll := ATTACK.search(text):
            text = self._attack(roll, text)
        every = wording.sentences(text)
        save = None if self.action.rolls_to_hit else SAVE.search(text)
        for sentence in every:
            if save and self.main.save is None and not SAVE.search(sentence):
                self._scene(sentence)
            elif not self._understood(self._sentence(sentence)):
                self.unread.append(sentence)
        if not self.action.rolls_to_hit and (self.main.save or self.main.does_something):
            last = next((at for at, each in enumerate(every) if SAVE.search(each)), 0)
            self._aim(" ".join(every[: last + 1]))
        if every and not (roll or _GUARD.match(every[0]) or self.action.reach == "self"):
            self.action = replace(self.action, target_is=targets.needed(every[0]))
        return Read(self._whole(), " ".join(self.unread))

    def _understood(self, rest: str) -> bool:
        known = _FILLER | self.owner
        return all(
            word in known or word.isdecimal() or word in self.current.lasting.conditions
            for word in wording.words(rest)
        )

    def _attack(self, roll: re.Match[str], text: str) -> str:
        """Reads the roll and its damage, and returns the text after them."""
        hit = _HIT.search(text, roll.end())
        aim = text[roll.end() : hit.start() if hit else None]
        style = (roll[1] or ("ranged" if "reach" not in aim and "range" in aim else "")).lower()
        self.action = replace(
            self.action,
            to_hit=int((roll[3] or roll[4]).replace(" ", "")),
            ranged=style == "ranged",
            magical=(roll[2] or "").lower() == "spell",
            target_is=targets.needed(aim),
        )
        for said in (text[: roll.start()], _RANGE.sub("", aim)):
            if not self._understood(said):
                self.unread.append(re.sub(r"^[ ,]*(?:or[ ,]+)?", "", said).strip())
        rest = text[hit.end() :] if hit else ""
        if not (first := _DAMAGE.match(rest)):
            return rest
        if _SOMETIMES.match(rest, first.end()) and " plus " in first[0]:
            first = _DAMAGE.match(first[0].rpartition(" plus ")[0]) or first
        damage = amounts.damage(f"{first[0]} damage", self.notes)
        self.main.damage += filter(None, [damage])
        return self._more_damage(rest[first.end() :])

    def _more_damage(self, rest: str) -> str:
        while found := _OTHERWISE.match(rest) or _MORE.match(rest):
            rest = rest[found.end() :]
            if found.re is _OTHERWISE:
                if _TWO_HANDS.search(found[0]):
                    self.notes.append(f"the first damage is taken, not “{found[1]}”")
                else:
                    self.unread.append(found[0].strip(", ") + ".")
                continue
            outcome = self.main
            if guard := _SOMETIMES.match(rest):
                outcome, rest = (
                    Outcome(self.notes, only_if=guard[1] or guard[2]),
                    rest[guard.end() :],
                )
                self.riders.append(outcome)
            outcome.read(found[1])
        return re.sub(r"^[., ]*(?:and )?", "", rest)

    def _scene(self, sentence: str) -> None:
        """Before the save, a sentence mostly says what the action looks like."""
        if _VICTIM.match(sentence) or _GUARD.match(sentence):
            rest = self._sentence(sentence)
            matters = not self._understood(rest) and (rest.strip() != sentence or _matters(rest))
        else:
            matters = _matters(sentence)
        if matters:
            self.unread.append(sentence)

    def _sentence(self, sentence: str) -> str:
        """Returns the words that were not used."""
        saved = next((o for o in reversed([self.main, *self.riders]) if _has_plain_save(o)), None)
        if saved and (repeats := _REPEATS.search(sentence)):
            saved.leave(repeat_save=True)
            self.staged = "next turn" in repeats[0]
            before = self._clause(sentence[: repeats.start()])
            return before + _ENDS.sub("", sentence[repeats.end() :])
        if saved and _SUCCESS.match(sentence):
            return _SPARED.sub("", _ENDS.sub("", self._halved(saved, sentence)))
        if saved and (failure := _FAILURE.match(sentence)):
            if self.staged:
                return sentence
            self.current = saved
            return saved.read(self._halved(saved, sentence[failure.end() :]))
        if "unconscious" in self.current.lasting.conditions and _WAKES.search(sentence):
            self.current.wakes = True
            return sentence
        guard = _GUARD.match(sentence)
        if save := SAVE.search(sentence):
            return self._save(sentence, save, guard)
        if guard and not _USUAL.fullmatch(guard[1]):
            return self._conditional(guard[1], sentence[guard.end() :])
        body = sentence[guard.end() :] if guard else sentence
        late = _LATE_GUARD.search(body)
        if late and not _USUAL.fullmatch(late[1]):
            return self._conditional(late[1], body[: late.start()]) + body[late.end() :]
        return (guard[1] if guard else "") + " " + self._clause(body)

    def _clause(self, clause: str) -> str:
        """Reads it only if it is about the target, or about a monster that acts on itself."""
        opening = _MEANWHILE.match(clause)
        assert opening
        body = clause[opening.end() :]
        untouched = not (self.action.rolls_to_hit or self.main.save or self.main.does_something)
        if untouched and self._is_about_owner(body):
            own = Outcome(self.notes)
            rest = own.read(clause)
            if own.heals or own.fifth or own.lasting.conditions == ("invisible",):
                self.main = self.current = own
                self.action = replace(self.action, reach="self")
                return rest
            return clause
        if _AFTERMATH.search(body) or not (_VICTIM.match(body) or self.main.heals):
            return clause
        clause, unless, exception = clause.partition(" unless ")
        return self.current.read(clause) + unless + exception

    def _is_about_owner(self, clause: str) -> bool:
        said = wording.words(clause)[:2]
        return len(said) == 2 and said[0] == "the" and said[1] in self.owner

    def _conditional(self, guard: str, body: str) -> str:
        outcome = Outcome(self.notes, only_if=guard)
        rest = outcome.read(body) if _VICTIM.match(body) else body
        if not (outcome.damage or outcome.inflicts) or len(self.riders) >= MOST_RIDERS:
            return f"only if {guard} {body}"
        self.riders.append(outcome)
        self.current = outcome
        return rest

    def _save(self, sentence: str, found: re.Match[str], guard: re.Match[str] | None) -> str:
        guard = guard if guard and guard.end() <= found.start() else None
        before, after = (
            sentence[guard.end() if guard else 0 : found.start()],
            sentence[found.end() :],
        )
        if self._is_about_owner(before) or before.lower().endswith("successful "):
            return sentence  # the monster's own save
        before = self._clause(before) if " and " in before else before
        if _PERIODIC.match(after) or len(self.riders) >= MOST_RIDERS:
            return sentence
        ability = wording.ability(found["ability"] or found["ability2"])
        assert ability
        if self.action.rolls_to_hit or self.main.save or self.main.does_something:
            self.current = Outcome(self.notes)
            self.riders.append(self.current)
            if guard and not _USUAL.fullmatch(guard[1]):
                self.current.only_if, guard = guard[1], None
        self.current.save = Save(ability, int(found["dc"] or found["dc2"]))
        rest = self.current.read(self._halved(self.current, after))
        choice = "either" if " or " in found[0] else ""
        return f"{guard[1] if guard else ''} {before} {choice} {rest}"

    def _halved(self, outcome: Outcome, text: str) -> str:
        if outcome.save and _HALF.search(text):
            outcome.save = replace(outcome.save, half=True)
        return _HALF.sub("", text)

    def _aim(self, opening: str) -> None:
        """Whom it lands on, from the text as far as its save."""
        self.action = replace(self.action, magical=bool(_MAGICAL.search(opening)))
        if self.action.reach == "self":
            self.main.leave(on_users_turns=False)
        elif not self.main.save and (self.main.heals or self.main.fifth.get("ac")):
            self.action = replace(self.action, reach="friend")
        elif several := _SEVERAL.search(opening):
            self.action = replace(self.action, strikes=wording.number(several[1].lower()) or 1)
        else:
            self.action = replace(self.action, area=areas.caught(opening))

    def _whole(self) -> Action:
        main = self.main
        self.unread += ["A failed save kills." for each in self.riders if each.kills]
        return replace(
            self.action,
            save=main.save,
            damage=amounts.total(main.damage, self.notes) or self.action.damage,
            heals=main.heals,
            cures=tuple(dict.fromkeys(main.cures)),
            kills=main.kills,
            leeches="all" if main.leeches else None,
            inflicts=main.inflicts,
            riders=tuple(each.rider for each in self.riders[:MOST_RIDERS]),
        )


def _has_plain_save(outcome: Outcome) -> bool:
    return outcome.save is not None and outcome.only_if is None


def _matters(sentence: str) -> bool:
    return bool(_RESTRICTS.search(sentence) or re.search(PART, sentence, re.IGNORECASE))
