"""Writes a 5e monster out in each text layout, and spoils text as copying does."""

import csv
import io
import re
import textwrap

import yaml

from engine.content.fifth import ABILITIES
from engine.importing.rules_text.source import Passage, StatBlock

SPELT = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"]
ABILITY = dict(zip(ABILITIES, SPELT, strict=True))
PHYSICAL = "bludgeoning, piercing, and slashing from nonmagical attacks"
AGAINST = {"nonmagical": PHYSICAL, "nonmagical-nonsilver": f"{PHYSICAL} that aren't silvered"}
SECTIONS = ("actions", "bonus_actions", "reactions", "legendary_actions")


def numbers(monster):
    """What must survive a round trip."""
    sheet, traits = monster.sheet, monster.traits
    saves = {
        key: sheet.saves.get(key, modifier(score))
        for key, score in zip(ABILITIES, sheet.abilities, strict=True)
    }
    actions = [
        (a.name, a.takes, a.to_hit, a.damage, a.save, a.recharge, a.uses, a.cost, _riders(a))
        for a in sorted(sheet.actions, key=lambda action: action.name)
    ]
    defences = [set(each) for each in (traits.vulnerable, traits.resists, traits.immune)]
    immune_to = set(traits.fifth.immune_to if traits.fifth else ())
    top = (monster.name, monster.ac, monster.stamina, sheet.abilities, saves, sheet.skills)
    return (*top, defences, immune_to, sheet.legendary_actions, actions)


def modifier(score):
    return (score - 10) // 2


def _riders(action):
    """Those that follow a hit, and call for a save."""
    sure = [each for each in action.riders if each.save and not each.only_if]
    return [(each.save, each.damage) for each in sure if action.rolls_to_hit]


def stat_block(monster, revised=False):
    """Its numbers in a book's sentences. `revised` is the wording of SRD 5.2."""
    sheet, traits = monster.sheet, monster.traits
    takes = dict(zip(SECTIONS, ("action", "bonus", "reaction", "legendary"), strict=True))

    def listed(against):
        return "; ".join(AGAINST.get(each, each) for each in against)

    return StatBlock(
        monster.name,
        monster.ac,
        monster.stamina,
        dict(zip(ABILITIES, sheet.abilities, strict=True)),
        sheet.saves,
        sheet.skills,
        vulnerabilities=listed(traits.vulnerable),
        resistances=listed(traits.resists),
        immunities=listed([*traits.immune, *(traits.fifth.immune_to if traits.fifth else ())]),
        traits=[Passage("Odd Smell", "It smells of old rope.")],
        legendary_uses=sheet.legendary_actions,
        **{
            section: [_passage(each, revised) for each in sheet.actions if each.takes == kind]
            for section, kind in takes.items()
        },
    )


def _passage(action, revised):
    heading = action.name
    heading += f" (Recharge {action.recharge}–6)".replace("6–6", "6") if action.recharge else ""
    heading += f" ({action.uses}/Day)" if action.uses else ""
    heading += f" (Costs {action.cost} Actions)" if action.cost > 1 else ""
    if action.to_hit is not None:
        style = "Ranged" if action.ranged else "Melee"
        roll = (
            f"Attack Roll: {action.to_hit:+}"
            if revised
            else f"Weapon Attack: {action.to_hit:+} to hit"
        )
        hit = _damage(action.damage) if action.damage else "The target is startled"
        riders = [_save(*each, revised) for each in _riders(action)]
        return Passage(heading, " ".join([f"{style} {roll}, reach 5 ft. Hit: {hit}.", *riders]))
    if action.save:
        return Passage(heading, _save(action.save, action.damage, revised))
    if action.damage:
        return Passage(heading, f"The target takes {_damage(action.damage)}.")
    return Passage(heading, "It does something else.")


def _save(save, damage, revised):
    if revised:
        failure = _damage(damage) if damage else "The target has the Prone condition"
        success = " Success: Half damage." if save.half else ""
        return f"{ABILITY[save.ability]} Saving Throw: DC {save.dc}. Failure: {failure}.{success}"
    throw = f"a DC {save.dc} {ABILITY[save.ability]} saving throw"
    if not save.half:
        failure = f"take {_damage(damage)}" if damage else "be knocked prone"
        return f"The target must succeed on {throw} or {failure}."
    return (
        f"The target must make {throw}, taking {_damage(damage)} on a failed save, or half as "
        "much damage on a success."
    )


def _damage(amount):
    parts = []
    for part in str(amount).split(" + "):
        dice, _, kind = part.partition(" ")
        if rolled := re.fullmatch(r"(\d*)d(\d+)(?:([-+])(\d+))?", dice):
            count, sides, sign, more = rolled.groups("")
            average = int(count or 1) * (int(sides) + 1) // 2 + int(sign + more or 0)
            dice = f"{average} ({count or 1}d{sides}{sign and f' {sign} {more}'})"
        parts.append(" ".join(filter(None, [dice, kind, "damage"])))
    return " plus ".join(parts)


def _bonuses(bonuses):
    return ", ".join(f"{name[0].upper()}{name[1:]} {bonus:+}" for name, bonus in bonuses.items())


def _details(block):
    details = {
        "Saving Throws": _bonuses(block.saves),
        "Skills": _bonuses(block.skills),
        "Damage Vulnerabilities": block.vulnerabilities,
        "Damage Resistances": block.resistances,
        "Damage Immunities": block.immunities,
        "Senses": "darkvision 60 ft., passive Perception 10",
        "Languages": "Common, Deep Speech",
        "Challenge": f"{4 * block.proficiency - 7} (1,800 XP)",
    }
    return {label: text for label, text in details.items() if text}


def _scores(block):
    return [f"{score} ({modifier(score):+})" for score in block.abilities.values()]


def _uses(block):
    return f"It can take {block.legendary_uses} legendary actions, chosen from those below."


def _body(block, title="{}", name="{}."):
    lines = [f"{name.format(each.heading)} {each.text}" for each in block.traits]
    for section in SECTIONS:
        if listed := getattr(block, section):
            lines.append(title.format(section.replace("_", " ").title()))
            lines += [_uses(block)] if section == "legendary_actions" else []
            lines += [f"{name.format(each.heading)} {each.text}" for each in listed]
    return lines


def srd_51(block):
    top = [block.name, "Large monstrosity (shapechanger), any alignment"]
    top += [f"Armor Class {block.ac} (natural armor)", f"Hit Points {block.hp:,} (8d10 + 16)"]
    top += ["Speed 30 ft., fly 60 ft.", "STR DEX CON INT WIS CHA", " ".join(_scores(block))]
    details = [f"{label} {text}" for label, text in _details(block).items()]
    return "\n".join([*top, *details, *_body(block)])


def srd_52(block):
    saves = {name[:3].lower(): bonus for name, bonus in block.saves.items()}
    cells = [
        f"{key.title()} {score} {modifier(score):+} {saves.get(key, modifier(score)):+}"
        for key, score in zip(ABILITIES, block.abilities.values(), strict=True)
    ]
    top = [block.name, "Medium or Small Humanoid, Neutral", f"AC {block.ac} Initiative +2 (12)"]
    top += [f"HP {block.hp:,} (8d10 + 16)", "Speed 30 ft.", "MOD SAVE MOD SAVE MOD SAVE"]
    top += [" ".join(row).replace("-", "−") for row in (cells[:3], cells[3:])]
    details = [
        f"{label.removeprefix('Damage ')} {text}"
        for label, text in _details(block).items()
        if label not in ("Saving Throws", "Challenge")
    ]
    details.append(f"CR 5 (XP 1,800; PB +{block.proficiency})")
    uses = f"Legendary Action Uses: {block.legendary_uses}. It has them back on its turn."
    text = "\n".join([*top, *details, *["Traits"] * bool(block.traits), *_body(block)])
    return text.replace(_uses(block), uses)


def _in_markdown(block, stat, gap):
    top = {"Armor Class": block.ac, "Hit Points": f"{block.hp:,} (8d10)", "Speed": "30 ft."}
    return [
        *(f"## {block.name}", "*Large beast, unaligned*", "___"),
        *(stat.format(*each) for each in top.items()),
        *("___", "|STR|DEX|CON|INT|WIS|CHA|", "|:---:" * 6 + "|"),
        *(f"|{'|'.join(_scores(block))}|", "___"),
        *(stat.format(*each) for each in _details(block).items()),
        "___",
        *(line for each in _body(block, "### {}", "***{}.***") for line in (each, gap)),
    ]


def homebrewery_legacy(block):
    box = "\n".join(f"> {line}" for line in _in_markdown(block, "- **{}** {}", ""))
    return f"## Lore\n\n***Shy Folk.*** They are seldom seen.\n\n___\n{box}\n\n\\page"


def homebrewery_v3(block):
    box = "\n".join(_in_markdown(block, "**{}** :: {}", ":"))
    return f"{{{{monster,frame\n{box}\n}}}}\n***Shy Folk.*** They are seldom seen.\n\\page"


def fantasy_statblocks(block):
    fields = {
        "name": block.name,
        "ac": block.ac,
        "hp": block.hp,
        "cr": 4 * block.proficiency - 7,
        "stats": list(block.abilities.values()),
        "saves": [{name: bonus} for name, bonus in block.saves.items()],
        "skillsaves": [{name: bonus} for name, bonus in block.skills.items()],
        "damage_vulnerabilities": block.vulnerabilities,
        "damage_resistances": block.resistances,
        "damage_immunities": block.immunities,
        "legendary_description": _uses(block),
    }
    for section in ("traits", *SECTIONS):
        fields[section] = [{"name": p.heading, "desc": p.text} for p in getattr(block, section)]
    written = yaml.dump(fields, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)
    return f"# Notes\n\n```statblock\n{written}```"


def spreadsheet(blocks):
    writer = csv.writer(written := io.StringIO())
    header = ["Name", "AC", "Hit Points", "CR", *SPELT, "Saving Throws", "Skills"]
    writer.writerow([*header, "Vulnerabilities", "Resistances", "Immunities", "traits", *SECTIONS])
    for block in blocks:
        cells = [block.name, block.ac, f"{block.hp:,}", 4 * block.proficiency - 7]
        cells += [*block.abilities.values(), _bonuses(block.saves), _bonuses(block.skills)]
        cells += [block.vulnerabilities, block.resistances, block.immunities]
        for section in ("traits", *SECTIONS):
            lines = [f"{each.heading}. {each.text}" for each in getattr(block, section)]
            uses = [_uses(block)] if lines and section == "legendary_actions" else []
            cells.append("\n".join([*uses, *lines]))
        writer.writerow(cells)
    return written.getvalue()


def _one_after_another(layout):
    return lambda blocks: "\n\n".join(map(layout, blocks))


PAGES = (srd_51, srd_52, homebrewery_legacy, homebrewery_v3, fantasy_statblocks)
LAYOUTS = {each.__name__: _one_after_another(each) for each in PAGES} | {"spreadsheet": spreadsheet}


def wrapped(text, width):
    lines = (textwrap.fill(line, width, break_long_words=False) for line in text.split("\n"))
    return "\n".join(lines)


def joined(text):
    return " ".join(text.split())


def hyphenated(text):
    return re.sub(r"\b([a-z]{4})([a-z]{4,})", "\\1-\n\\2", text)
