"""One action from its text. A sentence with any word that was not understood is handed back."""

import re
from dataclasses import replace
from typing import NamedTuple

from engine.content.actions import Action, Save
from engine.importing.rules_text import amounts, areas, dialects, draining, hits, targets, wording
from engine.importing.rules_text.amounts import PART
from engine.importing.rules_text.outcomes import Outcome
from engine.importing.rules_text.wording import ABILITY, CONDITION, FEET, NUMBER, pattern

MOST_RIDERS = 5
ATTACK = pattern(
    r"\b(melee or ranged|melee|ranged)(?: ([a-z]{1,12}))? attack(?: (roll|weapon|spell))?[:.,]? ?"
    r"([-+] ?\d{1,3}|(?:(?<=:)|(?<=: ))\d{1,3}|\d{1,3}(?= to hit))\b(?: to hit)?"
    r"|(?<!\ba )(?<!\bgains )(?<!\bhas )([-+] ?\d{1,3}) to hit(?! with)"
)
SAVE = pattern(
    rf"\bdc:? ?(?P<dc>\d\d?) (?P<ability>{ABILITY})(?: or {ABILITY})? sav(?:ing throw|e)"
    rf"|\b(?P<ability2>{ABILITY}) sav(?:ing throw|e)[:,]? \(?dc (?P<dc2>\d\d?)\)?"
)
_UNKNOWN_BONUS = pattern(r"\b(?:weapon|spell|melee|ranged) attack(?: roll)?:")
_HIT = pattern(rf"(?<!to )\bhit ?:,? ?|\bhit\.? (?=\d)|(?={PART})")
_RANGE = pattern(rf"\b(?:reach|range):? [\d/ ]{{1,12}}(?:{FEET})?(?:/\d{{1,4}}{FEET})?")
_GUARD = pattern(r"(?:if|when|whenever|each time|after|every) (.{1,200}?), (?!such as|or |and )")
_LATE_GUARD = pattern(r"(?<!\bas) if (?!it can\b)([^,.]{1,200})")
# An `if` at the end of a sentence reaches back no further than one of these.
_ANOTHER_CASE = pattern(
    rf",? or (?=(?:only )?half\b|{PART})|, (?:and|but) (?=(?:is|are|it|takes?|falls?)\b)"
)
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
_FAILURE = pattern(
    r"(?:on (?:a )?(?:failure|fail(?:ed sav(?:e|ing throw))?)(?! by| of),?|(?:first )?failure:) "
)
_HARMS = pattern(rf"{PART}|\b(?:is|are|has|falls|lands|becomes) (?:\w+ )?{CONDITION}")
_ANY_SAVE = pattern(r"\bsav(?:e|ing throw)\b")
_BARE_SAVE = pattern(rf"\bdc:? ?\d\d? {ABILITY}(?! sav| check| \(| or\b)")
_TRIES_AGAIN = pattern(r"\brepeats? (?:the|this|that) sav")
CHOICE = pattern(
    r"\b(?:one|two|three) (?:or more )?of (?:the following|these)\b"
    r"|\broll a d\d+(?:\)|:| to (?:determine|see))|\b(?:options|effects) (?:that follow|below)\b"
)
_ANOTHER = pattern(r"\b(?:creature|target|enem|humanoid)")
_SAME_VICTIM = pattern(r"\b(?:target|creature|it|they|them|attacker)s?\b|^ ?(?:must|succeed|$)")
_HALF = pattern(
    r"(?:on a fail(?:ed save|ure),? )?(?:or |and )?(?<!equal to )\b(?:only )?half"
    r"(?: as much| the| that)?(?: (?:\w+ )?damage|(?= on a success))"
    r"(?: only| on a success(?:ful (?:one|save))?)?+"
    r"(?! if (?![^,.]{0,40}\b(?:succe|sav|pass)))"
)
_REPEATS = pattern(
    r"(?:can|must)? ?(?:also )?repeats? (?:the|this) sav(?:ing throw|e) "
    r"(?:at the end of (?:each of its turns|its turns?|its next turn)|on each of its turns)"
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
_HANGS_ON = pattern(rf"while ({CONDITION})|until (?:this|the) grapple ends")
_VICTIM = pattern(
    r"(?:(?:the|a|an|that|each|one) (?:[\w-]+ ){0,6}?(?:target|creature)s?\b|creatures\b|it\b"
    r"|these effects|the effect lasts|at the start of each)"
)
_AFTERMATH = pattern(
    r"^(?:(?:an?|the) \w+|creatures) (?:that|who|reduced|slain|killed|making)\b|\bis immune to\b"
    r"|\bfails?\b[\w ]{0,30} by \d"
)
_PERIODIC = pattern(r" ?\bat the (?:start|end) of")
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
        "hits condition conditions failure makes"
    )
)


class Read(NamedTuple):
    action: Action
    unread: str


def read(named: Action, text: str, owner: str, notes: list[str]) -> Read:
    """`named` comes from its heading, and `owner` is the monster's name."""
    return Read(
        *draining.read(amounts.mended(text), lambda s: _Reader(named, owner, notes).read(s))
    )


class _Reader:
    def __init__(self, named: Action, owner: str, notes: list[str]) -> None:
        self.action, self.notes = named, notes
        self.owner = set(wording.words(owner))
        self.main = self.current = Outcome(notes)
        self.riders: list[Outcome] = []
        self.unread: list[str] = []
        self.failing: Outcome | None = None  # what `on a failure` would be about
        # After a save or an `if` that was not read, what follows may hang on it.
        self.adrift = False

    def read(self, text: str) -> Read:
        named = self.action
        if roll := ATTACK.search(text):
            text = self._attack(roll, text)
        elif _UNKNOWN_BONUS.search(text):
            return Read(self.action, text)
        written = dialects.sentences(text)
        every = [dialects.plainly(each) for each in written]
        first_save = next((at for at, each in enumerate(every) if SAVE.search(each)), 0)
        for at, sentence in enumerate(every):
            if CHOICE.search(sentence):  # which of them is the GM's to say
                self.unread += written[at:]
                break
            if at < first_save and not self.action.rolls_to_hit:
                whole = self._scene(sentence)
            else:
                whole = self._understood(self._sentence(sentence))
            if not whole:
                self.unread.append(written[at])
        if not self.action.rolls_to_hit and (self.main.save or self.main.does_something):
            self._aim(" ".join(every[: first_save + 1]))
        aimed = every and not (roll or _GUARD.match(every[0]) or self.action.reach == "self")
        if aimed and (needed := targets.needed(every[0])):
            self.action = replace(self.action, target_is=needed)
        saves = any(each.save for each in (self.main, *self.riders))
        missed = (self.main.damage and _ANY_SAVE.search(text)) or (
            self.main.does_something and _BARE_SAVE.search(text)
        )
        if missed and not (saves or self.action.rolls_to_hit):
            return Read(named, text)  # or else it would land with no roll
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
            to_hit=int((roll[4] or roll[5]).replace(" ", "")),
            ranged=style == "ranged",
            magical="spell" in f"{roll[2]} {roll[3]}".lower(),
            target_is=targets.needed(aim),
        )
        for said in (text[: roll.start()], _RANGE.sub("", aim)):
            if not self._understood(said):
                self.unread.append(re.sub(r"^[ ,]*(?:or[ ,]+)?", "", said).strip())
        blow = hits.read(text[hit.end() :] if hit else "", self.main)
        self.riders += blow.riders
        self.unread += blow.unread
        return blow.rest

    def _scene(self, sentence: str) -> bool:
        """Before the save, a sentence mostly says how it looks. Returns whether that is all."""
        if _VICTIM.match(sentence) or _GUARD.match(sentence):
            rest = self._sentence(sentence)
            matters = not self._understood(rest) and (rest.strip() != sentence or _matters(rest))
        else:
            matters = _matters(sentence)
        return not matters

    def _sentence(self, sentence: str) -> str:
        """Returns the words that were not used."""
        outcomes = [*reversed(self.riders), self.main]
        saved = next(filter(_has_plain_save, outcomes), None)
        if failure := _FAILURE.match(sentence):
            if self.failing is None:
                return sentence
            self.current, self.adrift = self.failing, False
            sentence = sentence[failure.end() :]
        if _TRIES_AGAIN.search(sentence):
            self.failing = None  # a second failure does something worse, which is left to the GM
        if saved and (repeats := _REPEATS.search(sentence)):
            saved.leave(repeat_save=True)
            before = self._clause(sentence[: repeats.start()])
            return before + _ENDS.sub("", sentence[repeats.end() :])
        if failure:
            return self.current.read(self._halved(self.current, sentence))
        if _SUCCESS.match(sentence):
            halved = next((each for each in outcomes if each.save and each.damage), saved)
            rest = self._halved(halved, sentence) if halved else sentence
            return _SPARED.sub("", _ENDS.sub("", rest))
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
            if case := _ANOTHER_CASE.search(body, 0, late.start()):
                return self._clause(body[: case.start()]) + body[case.start() :]
            return self._conditional(late[1], body[: late.start()]) + body[late.end() :]
        return (guard[1] if guard else "") + " " + self._clause(body)

    def _clause(self, clause: str) -> str:
        """Reads it only if it is about the target, or about a monster that acts on itself."""
        opening = _MEANWHILE.match(clause)
        assert opening
        body = clause[opening.end() :]
        untouched = not self._has_landed
        if untouched and self._is_about_owner(body):
            own = Outcome(self.notes)
            rest = own.read(clause)
            if own.heals or own.fifth or own.lasting.conditions == ("invisible",):
                self.main = self.current = own
                self.action = replace(self.action, reach="self")
                return rest
            return clause
        if (state := _HANGS_ON.search(opening[0])) and not self._has_left(state[1] or "grappled"):
            return clause
        if self.adrift and not (self.current.inflicts and (opening[0] or not _HARMS.search(body))):
            return clause
        if _AFTERMATH.search(body) or not (_VICTIM.match(body) or self.main.heals):
            self.adrift |= bool(_PERIODIC.match(body))
            return clause
        if untouched and wording.words(body)[:1] == ["it"]:
            return clause  # nobody has been named but the monster
        return self.current.read(self._halved(self.current, clause))

    def _has_left(self, condition: str) -> bool:
        left = (each.lasting.conditions for each in (self.main, *self.riders))
        return any(condition.lower() in each for each in left)

    def _is_about_owner(self, clause: str) -> bool:
        said = wording.words(clause)[:2]
        return len(said) == 2 and said[0] == "the" and said[1] in self.owner

    def _conditional(self, guard: str, body: str) -> str:
        outcome = Outcome(self.notes, only_if=guard)
        rest = outcome.read(body) if _VICTIM.match(body) else body
        if not (outcome.damage or outcome.inflicts) or len(self.riders) >= MOST_RIDERS:
            self.adrift = True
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
        only_if = guard[1] if guard and not _USUAL.fullmatch(guard[1]) else None
        asked = self._can_ask(before, after)
        if " and " in before and not self._is_about_owner(before):
            before = self._conditional(only_if, before) if only_if else self._clause(before)
        if not asked:
            self.failing, self.adrift = None, True
            return sentence
        ability = wording.ability(found["ability"] or found["ability2"])
        assert ability
        self.current = self.main
        if self._has_landed:
            self.current = Outcome(self.notes, only_if=only_if)
            self.riders.append(self.current)
            guard = None if only_if else guard
        self.failing, self.adrift = self.current, False
        self.current.save = Save(ability, int(found["dc"] or found["dc2"]))
        rest = self.current.read(self._halved(self.current, after))
        choice = "either" if " or " in found[0] else ""
        return f"{guard[1] if guard else ''} {before} {choice} {rest}"

    def _can_ask(self, before: str, after: str) -> bool:
        """Whether the save between these words is the target's, and is rolled now."""
        if before.lower().endswith("successful ") or _PERIODIC.match(after):
            return False
        if len(self.riders) >= MOST_RIDERS - 1 or (self._has_landed and _PERIODIC.search(before)):
            return False
        if self._has_landed and self.adrift and before.lower().startswith("each "):
            return False
        if self._is_about_owner(before):
            return bool(_ANOTHER.search(before)) and not self._has_landed
        return not self._has_landed or bool(_SAME_VICTIM.search(before))

    @property
    def _has_landed(self) -> bool:
        return bool(self.action.rolls_to_hit or self.main.save or self.main.does_something)

    def _halved(self, outcome: Outcome, text: str) -> str:
        if not (outcome.save and _HALF.search(text)):
            return text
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
