"""Monsters from the 5e API."""

from engine import limits
from engine.content.pack import Section
from engine.errors import RuleError
from engine.importing.documents import Tree
from engine.importing.fields import Fields, plain
from engine.importing.harvest import Harvest
from engine.importing.packs import Values
from engine.importing.rules_text import monsters
from engine.importing.rules_text.source import Passage, StatBlock

_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


def is_one(raw: Tree) -> bool:
    monster = Fields(raw)
    return "hit_points" in monster and not ("attacks" in monster or "stamina" in monster)


def read(monster: Fields, harvest: Harvest) -> tuple[Section, Values]:
    return "creatures", monsters.values(stat_block(monster), monster.notes)


def summary(monster: Fields, specials: list[tuple[str, str]]) -> str | None:
    return monsters.summary(specials, monster.notes)


def stat_block(monster: Fields) -> StatBlock:
    name, hp = monster.name(), monster.number("hit_points", least=1)
    if hp is None:
        raise RuleError("it has no `hit_points`")
    bonuses = {}
    for raw in monster.each("proficiencies"):
        each = Fields(raw)
        bonuses[_index(each.take("proficiency"))] = each.number("value", least=-limits.STAT) or 0

    def starting(prefix: str) -> dict[str, int]:
        return {key[len(prefix) :]: n for key, n in bonuses.items() if key.startswith(prefix)}

    def listed(*keys: str) -> str:
        return "; ".join(_index(each) for key in keys for each in monster.each(key))

    def passages(key: str) -> list[Passage]:
        return [_passage(Fields(raw, monster.notes)) for raw in monster.each(key) if raw]

    return StatBlock(
        name,
        _armour_class(monster),
        hp,
        {key: score for key in _ABILITIES if (score := monster.number(key)) is not None},
        saves=starting("saving-throw-"),
        skills=starting("skill-"),
        proficiency=monster.number("proficiency_bonus") or StatBlock.proficiency,
        vulnerabilities=listed("damage_vulnerabilities"),
        resistances=listed("damage_resistances"),
        immunities=listed("damage_immunities", "condition_immunities"),
        traits=passages("special_abilities"),
        actions=passages("actions"),
        bonus_actions=passages("bonus_actions"),
        reactions=passages("reactions"),
        legendary_actions=passages("legendary_actions"),
    )


def _index(reference: Tree) -> str:
    """The API refers to a thing by its index, or by an object that holds it."""
    found = reference.get("index") if isinstance(reference, dict) else reference
    return plain(found) if isinstance(found, str) else ""


def _armour_class(monster: Fields) -> int | None:
    """Of several, the one with its armour on. Those from a spell or a condition come and go."""
    every = monster.each("armour_class")
    worn = [each for each in every if isinstance(each, dict) and each.get("type") == "armor"]
    return Fields({"armour_class": worn or every}).number("armour_class")


def _passage(entry: Fields) -> Passage:
    name, text = entry.name(), plain(str(entry.take("desc") or ""))
    usage = entry.inner("usage")
    spells = entry.inner("spellcasting").each("spells")
    if len(spells) == 1:  # its text does not say how often
        usage = Fields(spells[0]).inner("usage")
    if least := usage.number("min_value"):
        name += f" (Recharge {least})"
    elif times := usage.number("times"):
        name += f" ({times}/Day)"
    elif rests := usage.each("rest_types"):
        name += f" (1/{'Short' if 'short' in rests else 'Long'} Rest)"
    return Passage(name, text, _stated(entry))


def _stated(action: Fields) -> str:
    """Its fields, as rules text."""
    bonus = action.number("attack_bonus", least=-limits.STAT)
    parts = [_first_choice(Fields(raw, action.notes)) for raw in action.each("damage")]
    riders = [_save(part.inner("dc"), _damage(part)) for part in parts if "dc" in part]
    damage = " plus ".join(filter(None, map(_damage, [action, *parts])))
    if bonus is not None and (bonus or damage):
        return " ".join([f"{bonus:+} to hit. Hit: {damage}.", *riders])
    return _save(action.inner("dc"), damage)


def _first_choice(part: Fields) -> Fields:
    if (offered := part.take("from")) is None:
        return part
    options = offered if isinstance(offered, list) else Fields(offered).each("options")
    return Fields(next(iter(options), {}), part.notes)


def _save(save: Fields, damage: str) -> str:
    if not (dc := save.number("dc_value")):
        return ""
    half = " Success: half damage." if save.take("success_type") == "half" else ""
    return f"DC {dc} {_index(save.take('dc_type'))} save. Failure: {damage}.{half}"


def _damage(part: Fields) -> str:
    if not (amount := part.text("damage_dice")):
        return ""
    if bonus := part.number("damage_bonus", least=-limits.STAT):
        amount += f"{bonus:+}"
    return " ".join(filter(None, (amount, _index(part.take("damage_type")), "damage")))
