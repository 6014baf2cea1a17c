"""Open5e v2's creatures, and the Django fixtures of both its versions."""

from collections import defaultdict

from engine.content.effects import PHYSICAL
from engine.errors import RuleError
from engine.importing.documents import Tree
from engine.importing.monsters import filling
from engine.importing.monsters.filling import ABILITY_NAMES, Passages, Place
from engine.importing.node import Node, Unread
from engine.importing.rules_text.source import Passage, StatBlock

_PLACES: dict[str, Place] = {
    "ACTION": "actions",
    "BONUS_ACTION": "bonus_actions",
    "REACTION": "reactions",
    "LEGENDARY_ACTION": "legendary_actions",
}
# A v2 fixture's models: each one's parent, and the key that the API gives it there.
_CHILDREN = {
    "creatureactionattack": ("creatureaction", "attacks"),
    "creatureaction": ("creature", "actions"),
    "creaturetrait": ("creature", "traits"),
}


def is_one(raw: Tree) -> bool:
    return "hit_points" in raw and ("ability_scores" in raw or "ability_score_strength" in raw)


def fixture(tree: Tree) -> list[Tree] | None:
    """A fixture's monsters, shaped as the API gives them."""
    if not (isinstance(tree, list) and tree and all(map(_is_row, tree))):
        return None
    models: dict[str, dict[str, Tree]] = defaultdict(dict)
    for number, row in enumerate(tree):
        model = Node(row)["model"].text.rpartition(".")[2].lower()
        models[model][Node(row)["pk"].text or str(number)] = dict(row["fields"])
    if models.keys() & {"creature", *_CHILDREN}:
        _join(models)
    found = [*models.pop("monster", {}).values(), *models.pop("creature", {}).values()]
    others = [model for model in models if model not in _CHILDREN]
    return found and found + [Unread(f"each {model}", "it is no monster") for model in others]


def _is_row(raw: Tree) -> bool:
    return isinstance(raw, dict) and "model" in raw and isinstance(raw.get("fields"), dict)


def _join(models: dict[str, dict[str, Tree]]) -> None:
    if not ("creature" in models and "creatureaction" in models):
        raise RuleError(
            "Open5e v2 splits a monster across files, and that is only a part. Put the entries of "
            "Creature.json, CreatureAction.json and CreatureTrait.json in one list, or save the "
            "monsters from its API."
        )
    for model, (parent, key) in _CHILDREN.items():
        children = defaultdict(list)
        for child in models.get(model, {}).values():
            children[Node(child)["parent"].text].append(child)
        if children:
            for pk, fields in models[parent].items():
                fields[key] = children[pk]


def stat_block(creature: Node, notes: list[str]) -> StatBlock:
    def each(group: str, prefix: str) -> list[tuple[str, Node]]:
        """The API nests these, and a fixture gives each a key of its own."""
        flat = [(k.removeprefix(prefix), v) for k, v in creature.items() if k.startswith(prefix)]
        return creature[group].items() or flat

    scores = dict(each("ability_scores", "ability_score_"))
    challenge = creature["challenge_rating"] or creature["challenge_rating_decimal"]
    defences = creature["resistances_and_immunities"] or creature
    immune = _defence(defences, "damage_immunities", creature["nonmagical_attack_immunity"])
    block = StatBlock(
        filling.name(creature["name"]),
        filling.number("AC", creature["armor_class"]),
        filling.hit_points(creature["hit_points"]),
        filling.scores({key: scores[key] for key in ABILITY_NAMES if key in scores}),
        saves=filling.bonuses(each("saving_throws", "saving_throw_"), notes),
        skills=filling.bonuses(each("skill_bonuses", "skill_bonus_"), notes),
        proficiency=creature["proficiency_bonus"].number or filling.proficiency(challenge),
        vulnerabilities=_defence(defences, "damage_vulnerabilities", Node()),
        resistances=_defence(
            defences, "damage_resistances", creature["nonmagical_attack_resistance"]
        ),
        immunities=f"{immune}; {_defence(defences, 'condition_immunities', Node())}",
    )
    if creature["traits"].raw is None:
        notes.append("its traits are not in the file")
    return _passages(creature).into(block)


def _key(reference: Node) -> str:
    """A thing is referred to by its key, its address, or an object."""
    return (reference["key"] or reference).text.rstrip("/").rpartition("/")[2]


def _defence(defences: Node, key: str, only_nonmagical: Node) -> str:
    """The printed line has provisos that the list lacks."""
    if printed := defences[f"{key}_display"].title:
        return printed
    kinds = [_key(each) for each in defences[key]]
    if not only_nonmagical:
        return ", ".join(kinds)
    others = ", ".join(kind for kind in kinds if kind not in PHYSICAL)
    return f"{others}; {', '.join(PHYSICAL)} from nonmagical attacks"


def _passages(creature: Node) -> Passages:
    passages = Passages()
    for trait in creature["traits"]:
        passages.add("traits", Passage(trait["name"].title, filling.text(trait["desc"])))
    for action in sorted(
        creature["actions"], key=lambda a: (a["order_in_statblock"] or a["order"]).number
    ):
        kind = action["action_type"].text.upper() or "ACTION"
        if place := _PLACES.get(kind):
            heading = _heading(action, legendary=place == "legendary_actions")
            passages.add(place, Passage(heading, filling.text(action["desc"]), _stated(action)))
        else:
            passages.set_aside(f"{kind.replace('_', ' ').capitalize()}s")
    return passages


def _heading(action: Node, *, legendary: bool) -> str:
    name = action["name"].title
    form = (action["limited_to_form"] or action["form_condition"]).title
    limit = (action["usage_limits.type"] or action["uses_type"]).text
    figure = (action["usage_limits.param"] or action["uses_param"]).number
    cost = (action["legendary_action_cost"] or action["legendary_cost"]).number
    rests = limit == "RECHARGE_AFTER_REST"
    return filling.heading(
        f"{name} ({form})" if form and "(" not in name else name,
        recharge=(figure or 6) if limit in ("RECHARGE", "RECHARGE_ON_ROLL") else 0,
        uses=(figure or 1) if rests or limit == "PER_DAY" else 0,
        per="Short Rest" if rests else "Day",
        cost=cost if legendary else 1,
    )


def _stated(action: Node) -> str:
    attack = next(iter(action["attacks"]), Node())
    if (bonus := attack["to_hit_mod"].given) is None:
        return ""
    parts = []
    for key in ("damage", "extra_damage"):
        if count := attack[f"{key}_die_count"].number:
            more = attack[f"{key}_bonus"].number
            rolled = f"{count}{attack[f'{key}_die_type'].text.lower()}{f'{more:+}' if more else ''}"
            parts.append(" ".join(filter(None, (rolled, _key(attack[f"{key}_type"]), "damage"))))
    style = "Ranged" if attack["range"] and not attack["reach"] else "Melee"
    return filling.stated_attack(bonus, " plus ".join(parts), style)
