"""A D&D Beyond character. The file holds no totals, only choices and their modifiers."""

from collections.abc import Iterator

from engine.content.abilities import SKILLS, TITLES
from engine.content.actions import Action, Magic, Takes
from engine.content.classes import Arm, Suit
from engine.content.fifth import ABILITIES, Ability
from engine.content.heroes import Hero
from engine.importing.characters.draft import Draft, damage_type
from engine.importing.node import Node
from engine.parsing import names

TOOL = "D&D Beyond"
# The site's own numbers for things.
_ABILITY = dict(enumerate(ABILITIES, 1))
_TAKES: dict[int, Takes] = {3: "bonus", 4: "reaction"}
_LIGHT, _MEDIUM, _HEAVY, _SHIELD = 1, 2, 3, 4
_CATEGORY = {1: "simple-weapons", 2: "martial-weapons"}
_RANGED, _SHORT_REST = 2, 1
_AC_OVERRIDE, _AC_BONUSES, _NAME, _DAMAGE_BONUS, _ATTACK_BONUS = 1, (2, 3), 8, 10, 12
_SILVER, _PACT, _HEX = 20, 28, 29
# Each begins a run of four: an override, two bonuses and a level of proficiency.
_CUSTOM_SKILL, _CUSTOM_SAVE = 23, 38
_SKILL_ABILITY = 27
_HALVES = {1: 0, 2: 1, 3: 2, 4: 4}  # of the proficiency bonus, at each level of it
_UNREAD = {
    11: "damage",
    13: "attack bonus",
    14: "save DC",
    15: "save DC",
    30: "damage",
    31: "damage",
    33: "weapon proficiency",
}
_SKILL_IDS = {
    skill: str(number)
    for number, skill in enumerate(sorted(SKILLS, key=lambda s: (ABILITIES.index(SKILLS[s]), s)), 2)
}
_DEFENCES = {"resistance": "resists", "immunity": "immune", "vulnerability": "vulnerable"}


def find(file: Node) -> Node | None:
    places = file, file["data"], file["character"]
    return next((each for each in places if each["stats"] and each["modifiers"]), None)


def read(file: Node) -> Draft:
    return _Reading(file).whole()


class _Reading:
    def __init__(self, file: Node) -> None:
        self.file, self.hero = file, Hero(file["name"].name, [], {})
        self.draft = Draft(self.hero)
        self.classes = sorted(file["classes"], key=lambda each: not each["isStartingClass"])
        self.customs = {
            (each["typeId"].number, each["valueId"].text): each["value"]
            for each in file["characterValues"]
        }
        # The class and the level that each feature comes with.
        self.features = {
            feature["definition.id"].text: (each, feature["definition.requiredLevel"].number)
            for each in self.classes[:20]
            for feature in each["classFeatures"]
        }
        self.modifiers: dict[tuple[str, str], list[Node]] = {}
        for each in self._in_force():
            if not each["restriction"]:
                key = each["type"].text, each["subType"].text
                self.modifiers.setdefault(key, []).append(each)

    def whole(self) -> Draft:
        self._scores()
        self._classes()
        self.hero.hp, self.hero.ac = self._hp(), self._ac()
        self._training()
        self._spells()
        self._features()
        self.draft.take_coins(self.file["currencies"])
        held = (i for i in self.file["inventory"] if i["definition.filterType"].text == "Weapon")
        self.draft.take_arms((bool(item["equipped"]), self._arm(item)) for item in held)
        return self.draft

    def _in_force(self) -> Iterator[Node]:
        for source in ("race", "background", "feat"):
            yield from self.file["modifiers"][source]
        for each in self.file["modifiers.class"]:
            calling, needs = self.features.get(each["componentId"].text, (Node(), 0))
            first_only = each["availableToMulticlass"].text == "false"
            late = first_only and calling and calling is not self.classes[0]
            if needs <= calling["level"].number and not late:
                yield each
        for item in self.file["inventory"]:
            only_attuned = item["isAttuned"] and item["definition.canEquip"].text == "false"
            if (item["equipped"] or only_attuned) and not item["definition.isConsumable"]:
                yield from _granted(item)

    def _values(self, kind: str, *subjects: str) -> list[int]:
        found = (each for subject in subjects for each in self.modifiers.get((kind, subject), ()))
        return [each["value"].number + self._modifier(each["statId"]) for each in found]

    def _bonus(self, *subjects: str) -> int:
        return sum(self._values("bonus", *subjects))

    def _has(self, kind: str, *subjects: str) -> bool:
        return any((kind, subject) in self.modifiers for subject in subjects)

    def _modifier(self, stat: Node) -> int:
        ability = _ABILITY.get(stat.number)
        return self.hero.modifier(ability) if ability and ability in self.hero.scores else 0

    def _scores(self) -> None:
        base, more, override = (
            {_ABILITY.get(each["id"].number): each["value"].number for each in self.file[key]}
            for key in ("stats", "bonusStats", "overrideStats")
        )
        raised = self.modifiers.get(("bonus", "ability-score-maximum"), [])
        scores: dict[Ability, int] = {}
        for number, ability in _ABILITY.items():
            subject = f"{TITLES[ability].lower()}-score"
            most = 20 + sum(m["value"].number for m in raised if m["statId"].number in (0, number))
            score = min((base.get(ability) or 10) + self._bonus(subject), most)
            score = max([score + more.get(ability, 0), *self._values("set", subject)])
            scores[ability] = override.get(ability) or score
        self.hero.scores = scores

    def _classes(self) -> None:
        for each in self.classes:
            main, sub = each["definition"], each["subclassDefinition"]
            caster = next((part for part in (main, sub) if part["canCastSpells"]), Node())
            self.draft.take_class(
                main["name"].name,
                each["level"].number,
                main["hitDice"].number,
                _ABILITY.get(caster["spellCastingAbilityId"].number),
                max(main["spellRules.multiClassSpellSlotDivisor"].number, 1),
            )
            self.draft.mention(sub["name"].name)
        self.hero.attacks_per_turn = 1 + max([0, *self._values("set", "extra-attacks")])

    def _hp(self) -> int:
        file, level = self.file, self.hero.level
        hp = file["baseHitPoints"].number or self.hero.average_hp()
        hp += file["bonusHitPoints"].number + level * self.hero.modifier("con")
        for each in self.modifiers.get(("bonus", "hit-points-per-level"), ()):
            calling, _ = self.features.get(each["componentId"].text, (Node(), 0))
            hp += each["value"].number * (calling["level"].number or level)
        return file["overrideHitPoints"].number or hp

    def _ac(self) -> int:
        worn = [item["definition"] for item in self.file["inventory"] if item["equipped"]]
        medium = max([2, *self._values("set", "ac-max-dex-armored-modifier")])
        most_dex = {_LIGHT: None, _MEDIUM: medium, _HEAVY: 0}
        suits = [
            self.hero.ac_in(Suit(each["armorClass"].number, most_dex[each["armorTypeId"].number]))
            for each in worn
            if each["armorTypeId"].number in most_dex
        ]
        shields = [e["armorClass"].number for e in worn if e["armorTypeId"].number == _SHIELD]
        if suits:
            ac = max(suits) + self._bonus("armored-armor-class")
        else:
            dex = 0 if self._has("ignore", "unarmored-dex-ac-bonus") else self.hero.modifier("dex")
            ac = 10 + dex + max([0, *self._values("set", "unarmored-armor-class")])
            ac += 0 if shields else self._bonus("unarmored-armor-class")
        ac += max(shields, default=0) + self._bonus("armor-class")
        custom = {kind: value.number for (kind, _), value in self.customs.items()}
        return custom.get(_AC_OVERRIDE) or ac + sum(custom.get(kind, 0) for kind in _AC_BONUSES)

    def _training(self) -> None:
        hero = self.hero
        for number, ability in _ABILITY.items():
            subjects = f"{TITLES[ability].lower()}-saving-throws", "saving-throws"
            hero.saves[ability] = self._total(ability, subjects, _CUSTOM_SAVE, str(number))
        for skill, usual in SKILLS.items():
            ability = _ABILITY.get(self._custom(_SKILL_ABILITY, _SKILL_IDS[skill]).number, usual)
            checks = f"{TITLES[ability].lower()}-ability-checks", "ability-checks"
            bonus = self._total(
                ability, (names.slug(skill), *checks), _CUSTOM_SKILL, _SKILL_IDS[skill]
            )
            if bonus != hero.modifier(usual):
                hero.skills[skill] = bonus
        for kind, subject in self.modifiers:
            if kind in _DEFENCES:
                self.draft.take_defence(_DEFENCES[kind], subject)

    def _custom(self, kind: int, of: str) -> Node:
        """What the player typed over the site's own figure."""
        return self.customs.get((kind, of), Node())

    def _total(self, ability: Ability, subjects: tuple[str, ...], first: int, of: str) -> int:
        """Of a save or a skill."""
        override, misc, magic, level = (self._custom(first + n, of) for n in range(4))
        if override.given is not None:
            return override.given
        whole = self.hero.proficiency
        shares = {
            "expertise": 2 * whole,
            "proficiency": whole,
            "half-proficiency-round-up": (whole + 1) // 2,
            "half-proficiency": whole // 2,
        }
        trained = next((n for kind, n in shares.items() if self._has(kind, *subjects)), 0)
        if level.number in _HALVES:
            trained = whole * _HALVES[level.number] // 2
        more = self._bonus(*subjects) + misc.number + magic.number
        return self.hero.modifier(ability) + trained + more

    def _better_ability(self, item: Node, usual: tuple[Ability, ...]) -> Ability | None:
        """One that a feature lets this weapon use, if that is worth doing."""
        hexed, pact = (self._custom(kind, item["id"].text) for kind in (_HEX, _PACT))
        clever = self._has("replace-weapon-ability", "intelligence-score") or self._has(
            "bonus", "magic-item-attack-with-intelligence"
        )
        offered: list[Ability] = []
        if hexed or (pact and self._has("replace-weapon-ability", "charisma-score")):
            offered.append("cha")
        if clever and item["definition.magic"]:
            offered.append("int")
        best = max([*usual, *offered], key=self.hero.modifier)
        return None if best in usual else best

    def _arm(self, item: Node) -> Arm:
        weapon, granted = item["definition"], _granted(item)
        properties = {names.fold(each["name"].text) for each in weapon["properties"]}
        ranged = weapon["attackType"].number == _RANGED
        plus = sum(each["value"].number for each in granted if each["subType"].text == "magic")

        def custom(kind: int) -> Node:
            return self._custom(kind, item["id"].text)

        attack = self._bonus("weapon-attacks", f"{'ranged' if ranged else 'melee'}-weapon-attacks")
        damage = 0
        if not (ranged or "two-handed" in properties):
            damage = sum(self._values("damage", "one-handed-melee-attacks"))
        usual: tuple[Ability, ...] = ("dex",) if ranged else ("str",)
        category = _CATEGORY.get(weapon["categoryId"].number, "")
        return Arm(
            custom(_NAME).name or weapon["name"].name,
            weapon["damage.diceString"].text or weapon["fixedDamage"].text,
            damage_type(weapon["damageType"].text),
            ranged=ranged,
            finesse="finesse" in properties,
            monk=bool(weapon["isMonkWeapon"]),
            ability=self._better_ability(
                item, ("str", "dex") if "finesse" in properties else usual
            ),
            proficient=bool(custom(_PACT))
            or self._has("proficiency", category, names.slug(weapon["type"].text.replace(",", ""))),
            attack_bonus=plus + attack + custom(_ATTACK_BONUS).number,
            damage_bonus=plus + damage + custom(_DAMAGE_BONUS).number,
            magical=bool(weapon["magic"]),
            silver=bool(custom(_SILVER)),
            more=tuple(
                f"{each['dice.diceString'].text} {damage_type(each['subType'].text)}"
                for each in granted[:10]
                if each["type"].text == "damage" and each["dice.diceString"]
                if not each["restriction"]
            ),
        )

    def _spells(self) -> None:
        prepares = {e["id"].text for e in self.classes if e["definition.spellPrepareType"]}
        for book in self.file["classSpells"]:
            for spell in book["spells"]:
                ready = spell["prepared"] or spell["alwaysPrepared"]
                known = book["characterClassId"].text not in prepares
                if ready or known or not spell["definition.level"].number:
                    self._spell(spell, None)
                else:
                    self.draft.skip("not prepared", spell["definition.name"].name)
        for source in ("race", "class", "feat", "background"):
            for spell in self.file["spells"][source]:
                self._spell(spell, None if spell["usesSpellSlot"] else self._uses(spell))
                ability = _ABILITY.get(spell["spellCastingAbilityId"].number)
                self.hero.casts_with = self.hero.casts_with or ability
        for spell in self.file["spells.item"]:
            self.draft.skip("cast from an item", spell["definition.name"].name)
        self.hero.spell_dc_bonus = self._bonus("spell-save-dc")
        self.hero.spell_attack_bonus = self._bonus("spell-attacks")

    def _spell(self, spell: Node, a_day: int | None) -> None:
        about = spell["definition"]
        magic = Magic(about["level"].number, bool(about["concentration"]))
        takes = _TAKES.get(about["activation.activationType"].number, "action")
        self.draft.take_spell(about["name"].name, magic, takes, a_day=a_day)

    def _uses(self, feature: Node) -> int:
        limit = feature["limitedUse"]
        uses = max(limit["maxUses"].number, 0) + self._modifier(limit["statModifierUsesId"])
        uses += self.hero.proficiency if limit["useProficiencyBonus"] else 0
        return max(uses, 1 if limit["statModifierUsesId"] else 0)

    def _features(self) -> None:
        for source in ("class", "race", "feat"):
            for each in self.file["actions"][source]:
                if uses := self._uses(each):
                    short = each["limitedUse.resetType"].number == _SHORT_REST
                    self.draft.take_action(
                        Action(
                            each["name"].name,
                            reach="self",
                            takes=_TAKES.get(each["activation.activationType"].number, "free"),
                            uses=uses,
                            refills="short" if short else "long",
                        )
                    )
        for each in (*self.file["feats"], *self.file["options.class"]):
            self.draft.mention(each["definition.name"].name)
        for each in self.file["customActions"]:
            self.draft.mention(each["name"].name)
        for (kind, _), value in self.customs.items():
            if value and kind in _UNREAD:
                self.draft.mention(f"a customised {_UNREAD[kind]}")
        if self.file["customDefenseAdjustments"]:
            self.draft.mention("customised defences")


def _granted(item: Node) -> list[Node]:
    every = item["definition.grantedModifiers"]
    return [each for each in every if item["isAttuned"] or not each["requiresAttunement"]]
