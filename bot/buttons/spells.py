"""Casting by tapping: the button, the spell, the target."""

from bot.buttons.action import Tap, moves, opens
from bot.buttons.menus import paged
from bot.layout import text
from bot.layout.card import OPTIONS, Button, Card, Menu, Option, Reply
from bot.layout.text import dotted, escape
from engine.content.entries import Spell
from engine.errors import RuleError
from engine.events.spells import Near, near
from engine.mechanics import access, finding, skills
from engine.rules import spells, turns
from engine.state.combatant import Combatant
from engine.views import odds

_NOBODY = 0
_OFF_TURN = 0  # in place of a stamp, from a sheet


def cast_button(who: int, stamp: int = _OFF_TURN) -> Button:
    return Button("Cast", choose_spell.id(stamp, who))


def near_menu(near: Near, start: int = 0) -> Menu:
    options = [Option("Nobody", _NOBODY), *(Option(who.name, who.id) for who in near.among)]
    return Menu(f"GM: {near.question}", catch.id(near.id), paged(options, start), most=OPTIONS)


def _caster(tap: Tap, stamp: int, who: int) -> Combatant:
    """On a turn it works once, so that a double tap is harmless."""
    if stamp == _OFF_TURN:
        return finding.subject(tap.table, tap.ctx, who)
    return turns.actor(tap.table, tap.ctx, stamp, who or None)


def _spellbook(tap: Tap, stamp: int, who: int) -> Card:
    caster = _caster(tap, stamp, who)
    options = [
        Option(f"{spell.name} {caster.skills[name]}", spell.tag, dotted(_cost(spell), spell.rule))
        for name, spell in skills.spells(caster).items()
    ]
    if not options:
        raise RuleError("{} knows no spells.", caster.name)
    menu = Menu("Which spell?", choose_targets.id(stamp, caster.id), paged(options, tap.start))
    return Card(f"What does {escape(caster.name)} cast?", menus=[menu], colour=text.PURPLE)


def _cost(spell: Spell) -> str:
    if spell.rite == "undoing":
        return "Costs double"
    return f"Costs {spell.cost}{' each' * spell.per_target}"


def _aiming(tap: Tap, stamp: int, who: int, tag: int, core: bool) -> Reply:
    table, caster = tap.table, _caster(tap, stamp, who)
    spell = spells.spell_called(table, tap.ctx, caster, tag)
    chance = odds.spell_odds(caster, spell).works
    cost = "Cracking a core: an Oops! kills" if core else _cost(spell)
    card = Card(f"✨ {escape(spell.name)}", [escape(spell.rule or "")], colour=text.PURPLE)
    card.notes.append(dotted(not caster.is_foe and cost, f"works {float(chance):.0%} of the time"))
    release = cast_spell.id(stamp, who, tag, core)
    if spell.reach == "caster":
        card.buttons.append(Button("Cast", release, "primary"))
    else:
        there = [each for each in table.combatants if each.present and not each.dead]
        there = [each for each in there if each.standing or not each.is_foe]
        friendly = spell.reach == "friend"
        there.sort(
            key=lambda c: ((c.is_foe == caster.is_foe) != friendly, (c is caster) != friendly)
        )
        options = [*(Option(c.name, c.id) for c in there), Option("Something else", _NOBODY)]
        most = OPTIONS if spell.reach == "many" else 1
        card.menus.append(Menu("At whom?", release, paged(options, tap.start), most))
    if not core and any(item.supply == "core" and item.count != 0 for item in caster.items):
        card.buttons.append(Button("Pay with a core", with_a_core.id(stamp, who, tag)))
    return Reply(private=card, in_place=True)


def _more_near(tap: Tap, fallout: int) -> Card:
    access.require_gm(tap.table, tap.ctx, "say who is near")
    waiting = [near(tap.table, each) for each in tap.table.fallout if each.id == fallout]
    return Card("More who may be near", menus=[near_menu(each, tap.start) for each in waiting])


@opens("spells")
def choose_spell(tap: Tap, stamp: int, who: int) -> Card:
    return _spellbook(tap, stamp, who)


@opens("spell", more=_spellbook)
def choose_targets(tap: Tap, stamp: int, who: int) -> Reply:
    return _aiming(tap, stamp, who, tap.number, core=False)


@opens("core")
def with_a_core(tap: Tap, stamp: int, who: int, tag: int) -> Reply:
    return _aiming(tap, stamp, who, tag, core=True)


@moves("cast", more=_aiming)
def cast_spell(tap: Tap, stamp: int, who: int, tag: int, core: bool) -> None:
    targets = [each for each in tap.numbers if each != _NOBODY]
    spells.cast(tap.table, tap.ctx, tag, targets, character=_caster(tap, stamp, who).id, core=core)


@moves("near", more=_more_near)
def catch(tap: Tap, fallout: int) -> None:
    spells.catch(tap.table, tap.ctx, fallout, [each for each in tap.numbers if each != _NOBODY])
