"""What a Foundry dnd5e item does, worked out as Foundry would."""

import re
from dataclasses import dataclass
from functools import cached_property

from engine.content.fifth import Ability
from engine.importing.foundry_data import ABILITY, Data, damage_part, kind_of, system
from engine.importing.monsters import filling
from engine.importing.node import Node

_MOST = 20  # activities of an item, or parts of its damage
_TERMS = re.compile(r"(?:[-+]\d{0,4}d\d{1,4}|[-+]\d{1,6})+")


def of(item: Node, data: Data) -> list["Activity"]:
    """Before the system had activities, an item's own fields were its only one."""
    own = system(item)
    written = sorted(own["activities"], key=lambda each: each["sort"].number)[:_MOST]
    return [Activity(each, item, data) for each in written or [own]]


def casting_ability(data: Data) -> Ability:
    return ABILITY.get(data.text("attributes.spellcasting"), "int")


def spell_dc(data: Data) -> int:
    bonus = data.proficiency + data.modifier(casting_ability(data))
    return 8 + bonus + data.number("bonuses.spell.dc")


def amount(formula: str, data: Data, modifier: int = 0) -> str:
    """With its references filled in, and its plain numbers summed."""
    written = data.written_out(re.sub(r"@mod\b", str(modifier), formula))
    written = re.sub(r"\((\d+)\)", r"\1", written)
    signed = written if written.startswith("-") else f"+{written}"
    if not _TERMS.fullmatch(signed):
        return written
    terms = re.findall(r"[-+][^-+]+", signed)
    rolled = "".join(term for term in terms if "d" in term).removeprefix("+")
    fixed = sum(int(term) for term in terms if "d" not in term)
    return (f"{rolled}{fixed:+}" if fixed else rolled) if rolled else str(max(fixed, 0))


@dataclass(frozen=True)
class Activity:
    fields: Node
    item: Node
    data: Data

    @property
    def attacks(self) -> bool:
        return self.fields["type"].text == "attack" or self.fields["actionType"].text.endswith("ak")

    @property
    def heals(self) -> bool:
        return "heal" in (self.fields["type"].text, self.fields["actionType"].text)

    @property
    def _kind(self) -> str:
        """Melee or ranged, and weapon or spell, as the system abbreviates them: `mwak`."""
        if self.fields["actionType"].text in ("mwak", "rwak", "msak", "rsak"):
            return self.fields["actionType"].text
        kind, own = self.fields["attack.type"], system(self.item)
        thrown = own["range.reach"] or "thr" in own["properties"].words
        far = kind_of(self.item).endswith("R") or (own["range.value"].number > 30 and not thrown)
        ranged = kind["value"].text == "ranged" if kind["value"] else far
        return f"{'r' if ranged else 'm'}{'s' if kind['classification'].text == 'spell' else 'w'}ak"

    @property
    def style(self) -> str:
        reach, means = self._kind[0], self._kind[1]
        return f"{'Ranged' if reach == 'r' else 'Melee'} {'Spell' if means == 's' else 'Weapon'}"

    @cached_property
    def modifier(self) -> int:
        data, chosen = self.data, (self.fields["attack.ability"] or self.fields["ability"]).text
        if chosen in ABILITY:
            return data.modifier(ABILITY[chosen])
        if chosen == "none":
            return 0
        if chosen == "spellcasting" or self._kind[1] == "s":
            return data.modifier(casting_ability(data))
        natural = kind_of(self.item) == "natural" and system(self.item)["activities"]
        if natural or "fin" in system(self.item)["properties"].words:
            return max(data.modifier("str"), data.modifier("dex"))
        return data.modifier("dex" if self._kind[0] == "r" else "str")

    @cached_property
    def to_hit(self) -> int:
        data, own = self.data, system(self.item)
        written = self.fields["attack.bonus"] or self.fields["attackBonus"]
        bonus = data.sum(written.text.replace("@mod", str(self.modifier)))
        if self.fields["attack.flat"]:
            return bonus
        bonus += 0 if own["proficient"].text in ("0", "false") else data.proficiency
        bonus += data.sum(own["magicalBonus"].text) + data.attack_bonus(self._kind)
        return bonus + self.modifier

    @cached_property
    def dc(self) -> int:
        save, data = self.fields["save"], self.data
        how = (save["dc.calculation"] or save["scaling"]).text
        if how in ABILITY:
            return 8 + data.proficiency + data.modifier(ABILITY[how])
        if how in ("spell", "spellcasting"):
            return spell_dc(data)
        return data.sum((save["dc.formula"] or save["dc"]).text)

    @property
    def save(self) -> Ability | None:
        asked = self.fields["save.ability"]
        return ABILITY.get(next(iter(asked), asked).text)

    @cached_property
    def amounts(self) -> list[str]:
        """Each part of its damage or healing, such as `2d6+3 fire`."""
        own, fields = system(self.item), self.fields
        written = [*fields["damage.parts"], fields["healing"]][:_MOST]
        parts = [damage_part(each) for each in written]
        base, kind = damage_part(own["damage.base"])
        if base and self.attacks and fields["damage.includeBase"].text != "false":
            inborn_spell = self._kind[1] == "s" and kind_of(self.item) == "natural"
            adds = re.search(r"d\d", base) and "@mod" not in base and not inborn_spell
            parts.insert(0, (f"{base}+@mod" if adds else base, kind))
        parts = [(formula, kind) for formula, kind in parts if formula]
        if parts and self.attacks:
            more = (own["magicalBonus"].text, self.data.text(f"bonuses.{self._kind}.damage"))
            parts[0] = "+".join(filter(None, (parts[0][0], *more))), parts[0][1]
        return [f"{amount(f, self.data, self.modifier)} {kind}".strip() for f, kind in parts]

    @property
    def damage(self) -> str:
        return " plus ".join(f"{part} damage" for part in self.amounts)

    @property
    def area(self) -> str:
        """Such as `60-foot cone`."""
        target = self.fields["target.template"] or self.fields["target"]
        size, shape = (target["size"] or target["value"]).text, target["type"].text
        shaped = shape in ("cone", "cube", "cylinder", "line", "radius", "sphere", "square")
        return f"{size}-foot {shape}" if size and shaped else ""

    @cached_property
    def stated(self) -> str:
        """As rules text."""
        if self.attacks:
            return filling.stated_attack(self.to_hit, self.damage, self.style)
        if self.heals and self.amounts:
            rolled, _, kind = self.amounts[0].partition(" ")
            gains = "gains {} temporary" if kind == "temphp" else "regains {}"
            return f"The target {gains.format(rolled)} hit points."
        if not self.save:
            return f"The target takes {self.damage}." if self.damage else ""
        return self.stated_save

    @property
    def stated_save(self) -> str:
        """An older item keeps one beside its attack, whose damage is the attack's."""
        who = f"Each creature in a {self.area}" if self.area else "The target"
        asked = f"{who} must make a DC {self.dc} {self.save} saving throw"
        if self.attacks or not self.damage:
            return f"{asked}, or suffer its effect."
        halved = self.fields["damage.onSave"].text != "none"
        otherwise = ", or half as much damage on a success" if halved else ""
        return f"{asked}, taking {self.damage} on a failed save{otherwise}."
