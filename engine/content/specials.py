"""The specials that the bot applies, in words that are made from their data."""

from engine.content.effects import Defences, Effects
from engine.content.entries import Power, Powers
from engine.parsing import names

_WHEN = {
    "action": "as an action",
    "wound": "on a wound",
    "second_wound": "on a second wound to one victim in a round",
    "unwary": "on a wound to the unwary",
}
_WEAPONS = {
    "nonmagical": "nonmagical weapons",
    "nonmagical-nonsilver": "weapons that are neither magical nor silver",
}


def described(traits: Effects, powers: Powers) -> tuple[str, ...]:
    defences = {
        "No damage from": traits.immune,
        "Half damage from": traits.resists,
        "Double damage from": traits.vulnerable,
    }
    said = [f"{how} {sources(some)}" for how, some in defences.items() if some]
    if traits.regenerates:
        said.append(f"Regains {traits.regenerates} Stamina on each of its turns")
    if traits.rises_unless:
        banes = sources(traits.rises_unless, "or")
        said.append(f"Rises again, unless {banes} fells it or it is attacked while down")
    said += [f"{power.name}, {_WHEN[power.when]}: {does(power)}" for power in powers]
    return tuple(said)


def source(against: str) -> str:
    """What a defence is against."""
    return _WEAPONS.get(against, against)


def sources(some: Defences, joined_by: str = "and", most: int = 16) -> str:
    return names.listed([source(each) for each in some], joined_by, most=most)


def does(power: Power) -> str:
    effects = power.effects
    amount = "/".join(map(str, effects.row)) if effects.row else effects.wounds
    harm = f"as {effects.strikes}" if effects.strikes and not effects.row else amount
    parts = [
        power.once_a_round and "once a round",
        power.reach == "many" and "all in an area",
        harm and f"{effects.damage_type or ''} damage {harm}".strip(),
        power.attacks_again and "it attacks again at once",
        effects.loses_turns and "turns are lost",
        effects.defenceless and "no defence",
        effects.hazard,
        power.lasts and f"lasts {power.lasts}",
        power.resist and "Luck resists",
        power.softened and not power.resist and f"Luck for −{power.softened} on the damage roll",
    ]
    return names.joined(*parts) or power.rule or ""
