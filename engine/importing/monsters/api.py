"""Monsters from the 5e API, and from Open5e v1, which grew from the same files."""

import re

from engine import limits
from engine.content.abilities import SKILLS, modifier_of
from engine.content.pack import Section
from engine.errors import RuleError
from engine.importing import embedded
from engine.importing.documents import Tree
from engine.importing.fields import Fields, key_of, plain
from engine.importing.harvest import Harvest
from engine.importing.monsters import filling
from engine.importing.monsters.filling import ABILITY_NAMES, Passages, Place
from engine.importing.node import Node
from engine.importing.packs import Values
from engine.importing.rules_text import monsters, wording
from engine.importing.rules_text.source import Passage, StatBlock
from engine.importing.texts import markup
from engine.importing.texts.passages import cut

_PLACES: dict[str, Place] = {
    "special_abilities": "traits",
    "traits": "traits",
    "actions": "actions",
    "bonus_actions": "bonus_actions",
    "reactions": "reactions",
    "legendary_actions": "legendary_actions",
}
_ASIDES = ("lair_actions", "mythic_actions", "regional_effects")
_SKILL_KEYS = tuple(map(key_of, SKILLS))
_BONUS = re.compile(r"([A-Za-z][A-Za-z ]{1,30}?) ?([-+]\d{1,3})")
_PASSIVE = wording.pattern(r"passive perception:? (\d\d?)")
_PARAGRAPH = re.compile(r"(?=<p>)")


def is_one(raw: Tree) -> bool:
    monster = Fields(raw)
    return "hit_points" in monster and not ("attacks" in monster or "stamina" in monster)


def read(monster: Fields, harvest: Harvest) -> tuple[Section, Values]:
    return "creatures", monsters.values(stat_block(monster), monster.notes)


def stat_block(monster: Fields) -> StatBlock:
    name, hp = monster.name(), monster.number("hit_points", least=1)
    if hp is None:
        raise RuleError("it has no `hit_points`")
    for key in [key for key in monster.left if key.endswith("_json")]:  # as in Open5e's fixtures
        monster.left[key.removesuffix("_json")] = embedded.read(monster.take(key), f"`{key}`")
    trained = [
        (_index(each["proficiency"].raw), each["value"])
        for each in Node(monster.each("proficiencies"))
    ]

    def bonuses(prefix: str, others: list[tuple[str, Node]]) -> dict[str, int]:
        own = [(key.removeprefix(prefix), n) for key, n in trained if key.startswith(prefix)]
        return filling.bonuses([*others, *own], monster.notes)

    def listed(*keys: str) -> str:
        return "; ".join(_index(each) for key in keys for each in monster.each(key))

    saves = [(ability, Node(monster.take(f"{ability}_save"))) for ability in ABILITY_NAMES]
    given = {ability: monster.number(ability, ability[:3]) for ability in ABILITY_NAMES}
    scores = {ability: score for ability, score in given.items() if score is not None}
    if scores != given:
        monster.notes.append("a missing ability score is 10")
    block = StatBlock(
        name,
        _armour_class(monster),
        hp,
        scores,
        saves=bonuses("saving-throw-", [*saves, *_together(monster.take("saving_throws"))]),
        skills=bonuses("skill-", _skills(monster, modifier_of(scores.get("wisdom", 10)))),
        proficiency=monster.number("proficiency_bonus")
        or filling.proficiency(Node(monster.take("challenge_rating") or monster.take("challenge"))),
        vulnerabilities=listed("damage_vulnerabilities"),
        resistances=listed("damage_resistances"),
        immunities=listed("damage_immunities", "condition_immunities"),
    )
    return _passages(monster).into(block)


def _skills(monster: Fields, wisdom: int) -> list[tuple[str, Node]]:
    """Each may be a key of its own, where some of Open5e's books keep the passive score."""
    own = {key: Node(monster.take(key)) for key in _SKILL_KEYS if key in monster}
    senses, seen = Node(monster.take("senses")).text, own.get("perception", Node()).given
    if passive := _PASSIVE.search(senses):
        are_scores = seen == int(passive[1])
    else:
        are_scores = bool(senses) and seen is not None and seen >= 10 + wisdom
    if are_scores:
        own = {key: Node(str(score.number - 10)) for key, score in own.items() if score}
    return [*own.items(), *_together(monster.take("skills"))]


def _together(bonuses: Tree) -> list[tuple[str, Node]]:
    """From a mapping, or a line as a book prints it."""
    printed = _BONUS.findall(wording.cleaned(Node(bonuses).text))
    return [*Node(bonuses).items(), *((called, Node(bonus)) for called, bonus in printed)]


def _passages(monster: Fields) -> Passages:
    passages = Passages()
    passages.count_legendary(Node(monster.take("legendary_desc")).prose)
    for key, place in _PLACES.items():
        for raw in filter(None, monster.each(key)):
            if isinstance(raw, dict):
                passages.add(place, _passage(Fields(raw, monster.notes)))
            else:
                for each in _printed(raw):
                    passages.add(place, each)
    for key in _ASIDES:
        if monster.take(key):
            passages.set_aside(key.replace("_", " ").capitalize())
    return passages


def _printed(section: Tree) -> list[Passage]:
    """Several in one text, as on a web page."""
    text = "\n".join(map(plain, _PARAGRAPH.split(Node(section).prose))) or filling.text(
        Node(section)
    )
    opening, named = cut(markup.page(text.strip()))
    return [Passage("", opening.strip()), *named]


def _index(reference: Tree) -> str:
    """The API refers to a thing by its index, or by an object that holds it."""
    if isinstance(reference, dict):
        reference = reference.get("index") or reference.get("name")
    return plain(reference) if isinstance(reference, str) else ""


def _armour_class(monster: Fields) -> int | None:
    """Of several, the one with its armour on. Those from a spell or a condition come and go."""
    every = monster.each("armour_class")
    worn = [each for each in every if isinstance(each, dict) and each.get("type") == "armor"]
    return Fields({"armour_class": worn or every}).number("armour_class")


def _passage(entry: Fields) -> Passage:
    name, text = (
        Node(entry.take("name")).title,
        filling.text(Node(entry.take("desc") or entry.take("description"))),
    )
    usage = Node(entry.take("usage"))
    spells = list(Node(entry.take("spellcasting"))["spells"])
    if len(spells) == 1 and spells[0]["usage"]:  # its text does not say how often
        usage = spells[0]["usage"]
    rests = usage["rest_types"].words
    heading = filling.heading(
        name,
        recharge=usage["min_value"].number,
        uses=usage["times"].number or int(bool(rests)),
        per="Short Rest" if "short" in rests else "Long Rest" if rests else "Day",
    )
    try:
        return Passage(heading, text, _stated(entry))
    except RuleError as error:
        entry.notes.append(f"{name}: {error}, so only its text is taken")
        return Passage(heading, text)


def _stated(action: Fields) -> str:
    """Its fields, as rules text."""
    bonus = action.number("attack_bonus", least=-limits.STAT)
    parts = [_first_choice(Fields(raw, action.notes)) for raw in action.each("damage")]
    riders = [_save(part.inner("dc"), _damage(part)) for part in parts if "dc" in part]
    damage = " plus ".join(filter(None, map(_damage, [action, *parts])))
    if bonus is not None and (bonus or damage):
        return " ".join([filling.stated_attack(bonus, damage), *riders])
    return _save(action.inner("dc"), damage)


def _first_choice(part: Fields) -> Fields:
    if (offered := part.take("from")) is None:
        return part
    options = offered if isinstance(offered, list) else Fields(offered).each("options")
    return Fields(next(iter(options), {}), part.notes)


def _save(save: Fields, damage: str) -> str:
    if not (dc := save.number("dc_value")):
        return ""
    half = save.take("success_type") == "half"
    return filling.stated_save(dc, _index(save.take("dc_type")), damage, half=half)


def _damage(part: Fields) -> str:
    if not (amount := part.text("damage_dice")):
        return ""
    if bonus := part.number("damage_bonus", least=-limits.STAT):
        amount += f"{bonus:+}"
    return " ".join(filter(None, (amount, _index(part.take("damage_type")), "damage")))
