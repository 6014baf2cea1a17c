"""Every built-in 5e spell, cast at every level that it can be."""

import pytest

from engine.content import blocks, srd
from engine.content.actions import Block
from engine.events.fifth_edition import ActionUsed, AttackRolled
from engine.fields import Ones
from engine.games.fifth import economy, magic, sheet, statuses
from engine.parsing import dice
from engine.rules import attack, conditions, health, spells
from tests.support.game import Game

SPELLS = list(srd.spells())
MODIFIER, WOUNDED, MOST = 3, 5000, 9000
CANTRIP_LEVELS = (1, 5, 11, 17)


class Landing:
    """An attack hits and a save fails. Every other die shows 1."""

    def __init__(self, spell):
        self.d20 = 19 if spell.spell_attack else 2

    def randint(self, low, high):
        return self.d20 if high == 20 else low


def ready(spell, caster_level=20):
    """Ada knows the spell, and whoever it is for has something for it to change."""
    game = Game.party(game="5e", death_saves="on")
    game.add("Ogre", stamina=MOST)
    game["Ada"].sheet = Block(
        level=caster_level,
        spells=(spell.name,),
        slots=(1,) * 9,
        spell_dc=15,
        spell_attack=7,
        spell_modifier=MODIFIER,
    )
    for who in game.table.combatants:
        who.ac, who.stamina.max = 12, MOST
        who.stamina.now = 5 if spell.hp_pool or spell.most_hp else WOUNDED
    name = {"self": "Ada", "friend": "Bo", "foe": "Ogre"}[spell.reach]
    for ill in spell.cures:
        game.gm(conditions.add, name, ill)
    if spell.dispels:
        cast(game, srd.spells().named("Mage Armor"), name)
        game["Ada"].spent.clear()
    if spell.stabilises:
        game.gm(health.damage, name, str(WOUNDED))
    if spell.revives:
        game[name].stamina.now, game[name].dead = 0, True
    return game, name


def cast(game, spell, name, level=None):
    how = {"character": "Ada", "level": level, "rng": Landing(spell), "confirmed": True}
    return game.gm(spells.cast, spell.name, name, **how)


def castings(spell):
    """The caster's level, the slot's, and how many times the spell has grown."""
    own, growth = spell.magic.level, spell.magic.grows
    if own == 0:
        return [(level, None, steps) for steps, level in enumerate(CANTRIP_LEVELS)]
    return [(20, slot, (slot - own) // (growth.every if growth else 1)) for slot in range(own, 10)]


def least(amount):
    return dice.roll(amount, Ones()).total if amount else 0


def grown(spell, base, part, steps):
    more = getattr(spell.magic.grows, part, None)
    return least(base) + steps * least(more) + (MODIFIER if spell.magic.adds_modifier else 0)


def test_all_are_there_in_order_and_each_that_is_only_a_reminder_says_what_it_does():
    called = [spell.name for spell in SPELLS]
    assert len(set(called)) == 319 and called == sorted(called, key=str.lower)
    assert [each.name for each in SPELLS if not (each.applies_itself or each.note)] == []


@pytest.mark.parametrize("spell", SPELLS, ids=lambda spell: spell.name)
def test_it_spends_its_slot_and_does_all_that_it_claims_at_every_level(spell):
    for caster_level, slot, steps in castings(spell):
        game, name = ready(spell, caster_level)
        before, told = game[name], cast(game, spell, name, slot)
        after, caster = game[name], game["Ada"]
        assert spell.name in told.text and (told.of(ActionUsed) or told.of(AttackRolled))
        spent = [level for level in range(1, 10) if not economy.slots_left(caster, level)]
        assert spent == ([slot] if slot else [])
        assert bool(magic.concentration(caster)) == spell.magic.concentration
        assert bool(magic.granted(caster, spell.tag)) == bool(spell.magic.again)
        if spell.applies_itself:
            assert after.model_dump(exclude={"spent"}) != before.model_dump(exclude={"spent"})
        elif spell.magic.lasts:
            assert any(spell.name in each for each in game.conditions("Ada"))
        check_hit_points(spell, steps, before, after)
        check_conditions(spell, before, after)


def check_hit_points(spell, steps, before, after):
    expected, growth = before.stamina.now, spell.magic.grows
    if spell.damage:
        strikes = spell.strikes + (steps * growth.strikes if growth else 0)
        expected -= strikes * grown(spell, spell.damage, "damage", steps)
    expected -= sum(least(rider.damage) for rider in spell.riders if not rider.only_if)
    if spell.heals:
        expected = min(expected + grown(spell, spell.heals, "heals", steps), MOST)
    elif spell.revives:
        expected = 1
    if spell.inflicts and (held := spell.inflicts.effects.fifth) and held.max_hp:
        expected += grown(spell, str(held.max_hp), "heals", steps)
    assert after.stamina.now == (0 if spell.kills else expected)
    assert after.dead == spell.kills
    if spell.temporary:
        assert after.temporary == grown(spell, spell.temporary, "heals", steps)


def check_conditions(spell, before, after):
    for lasting in filter(None, (spell.inflicts, *(rider.inflicts for rider in spell.riders))):
        assert (lasting.name or spell.name) in [each.name for each in after.conditions]
        assert all(statuses.has(after, each) for each in lasting.conditions)
    for ill in spell.cures:
        assert statuses.has(before, ill) and not statuses.has(after, ill)
    if spell.dispels:
        assert (sheet.armour_class(before), sheet.armour_class(after)) == (13, 12)


def cast_in_a_fight(called, name, level):
    spell = srd.spells().named(called)
    game, _ = ready(spell)
    game.start()
    game.draw("Ada")
    cast(game, spell, name, level)
    return game


@pytest.mark.parametrize(("level", "first", "later"), [(2, 4, 2), (4, 6, 4)])
def test_an_acid_arrow_burns_once_more_and_a_higher_slot_adds_to_both(level, first, later):
    game = cast_in_a_fight("Acid Arrow", "Bo", level)
    game.draw("Bo", *[1] * later)
    game.draw("Bo")
    assert game["Bo"].stamina.now == WOUNDED - first - later


@pytest.mark.parametrize(("level", "rolled"), [(4, 4), (6, 6)])
def test_a_higher_slot_adds_to_the_damage_of_a_repeated_save(level, rolled):
    game = cast_in_a_fight("Phantasmal Killer", "Bo", level)
    game.draw("Bo")
    game.draw(2, *[1] * rolled, "Ada")
    assert game["Bo"].stamina.now == WOUNDED - rolled


@pytest.mark.parametrize(("level", "rolled"), [(2, 2), (5, 5)])
def test_a_higher_slot_adds_to_a_smite_which_lasts_one_hit(level, rolled):
    game = cast_in_a_fight("Branding Smite", "Ada", level)
    game.gm(attack.attack, "Ogre", character="Ada", dice=[15, *[1] * rolled])
    assert game["Ogre"].stamina.now == WOUNDED - 1 - rolled and not game["Ada"].conditions


@pytest.mark.parametrize(("face", "left"), [(14, ["Ray of Enfeeblement"]), (15, [])])
def test_a_save_ends_what_allowed_none_at_first(face, left):
    game = cast_in_a_fight("Ray of Enfeeblement", "Bo", 2)
    game.draw("Bo")
    game.draw(face, "Ada")
    assert game.conditions("Bo") == left


@pytest.mark.parametrize(
    ("called", "said"),
    [
        ("Fireball", "DC 14 Dex save or 8d6 fire, half on a success"),
        ("Magic Missile", "3 × d4+1 force"),
        ("Bless", "+d4 to attacks and saves"),
        ("Healing Word", "bonus action · heals d4"),
        ("Guiding Bolt", "4d6 radiant and advantage on attacks against them, once (next turn)"),
    ],
)
def test_a_menu_says_what_it_does(called, said):
    assert blocks.under_its_name(srd.spells().named(called), 14) == said
