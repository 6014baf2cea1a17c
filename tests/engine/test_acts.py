import dataclasses
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from engine.acts import legal, perform
from engine.acts.kinds import ACTS, Act, Attack, Cast, EndTurn
from engine.context import Stage
from engine.errors import RuleError
from engine.rules import acting, gear
from engine.state import document, integrity
from engine.views.turns import moment
from tests.support.acts_alone import on_offer
from tests.support.brawl import GAMES, METHODS, brawl
from tests.support.game import ADA

KINDS = get_args(get_args(Act)[0])
every_table = pytest.mark.parametrize(
    ("game", "method"), [(game, method) for game in GAMES for method in METHODS]
)


def walk(game, method, seeds=3, steps=25):
    """Tables reached by random legal play. Each kind of act is as likely as any other."""
    for seed in range(seeds):
        table, rng = brawl(game, method, seed)
        for _ in range(steps):
            offers = on_offer(table)
            yield table, offers, rng
            kind = rng.choice(sorted({act.kind for act in offers}))
            perform.play(table, Stage(rng), rng.choice([a for a in offers if a.kind == kind]))


@every_table
def test_each_offered_act_succeeds(game, method):
    tried = set()
    for table, offers, rng in walk(game, method):
        stored = document.dump(table)
        one_of_each = {act.kind: act for act in rng.sample(offers, len(offers))}
        for act in one_of_each.values():
            copy = document.load(stored)
            perform.play(copy, Stage(rng), ACTS.validate_json(ACTS.dump_json(act)))
            assert not list(integrity.problems(document.load(document.seal(copy, stored))))
            tried.add(act.kind)
        assert document.dump(table) == stored
    assert {"attack", "use", "end", "draw"} <= tried


@every_table
def test_each_refused_act_changes_nothing(game, method):
    refused = 0
    for table, offers, rng in walk(game, method, seeds=2):
        stored, ids = document.dump(table), [who.id for who in table.combatants] + [999]
        for kind in KINDS:
            model = next((act for act in offers if isinstance(act, kind)), kind())
            targets = tuple(rng.sample(ids, rng.randint(0, 2)))
            act = dataclasses.replace(model, who=rng.choice(ids), targets=targets)
            copy, stage = document.load(stored), Stage(rng)
            try:
                perform.play(copy, stage, act)
            except RuleError:
                refused += 1
                assert (document.dump(copy), stage.events) == (stored, [])
                assert act not in offers
    assert refused > 100


def test_whole_fights_need_nothing_from_the_bot():
    script = (
        "import sys; from tests.support import acts_alone; "
        "acts_alone.every_fight(); print([name for name in sys.modules if name[:3] == 'bot'])"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True) == "[]\n"


def test_someone_panicking_is_offered_only_the_test(fight):
    fight.mad("Ada", 13)
    fight.draw("Ada")
    assert not moment(fight.table).can_attack
    assert {act.kind for act in legal.legal(fight.table, fight["Ada"])} == {"answer", "end"}


def test_a_bow_with_no_arrows_is_neither_aimed_nor_shot(fight):
    fight.gm(gear.add, "bow, 1 arrow", "Ada")
    fight.draw("Ada")
    shot = Attack(1, (fight["Goblin"].id,), fight["Ada"].items[0].tag)
    assert moment(fight.table).can_aim
    fight.do(ADA, acting.tap, shot, dice=[1, 2, 6, 5])
    fight.draw("Ada")
    assert not moment(fight.table).can_aim
    fight.refuses("no arrow", ADA, acting.tap, shot)


def test_a_tap_follows_the_turn(fight):
    fight.edit("Ada", skills="Jolt 2")
    fight.draw("Ada")
    (jolt,) = legal.options(fight.table, fight["Ada"], Cast)
    fight.do(ADA, acting.tap, EndTurn(1), dice=[1])
    fight.refuses("not Ada's turn", ADA, acting.tap, jolt)
