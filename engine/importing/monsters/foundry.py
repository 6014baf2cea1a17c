"""A Foundry dnd5e NPC, from before or after the system's activities."""

import re
from collections.abc import Iterator

from engine import limits
from engine.content.effects import PHYSICAL
from engine.errors import RuleError
from engine.importing.documents import Tree
from engine.importing.foundry_data import Data, kind_of, system
from engine.importing.monsters import filling, foundry_activities, foundry_spells, foundry_text
from engine.importing.monsters.filling import Passages, Place
from engine.importing.monsters.foundry_activities import Activity
from engine.importing.node import Node
from engine.importing.rules_text import casting, figures
from engine.importing.rules_text.actions import ATTACK, SAVE
from engine.importing.rules_text.source import Passage, StatBlock
from engine.parsing import names

_PLACES: dict[str, Place] = {
    "action": "actions",
    "attack": "actions",
    "bonus": "bonus_actions",
    "reaction": "reactions",
    "reactiondamage": "reactions",
    "reactionmanual": "reactions",
    "legendary": "legendary_actions",
}
_ASIDES = {"lair": "Lair actions", "mythic": "Mythic actions"}
_GEAR = ("equipment", "consumable", "tool", "loot", "container", "backpack")
_WORN = ("light", "medium", "heavy", "shield", "natural")
_BYPASSES = {"sil": "silvered", "ada": "adamantine"}
_PERIODS = {"sr": "Short Rest", "lr": "Long Rest", "turn": "Turn", "round": "Turn"}
_MOST_ITEMS = 300


def is_one(raw: Tree) -> bool:
    """Any actor of the system, so that none is taken for one of Troika!'s."""
    return "type" in raw and bool(system(Node(raw))["abilities.str"])


def collection(tree: Tree) -> list[Tree] | None:
    """An adventure's actors, or a compendium's."""
    holder = Node(tree)
    actors = holder["items"] if holder["type"].text == "Actor" else holder["actors"]
    return actors.raw if isinstance(actors.raw, list) else None


def stat_block(actor: Node, notes: list[str]) -> StatBlock:
    if actor["type"].text != "npc":
        raise RuleError("it is a Foundry “{}”, and no monster or character", actor["type"].name)
    if len(list(actor["items"])) > _MOST_ITEMS:
        raise RuleError("it has more than {} items", _MOST_ITEMS)
    data = Data(actor, lambda why, what: notes.append(f"{what} {why}"))
    _learn(data)
    hp = data.own["attributes.hp"]
    block = StatBlock(
        filling.name(actor["name"]),
        data.armour_class(),
        data.number("attributes.hp.max", filling.hit_points(hp["max"] or hp["value"])),
        {str(ability): score for ability, score in data.scores.items()},
        saves={key: bonus for key, bonus in data.saves().items() if bonus != data.modifier(key)},
        skills=data.skills(),
        proficiency=data.proficiency,
        vulnerabilities=_defences(data, "dv"),
        resistances=_defences(data, "dr"),
        immunities=f"{_defences(data, 'di')}; {_defences(data, 'ci')}",
    )
    return _passages(data, notes).into(block)


def _learn(data: Data) -> None:
    challenge = data.own["details.cr"]
    levels = sum(system(each)["levels"].number for each in data.items("class"))
    data.learn_scores(max(map(filling.proficiency, (challenge, Node(str(levels))))))
    known, dc = data.references, foundry_activities.spell_dc(data)
    known["details.cr"] = challenge.number
    known["attributes.spell.dc"] = known["attributes.spelldc"] = dc
    modifier = data.modifier(foundry_activities.casting_ability(data))
    known["attributes.spell.mod"] = known["attributes.spellmod"] = modifier
    known["attributes.spell.attack"] = modifier + data.proficiency
    for ability in data.scores:
        known[f"abilities.{ability}.attack"] = data.proficiency + data.modifier(ability)
        known[f"abilities.{ability}.dc"] = 8 + data.proficiency + data.modifier(ability)


def _defences(data: Data, key: str) -> str:
    kinds, bypasses = data.words(f"traits.{key}.value"), data.words(f"traits.{key}.bypasses")
    if "physical" in kinds:  # as older versions put it
        kinds, bypasses = kinds - {"physical"} | set(PHYSICAL), bypasses | {"mgc"}
    physical = [kind for kind in PHYSICAL if kind in kinds] if bypasses else []
    groups = [", ".join(sorted(kinds - set(physical))), data.own[f"traits.{key}.custom"].title]
    if physical:
        attacks = "nonmagical attacks" if "mgc" in bypasses else "attacks"
        metals = " or ".join(word for code, word in _BYPASSES.items() if code in bypasses)
        groups.append(f"{', '.join(physical)} from {attacks}{metals and f' not {metals}'}")
    return "; ".join(filter(None, groups))


def _passages(data: Data, notes: list[str]) -> Passages:
    passages, casts, gear = Passages(), [], []
    for item in sorted(data.items("feat", "weapon", *_GEAR), key=lambda i: i["sort"].number):
        activities = foundry_activities.of(item, data)
        if item["type"].text in _GEAR and not _activation(activities[0]):
            gear += [] if kind_of(item) in _WORN else [item["name"].name]
            continue
        text = foundry_text.written_out(item, activities, data, notes)
        for activity, passage in _uses(activities, text, notes):
            if aside := _ASIDES.get(_activation(activity)):
                passages.set_aside(aside)
            else:
                passages.add(_place(activity), passage)
        if casting.HEADING.search(item["name"].text):
            casts.append(text)
    if spells := foundry_spells.unlisted(data, " ".join(casts)):
        passages.add("traits", spells)
    changes = [f"{kind} {by.text}" for kind, by in data.own["traits.dm.amount"].items() if by]
    if changes:
        passages.add("traits", Passage("Changes to damage taken", ", ".join(changes)))
    if gear:
        notes.append(f"its gear is left out: {names.listed(gear, most=limits.ATTACKS)}")
    passages.legendary_uses = data.number("resources.legact.max") or passages.legendary_uses
    return passages


def _uses(
    activities: list[Activity], text: str, notes: list[str]
) -> Iterator[tuple[Activity, Passage]]:
    """An item's text covers all its activities. Without any, each is an action of its own."""
    doing = [each for each in activities if each.stated]
    if not SAVE.search(text) and (saves := next((each for each in doing if each.save), None)):
        # Foundry shows the DC on a button, so the text often has none.
        text = re.sub(rf"(?i)\b(?={saves.save}\w* sav)", f"DC {saves.dc} ", text, count=1)
    if attack := next((each for each in doing if each.attacks), None):
        riders = [each for each in doing if each.save]
        doing = [attack, *(each for each in doing if each is not attack and each not in riders)]
        # A weapon's text may be only its look, or its magic. Foundry rolls it all the same.
        rolled = "" if ATTACK.search(text) else attack.stated
        after = [] if SAVE.search(text) else [each.stated_save for each in riders]
        whole = " ".join(filter(None, (rolled, text, *after)))
        yield attack, Passage(_heading(attack), whole, attack.stated)
    else:
        first = next((each for each in activities if _activation(each) in _PLACES), activities[0])
        first = doing[0] if doing and not text else first
        if first.save and figures.found_in(text) and not SAVE.search(text):
            notes.append(f"{first.item['name'].name}: its text lacks its DC {first.dc} save")
        yield first, Passage(_heading(first), text or first.stated, first.stated)
    for each in doing[1:]:
        called = each.fields["name"].title
        if not text:
            yield each, Passage(_heading(each, called), each.stated)
        elif lost := figures.missing(each.stated, text, doing[0].stated):
            other = called or "another use"
            notes.append(f"{each.item['name'].name}: left out {other}, with {names.listed(lost)}")


def _activation(activity: Activity) -> str:
    return activity.fields["activation.type"].text


def _place(activity: Activity) -> Place:
    item = activity.item
    if "trait" in system(item)["properties"].words:
        return "traits"
    acts = activity.attacks or names.fold(item["name"].text) == "multiattack"
    return _PLACES.get(_activation(activity), "actions" if acts else "traits")


def _heading(activity: Activity, name: str = "") -> str:
    data, own = activity.data, system(activity.item)
    name = name or activity.item["name"].title
    # A cast's uses are those of one spell, and not of the whole trait.
    alone = activity.fields["type"].text != "cast" or not casting.HEADING.search(name)
    uses = own["uses"] if own["uses.max"] or not alone else activity.fields["uses"]
    recovery = next(iter(uses["recovery"]), Node())
    period, count = (recovery["period"] or uses["per"]).text, data.sum(uses["max"].text)
    recharge = (recovery["formula"].number or 6) if period == "recharge" else 0
    if names.fold(name) == "legendary resistance":
        count = data.number("resources.legres.max") or count
    cost = activity.fields["activation.value"] or activity.fields["activation.cost"]
    return filling.heading(
        name,
        recharge=recharge or own["recharge.value"].number,
        uses=count,
        per=_PERIODS.get(period, "Day"),
        cost=cost.number if _activation(activity) == "legendary" else 1,
    )
