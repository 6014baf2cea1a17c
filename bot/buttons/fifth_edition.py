"""A 5e attack by tapping. The menu stays, since a turn may hold several."""

from bot.buttons.action import Stamp, Tap, moves, opens
from bot.buttons.menus import paged
from bot.layout import text
from bot.layout.card import Button, Card, Menu, Option, Reply, line
from bot.layout.text import dotted, escape
from engine.events.fifth_edition import Advantage
from engine.events.health import health_of
from engine.games.fifth import sheet
from engine.mechanics import finding
from engine.parsing import names
from engine.rules import fifth_edition, turns

_FIRST = 0  # in place of an attack's tag
_EDGES: tuple[Advantage | None, ...] = (None, "advantage", "disadvantage")


def attack_panel(tap: Tap, stamp: int, who_id: int, tag: int = _FIRST, edge: int = 0) -> Card:
    table = tap.table
    who = turns.actor(table, tap.ctx, stamp, who_id or None, again=True)
    used = sheet.chosen(who, tag or None)
    card = Card(f"Whom does {escape(who.name)} attack?", [dotted(escape(str(used)), _edge(edge))])
    card.notes += [f"**Special:** {escape(who.special)}"] if who.special else []
    there = [each for each in table.living if each is not who]
    options = [
        Option(each.name, each.id, text.health(health_of(table, each), table.game))
        for each in sorted(there, key=lambda each: each.is_foe == who.is_foe)
    ]
    others = [
        Option(each.name, names.tag(each.name), str(each))
        for each in sheet.known(who)
        if each != used
    ]
    card.menus = [
        Menu("Attack…", roll_d20.id(stamp, who.id, tag, edge), paged(options, tap.start)),
        Menu("Another attack…", change_attack.id(stamp, who.id, edge), others),
    ]
    card.buttons = [
        Button((name or "plain roll").capitalize(), change_edge.id(stamp, who.id, tag, at))
        for at, name in enumerate(_EDGES)
        if at != edge
    ]
    return card


def _edge(number: int) -> Advantage | None:
    return _EDGES[number % len(_EDGES)]


def _afterwards(tap: Tap, stamp: int, who: int, tag: int, edge: int) -> Card:
    return (
        attack_panel(tap, stamp, who, tag) if tap.table[who] in tap.table.actors else line("Done.")
    )


@moves("d20", more=attack_panel, refresh=_afterwards)
def roll_d20(tap: Tap, stamp: Stamp, who: int, tag: int, edge: int) -> None:
    attacker = turns.actor(tap.table, tap.ctx, stamp, who, again=True)
    turns.mind_allies(tap.ctx, attacker, finding.find(tap.table, tap.ctx, tap.number))
    fifth_edition.attack(tap.table, tap.ctx, tap.number, tag or None, who, edge=_edge(edge))


@opens("d20_with")
def change_attack(tap: Tap, stamp: Stamp, who: int, edge: int) -> Reply:
    return Reply(private=attack_panel(tap, stamp, who, tap.number, edge), in_place=True)


@opens("d20_edge")
def change_edge(tap: Tap, stamp: Stamp, who: int, tag: int, edge: int) -> Reply:
    return Reply(private=attack_panel(tap, stamp, who, tag, edge), in_place=True)
