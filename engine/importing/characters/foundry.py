"""A Foundry dnd5e character, from before or after the system's activities."""

import re

from engine.content.actions import Action, Magic, Save, Takes
from engine.content.classes import Arm
from engine.content.heroes import Hero
from engine.errors import RuleError
from engine.importing.characters.draft import Draft, damage_type
from engine.importing.foundry_data import (
    ABILITY,
    Data,
    advancements,
    damage_part,
    identifier,
    kind_of,
    spell_mode,
    system,
)
from engine.importing.node import Node
from engine.parsing import dice

TOOL = "Foundry"
_SLOTS_EVERY = {"full": 1, "half": 2, "artificer": 2, "third": 3}
_TAKES: dict[str, Takes] = {"action": "action", "bonus": "bonus", "reaction": "reaction"}
_DEFENCES = {"dr": "resists", "di": "immune", "dv": "vulnerable", "ci": "immune"}
_OWN_MODIFIER = re.compile(r"\+?\s*@mod\b")


def find(file: Node) -> Node | None:
    return file if file["type"].text == "character" and system(file)["abilities.str"] else None


def read(file: Node) -> Draft:
    return _Reading(file).whole()


class _Reading:
    def __init__(self, actor: Node) -> None:
        self.actor, self.hero = actor, Hero(actor["name"].name, [], {})
        self.draft = Draft(self.hero)
        self.data = Data(actor, self.draft.skip)
        first = self.data.own["details.originalClass"].text
        self.classes = sorted(self.data.items("class"), key=lambda each: each["_id"].text != first)

    def whole(self) -> Draft:
        self._classes()
        self._references()
        self.hero.hp, self.hero.ac = self._hp(), self.data.armour_class()
        self._training()
        self._spells()
        for item in self.data.items("feat"):
            self._feature(item)
        for holder in (self.actor, *self.data.items("container", "backpack")):
            self.draft.take_coins(system(holder)["currency"])
        weapons = self.data.items("weapon")
        self.draft.take_arms((bool(system(item)["equipped"]), self._arm(item)) for item in weapons)
        return self.draft

    def _classes(self) -> None:
        subclasses = self.data.items("subclass")
        for item in self.classes:
            own = [s for s in subclasses if system(s)["classIdentifier"].text == identifier(item)]
            castings = (system(each)["spellcasting"] for each in (*own, item))
            casting = next((c for c in castings if c["progression"].text in _SLOTS_EVERY), Node())
            level = system(item)["levels"].number
            self.draft.take_class(
                item["name"].name,
                level,
                _hit_die(item),
                ABILITY.get(casting["ability"].text),
                _SLOTS_EVERY.get(casting["progression"].text, 1),
            )
            self.data.references[f"classes.{identifier(item)}.levels"] = level
            for each in (item, *own):
                self.data.learn_scales(each, level)
        for item in subclasses:
            self.draft.mention(item["name"].name)

    def _references(self) -> None:
        hero = self.hero
        self.data.references["details.level"] = hero.level
        hero.scores = self.data.learn_scores(hero.proficiency)
        for item in self.data.items("race", "background", "feat"):
            self.data.learn_scales(item, hero.level)

    def _hp(self) -> int:
        data, level = self.data, self.hero.level
        if data.own["attributes.hp.max"].number:
            return data.number("attributes.hp.max")
        hp, con = 0, self.hero.modifier("con")
        for item in self.classes:
            sides = _hit_die(item) or 8
            taken = next(iter(advancements(item, "HitPoints")), Node())["value"]
            for at in range(1, system(item)["levels"].number + 1):
                how = taken[str(at)].text or ("avg" if hp else "max")
                rolled = sides if how == "max" else Node(how).number or sides // 2 + 1
                hp += max(rolled + con, 1)
        hp += level * data.number("attributes.hp.bonuses.level")
        hp += data.number("attributes.hp.bonuses.overall")
        return data.number("attributes.hp.max", hp) or data.own["attributes.hp.value"].number

    def _training(self) -> None:
        data, hero = self.data, self.hero
        hero.saves, hero.skills = data.saves(), data.skills()
        for key, how in _DEFENCES.items():
            for word in sorted(data.words(f"traits.{key}.value")):
                self.draft.take_defence(how, word)

    def _arm(self, item: Node) -> Arm:
        data, weapon, kind = self.data, system(item), kind_of(item)
        attack = next((a for a in weapon["activities"] if a["type"].text == "attack"), Node())
        properties = weapon["properties"].words
        ranged = kind.endswith("R") or weapon["actionType"].text == "rwak"
        style = "rwak" if ranged else "mwak"
        base = weapon["damage.base"]
        parts = [base, *attack["damage.parts"]] if base else list(weapon["damage.parts"])
        (rolled, harm), *more = [self._part(each) for each in parts[:10]] or [("", "")]
        attuned = weapon["attuned"] or weapon["attunement"].text != "required"
        plus = data.sum(weapon["magicalBonus"].text) if attuned else 0
        own = attack["attack.bonus"] or weapon["attack.bonus"] or weapon["attackBonus"]
        trained = data.words("traits.weaponProf.value")
        base_item = (weapon["type.baseItem"] or weapon["baseItem"]).text
        proficient = kind == "natural" or bool(trained & {kind[:3], base_item} - {""})
        if weapon["proficient"].text:
            proficient = weapon["proficient"].text not in ("0", "false")
        light = kind == "simpleM" and not properties & {"two", "hvy"}
        return Arm(
            item["name"].name,
            rolled,
            harm,
            ranged=ranged,
            finesse="fin" in properties,
            monk=light or base_item == "shortsword",
            ability=ABILITY.get((attack["attack.ability"] or weapon["ability"]).text),
            proficient=proficient,
            attack_bonus=plus + data.sum(own.text) + data.attack_bonus(style),
            damage_bonus=plus + data.number(f"bonuses.{style}.damage"),
            magical=bool(plus) or "mgc" in properties,
            silver="sil" in properties,
            more=tuple(" ".join(part).strip() for part in more),
        )

    def _part(self, part: Node) -> tuple[str, str]:
        """Some damage, without the wielder's modifier, and its type."""
        formula, kind = damage_part(part)
        return self.data.written_out(_OWN_MODIFIER.sub("", formula)), damage_type(kind)

    def _spells(self) -> None:
        hero, data = self.hero, self.data
        prepares = any(each.prepares for each in hero.callings)
        for item in self.data.items("spell"):
            spell, name = system(item), item["name"].name
            mode = spell_mode(item)
            ready = spell["preparation.prepared"] or spell["prepared"].number
            level = spell["level"].number
            if level and prepares and mode in ("prepared", "spell") and not ready:
                self.draft.skip("not prepared", name)
                continue
            holds = "concentration" in spell["properties"].words | spell["components"].words
            a_day = data.sum(spell["uses.max"].text) if mode in ("innate", "atwill") else None
            takes = _TAKES.get(spell["activation.type"].text, "action")
            self.draft.take_spell(name, Magic(level, holds), takes, a_day=a_day)
        hero.casts_with = ABILITY.get(data.text("attributes.spellcasting"))
        hero.spell_dc_bonus = data.number("bonuses.spell.dc")
        hero.spell_attack_bonus = data.attack_bonus("rsak")

    def _feature(self, item: Node) -> None:
        feature, name = system(item), item["name"].name
        uses = self.data.sum(feature["uses.max"].text)
        if uses < 1:
            if not any(effect["transfer"] for effect in item["effects"]):
                self.draft.mention(name)
            return
        use = next(iter(feature["activities"]), feature)
        periods = {feature["uses.per"].text, *(e["period"].text for e in feature["uses.recovery"])}
        save, damage = self._harm(use)
        self.draft.take_action(
            Action(
                name,
                damage=damage,
                save=save,
                reach="foe" if save else "self",
                area=2 if save and use["target.template.type"] else 0,
                takes=_TAKES.get(use["activation.type"].text, "free"),
                uses=uses,
                refills="short" if "sr" in periods else "long",
            )
        )

    def _harm(self, use: Node) -> tuple[Save | None, str | None]:
        """A feature is more than a counter only if both can be read."""
        asked = use["save.ability"]
        ability = ABILITY.get(asked.text or min(asked.words, default=""))
        by = ABILITY.get((use["save.dc.calculation"] or use["save.scaling"]).text)
        damage = " + ".join(" ".join(self._part(each)).strip() for each in use["damage.parts"])
        try:
            dice.parse_amount(damage)
        except RuleError:
            return None, None
        if ability is None or by is None:
            return None, None
        dc = 8 + self.hero.proficiency + self.hero.modifier(by)
        return Save(ability, dc, half=use["damage.onSave"].text != "none"), damage


def _hit_die(item: Node) -> int:
    written = system(item)["hd.denomination"] or system(item)["hitDice"]
    return Node(written.text.removeprefix("d")).number
