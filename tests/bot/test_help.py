"""`/help` opens with what is needed now, and leads to everything else."""

import random
import re

import pytest

from engine.context import Context
from engine.play import apply
from engine.rules.attack import attack
from engine.rules.turns import draw
from tests.support import surface
from tests.support.game import ENEMIES


async def follow(room, card):
    """Type each numbered step, as a player or as the GM."""
    for step, typed in re.findall(r"^\d\. (.*)`/(.*)`", card.text, re.MULTILINE):
        command, *rest = re.split(r" ([a-z]+):(?! )", typed)
        options = {
            name: int(value) if value.isdecimal() else value
            for name, value in zip(rest[::2], rest[1::2], strict=True)
        }
        for person in (room.ada, room.bo) if "Each player" in step else (room.gm,):
            assert not (await person(command, **options)).refusals, typed


def party_wins(table, seed):
    """Everyone attacks whoever is first on the other side."""
    rng = random.Random(seed)

    def move(rule, **options):
        ctx = Context(table.gms[0], rng, confirmed=True)
        apply(table, ctx, lambda *_: rule(table, ctx, **options))

    for _ in range(100):
        foes = [who for who in table.combatants if who.is_foe and who.standing]
        party = [who for who in table.party if who.standing]
        if not (foes and party):
            break
        attacker = next(iter(table.actors), foes[0]) if table.turn else None
        if attacker and attacker.standing:
            move(attack, target=(party if attacker.is_foe else foes)[0].id, character=attacker.id)
        move(draw)
    return not foes


@pytest.mark.parametrize("game", [None, "troika", "5e"])
async def test_the_opening_leads_to_a_fight_that_the_party_usually_wins(room, game):
    if game:
        await room.gm("table settings", game=game)
    await follow(room, await room.gm("help"))
    assert len(room.table().fighters) == 4
    assert sum(party_wins(room.table(), seed) for seed in range(30)) >= 20


async def test_each_person_is_told_what_they_need_now_in_six_commands_at_most(room):
    async def opening(person):
        card = await person("help")
        assert 0 < len(set(re.findall(r"`/([a-z]+)", card.text))) <= 6
        return card.text.partition("\n")[0], card.text

    assert (await opening(room.ada))[0] == "Tokenbag in four commands"
    await room.seat_party()
    await room.gm("combatant add", name="Lurker", hidden=True)
    title, said = await opening(room.gm)
    assert title == "Start a fight" and "summon monster:Goblin count:2" in said
    assert "/join" not in said
    assert (await opening(room.ada))[0] == "Between fights"
    await room.gm("combatant summon", monster="Goblin")
    assert "summon" not in (await opening(room.gm))[1]
    await room.gm("encounter start")
    await room.gm.draw(ENEMIES)
    titles = [(await opening(each))[0] for each in (room.gm, room.ada, room.stranger)]
    assert titles == ["Running this fight", "You are in a fight", "Join this game"]


async def test_every_command_is_one_menu_away(room):
    card, listed = await room.ada("help"), set()
    for shelf in card.options[: card.options.index("What do I do now?")]:
        card = await room.ada.choose(card, shelf)
        listed |= set(re.findall(r"^- `/([a-z -]+)`", card.text, re.MULTILINE))
    assert listed == set(await surface.commands())
    assert "End of Round" in (await room.ada.choose(card, "The token bag", menu=1)).text
