"""A 5e stat block in words that are made from its data."""

from dataclasses import replace

from engine import limits
from engine.content import boons
from engine.content.actions import Action, Block, Lasting, LifeDrain, Magic, Rider, Save
from engine.content.effects import Effects
from engine.content.fifth import ABILITIES, FifthEffects
from engine.parsing import names
from engine.parsing.names import joined

_TAKES = {
    "bonus": "bonus action",
    "reaction": "reaction",
    "free": "no action",
    "legendary": "legendary",
    "long": "too slow for a fight",
}
_FEATS = {
    "kills": "kills",
    "revives": "raises the dead",
    "stabilises": "stabilises the dying",
    "dispels": "ends spells",
    "half_on_miss": "half on a miss",
    "leeches": "heals the caster",
}


def described(sheet: Block) -> list[str]:
    scores = zip(ABILITIES, sheet.abilities, strict=True)
    slots = " ".join(map(str, sheet.slots))
    innate = [f"{name} ({n}/day)" if n else name for name, n in sheet.innate.items()]
    lists = {
        "Saves": [f"{ability.title()} {bonus:+}" for ability, bonus in sheet.saves.items()],
        "Skills": [f"{skill} {bonus:+}" for skill, bonus in sheet.skills.items()],
        joined("Spells", sheet.spell_dc and f"DC {sheet.spell_dc}", slots and f"slots {slots}"): [
            *sheet.spells,
            *innate,
        ],
    }
    return [
        " · ".join(f"{ability.title()} {score}" for ability, score in scores),
        *(
            f"{label}: {names.shortened(', '.join(some), limits.PROSE)}"
            for label, some in lists.items()
            if some
        ),
        *(f"⚔️ {action(each)}" for each in sheet.actions),
    ]


def traits(inborn: Effects) -> list[str]:
    fifth = inborn.fifth or FifthEffects()
    banes = names.listed(fifth.regains_unless, "or")
    said = [
        fifth.immune_to and f"Immune to: {', '.join(fifth.immune_to)}",
        fifth.regains
        and joined(f"Regains {fifth.regains} HP a turn", banes and f"not after {banes}"),
        fifth.legendary_resistance and f"Legendary Resistance, {fifth.legendary_resistance} a day",
        "magic_save" in fifth.advantage and "Magic Resistance",
        fifth.magic_weapons and "Magic Weapons",
        fifth.pack_tactics and "Pack Tactics",
        fifth.undead_fortitude and "Undead Fortitude",
        fifth.evasion and "Evasion",
        *(f"{extra.name} {extra.damage}" for extra in fifth.extras),
    ]
    return [each for each in said if each and isinstance(each, str)]


def action(one: Action) -> str:
    spends = joined(_spends(one), one.uses and f"{one.uses} a {one.refills} rest")
    title = one.name if one.to_hit is None else f"{one.name} {one.to_hit:+}"
    said = joined(_does(one), one.note, by=". ")
    return joined(f"{title} ({spends})" if spends else title, said, by=": ")


def under_its_name(one: Action, spell_dc: int | None = None) -> str:
    """For a menu, which gives its name and its uses apart."""
    if one.save and not one.save.dc:
        one = replace(one, save=replace(one.save, dc=spell_dc))
    to_hit = one.to_hit is not None and f"{one.to_hit:+} to hit"
    return joined(_spends(one), to_hit, _does(one), one.note, by=" · ")


def spell(one: Action, magic: Magic) -> list[str]:
    heading = joined(
        f"Level {magic.level}" if magic.level else "Cantrip",
        magic.ritual and "ritual",
        magic.concentration and "concentration",
        magic.lasts,
        ", ".join(magic.classes),
        by=" · ",
    )
    does = joined(
        one.targets > 1 and f"up to {one.targets} targets",
        one.spell_attack and "spell attack",
        one.hp_pool and f"{one.hp_pool} HP of creatures, the weakest first",
        one.most_hp and f"someone with {one.most_hp} HP or fewer",
        _does(one),
        magic.adds_modifier and "plus the caster's modifier",
        *(word for field, word in _FEATS.items() if getattr(one, field)),
        one.cures and f"ends {names.listed(one.cures, 'or')}",
        by=" · ",
    )
    notes = [one.inflicts.rule if one.inflicts else None, one.note, _growth(magic)]
    return [heading, does[:1].upper() + does[1:], *filter(None, notes)]


def _growth(magic: Magic) -> str | None:
    if (grows := magic.grows) is None:
        return None
    more = joined(
        grows.damage or grows.heals,
        grows.targets and f"{grows.targets} target",
        grows.strikes and f"{grows.strikes} strike",
    )
    step = "each slot level" if grows.every == 1 else f"every {grows.every} slot levels"
    return f"+{more} for {step} higher." if magic.level else f"+{more} at levels 5, 11 and 17."


def _spends(one: Action) -> str:
    return joined(
        not one.name.endswith(f"({one.takes})") and _TAKES.get(one.takes),
        one.cost > 1 and f"costs {one.cost}",
        one.recharge and f"recharge {one.recharge}+",
    )


def _does(one: Action) -> str:
    damage = f"{one.strikes} × {one.damage}" if one.damage and one.strikes > 1 else one.damage
    return joined(
        " or ".join(" + ".join(way) for way in one.sequences),
        outcome(one.save, damage, one.inflicts),
        one.drains and _drain(one.drains),
        one.heals and f"heals {one.heals}",
        one.temporary and f"{one.temporary} temporary HP",
        *map(_rider, one.riders),
        by="; ",
    )


def _drain(drain: LifeDrain) -> str:
    part = f"the {drain.damage_type}" if drain.damage_type else "as much"
    return outcome(drain.save, f"maximum HP falls by {part} ({drain.lasts})", None)


def _rider(rider: Rider) -> str:
    said = outcome(rider.save, rider.damage, rider.inflicts)
    return f"if {rider.only_if}, {said}" if rider.only_if else said


def outcome(save: Save | None, damage: str | None, inflicts: Lasting | None) -> str:
    harm = joined(damage, inflicts and _lasting(inflicts), by=" and ")
    if save is None:
        return harm
    roll = joined(save.dc and f"DC {save.dc}", f"{save.ability.title()} save", by=" ")
    return joined(joined(roll, harm, by=" or "), save.half and "half on a success")


def _lasting(lasting: Lasting) -> str:
    what = joined(*lasting.conditions, boons.phrase(lasting.effects))
    what = what or (lasting.name or "").lower()
    ends = joined(
        lasting.lasts,
        (lasting.repeat_save or lasting.save) and "save ends",
        lasting.escape_dc and f"escape DC {lasting.escape_dc}",
    )
    return what and joined(what, ends and f"({ends})", by=" ")
