"""Giving a combatant a template's skills, spells and kit."""

from collections.abc import Iterable
from dataclasses import replace

from engine import limits
from engine.content import recognition
from engine.content.builtin import BUILT_IN
from engine.content.effects import Consequence
from engine.content.entries import UNARMED
from engine.content.items import Item
from engine.content.rulesets import Game
from engine.content.templates import Choice, Kit, Template
from engine.context import Stage
from engine.errors import RuleError
from engine.gear import carrying, piles, weapons
from engine.mechanics import roster, skills
from engine.parsing import attacks, items, lists, names
from engine.state import arms
from engine.state.combatant import Combatant, Kind
from engine.state.condition import whole_effects
from engine.state.facets import BASE_SLOTS, TROIKA_SLOTS, Pool
from engine.state.table import Table


def creature(ctx: Stage, template: Template, kind: Kind) -> Combatant:
    """A combatant who has no seat yet."""
    who = roster.from_template(template, kind)
    equip(ctx, who, template)
    return who


def equip(ctx: Stage, who: Combatant, template: Template) -> None:
    """`outfit`, and the arms that a sheet lists."""
    who.armour, who.shield, who.ac = template.armour or 0, template.shield, template.ac
    who.slots = min(max(who.slots + template.extra_slots, 0), limits.STAT)
    who.sheet = template.sheet
    outfit(ctx, who, template)
    if template.weapon is not None:
        weapons.wield(who, weapons.named(ctx, who, template.weapon))
    for attack in template.attacks:
        teach_attacks(who, attack)


def teach_attacks(who: Combatant, typed: str) -> None:
    """Each replaces any of its name, and `none` clears them."""
    if names.fold(typed) == "none":
        who.attacks = []
        if who.sheet:
            kept = (a for a in who.sheet.actions if a.magic or not (a.rolls_to_hit or a.sequences))
            who.sheet = replace(who.sheet, actions=tuple(kept))
        return
    every = [*map(attacks.one, who.attacks), *attacks.several(typed)]
    who.attacks = list({names.key(each.name): str(each) for each in every}.values())
    if len(who.attacks) > limits.ATTACKS:
        raise RuleError("A combatant can have {} attacks at most.", limits.ATTACKS)


def template_of(who: Combatant, game: Game) -> Template:
    """Someone as they would be after a good rest."""
    magic = skills.spells(who)
    ranked = {name: f"{rank} {name}" for name, rank in who.skills.items()}
    for_good = (c for c in who.shown_conditions if c.until == "permanent" and c.source != "gm")
    return Template(
        who.group or who.name,
        who.skill,
        who.mob.each if who.mob else _most(who.stamina) or None,
        None if who.mob else who.initiative,
        who.armour or None,
        None if who.wielded or who.weapon == UNARMED else who.weapon,
        who.load if who.is_foe else None,
        special=who.special,
        skills=tuple(text for name, text in ranked.items() if name not in magic),
        spells=tuple(text for name, text in ranked.items() if name in magic),
        items=tuple(item.model_copy(deep=True) for item in who.items),
        natural=tuple(item.model_copy(deep=True) for item in who.natural),
        choices=tuple(who.choices.values()),
        traits=who.traits,
        powers=who.powers,
        extra_slots=who.slots - (TROIKA_SLOTS if who.numbered_slots else BASE_SLOTS),
        game=game,
        ac=who.ac,
        attacks=tuple(who.attacks),
        shield=who.shield,
        grimoire=tuple(who.grimoire),
        luck=_most(who.luck),
        sanity=_most(who.sanity),
        background=who.background,
        features=tuple(who.features),
        sheet=who.sheet,
        lasting=tuple(
            Consequence(c.name, c.rule, "permanent", whole_effects(c), c.source, c.entry, c.row)
            for c in for_good
        ),
    )


def take_background(table: Table, ctx: Stage, who: Combatant, template: Template) -> None:
    who.background = template.name
    common = () if template.bare else ctx.content.base_items
    outfit(ctx, who, replace(template, items=(*template.items, *common)))
    put_questions(table, who, template)
    for item in who.items:
        if {"attack", "damage"} & item.bonuses.keys():
            item.attuned = template.name
    equip_the_best(who)


def put_questions(table: Table, who: Combatant, template: Template) -> None:
    who.choices = {table.new_id(): _spelt_out(choice) for choice in template.choices}


def outfit(ctx: Stage, who: Combatant, template: Template) -> None:
    who.special, who.traits, who.powers = template.special, template.traits, template.powers
    trades = [ranked for entry in template.skills for ranked in lists.ranks(entry)]
    spells = [ranked for entry in template.spells for ranked in lists.ranks(entry)]
    # A random spell is rolled last, so that it is never one of those named.
    for name, rank in sorted(trades + spells, key=lambda ranked: names.key(ranked[0]) == "random"):
        skills.learn(ctx, who, name, rank)
    own = {names.key(spell.name): spell for spell in (*who.grimoire, *template.grimoire)}
    who.grimoire = list(own.values())
    who.mundane = [
        name for name in dict(trades).keys() - dict(spells) if ctx.content.spells.named(name)
    ]
    give_kit(ctx, who, template)


def give_kit(ctx: Stage, who: Combatant, template: Template) -> None:
    _give(who, _items(ctx, template.items), _items(ctx, template.natural))


def choose(ctx: Stage, who: Combatant, choice: Choice, kit: Kit) -> None:
    new = carrying.made(ctx, kit.items) if kit.items else []
    ranks = lists.ranks(kit.skills) if kit.skills else []
    if choice.trains and (weapon := next((item for item in new if item.wieldable), None)):
        ranks.append((f"{weapon.name.title()} Fighting"[: limits.NAME], choice.trains))
    for name, rank in ranks:
        skills.learn(ctx, who, name, rank + who.skills.get(skills.known(who, name) or "", 0))
    _give(who, new, carrying.made(ctx, kit.natural) if kit.natural else [])
    equip_the_best(who)


def equip_the_best(who: Combatant) -> None:
    def worth(item: Item) -> tuple[int, int]:
        return skills.rank(who, skills.fighting_skill(who, item)), sum(weapons.row_of(item).damage)

    with arms.rearming(who):
        weapon = max((item for item in who.gear if item.wieldable), key=worth, default=None)
        suit = max(
            (item for item in who.items if item.armour), key=lambda i: i.armour, default=None
        )
        shield = next((item for item in who.items if item.shield), None)
        for item in filter(None, (weapon, suit, shield)):
            arms.put_on(who, item)


def _give(who: Combatant, carried: list[Item], natural: list[Item]) -> None:
    for item in natural:
        item.slots, item.equipped = 0, item.equipped or not item.wieldable
    with arms.rearming(who):
        who.items = piles.joined(who.items, carried)
        who.natural += natural
    if max(len(who.items), len(who.natural)) > limits.ITEMS:
        raise RuleError("{} can carry {} items at most. Drop some first.", who.name, limits.ITEMS)


def _items(ctx: Stage, entries: Iterable[str | Item]) -> list[Item]:
    found = []
    for entry in entries:
        if isinstance(entry, Item):
            found.append(entry.model_copy(deep=True))
        else:
            found += recognition.make(items.item(entry, ctx.rng), ctx.content)
    return found


def _spelt_out(choice: Choice) -> Choice:
    rows = [w.name for w in BUILT_IN.weapons if not w.beast and w.name not in (UNARMED, "Shield")]
    if choice.any == "weapon":
        return replace(choice, options=tuple(Kit(items=name.lower()) for name in rows))
    if choice.any == "fighting":
        taught = (f"{name} Fighting {choice.trains}" for name in (*rows, "Shield", "Fist"))
        return replace(choice, options=tuple(Kit(skills=skill) for skill in taught))
    return choice


def _most(pool: Pool | None) -> int | None:
    return None if pool is None else min(max(pool.max, 0), limits.STAT)
