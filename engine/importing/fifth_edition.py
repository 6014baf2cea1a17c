"""Monsters from the 5e API."""

from engine import limits
from engine.content.pack import Section
from engine.errors import RuleError
from engine.importing.fields import Fields, plain
from engine.importing.harvest import Harvest
from engine.importing.packs import Values
from engine.parsing import attacks
from engine.parsing.names import shortened


def read(monster: Fields, harvest: Harvest) -> tuple[Section, Values]:
    values: Values = {"name": monster.name(), "game": "5e", "attacks": []}
    values |= {
        "stamina": monster.number("hit_points", least=1),
        "ac": monster.number("armour_class"),
    }
    if values["stamina"] is None:
        raise RuleError("it has no `hit_points`")
    specials = []
    for raw in monster.each("actions") + monster.each("special_abilities"):
        action = Fields(raw, monster.notes)
        name, bonus = action.name(), action.number("attack_bonus", least=-limits.STAT)
        damage = _damage(action) if bonus is not None else ""
        if bonus is None or not (bonus or damage):
            specials.append((name, plain(str(action.take("desc") or ""))))
            continue
        try:
            values["attacks"].append(str(attacks.one(f"{name} {bonus:+}: {damage}")))
        except RuleError:
            monster.notes.append(f"{name} left out, as its damage cannot be read")
    return "creatures", values | {"special": summary(monster, specials)}


def summary(monster: Fields, specials: list[tuple[str, str]]) -> str | None:
    """Joins the special abilities into one text, shortening each to an equal share of the limit."""
    room = max(limits.PROSE // max(len(specials), 1) - 1, 20)
    whole = [f"{name}: {text}" if text else name for name, text in specials]
    if any(len(each) > room for each in whole):
        monster.notes.append("special shortened")
    return shortened(" ".join(shortened(each, room) for each in whole), limits.PROSE) or None


def _damage(action: Fields) -> str:
    if flat := action.text("damage_dice"):
        return f"{flat}+{action.number('damage_bonus', least=-limits.STAT) or 0}".removesuffix("+0")
    parts = []
    for raw in action.each("damage"):
        part = Fields(raw, action.notes)
        if "from" in part:
            offered = part.take("from")
            options = offered if isinstance(offered, list) else Fields(offered).each("options")
            part = Fields(next(iter(options), {}), action.notes)
            action.notes.append("the first taken, where an attack has a choice of damage")
        if "dc" in part:
            action.notes.append("damage that hangs on a saving throw left out")
        elif amount := part.text("damage_dice"):
            kind = part.take("damage_type")
            label = Fields(kind).text("index") if isinstance(kind, dict) else None
            parts.append(f"{amount}[{label}]" if label else amount)
    return "+".join(parts)
