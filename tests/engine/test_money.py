import json
import random
from pathlib import Path

import pytest

from engine.content.currency import Cash, worth, written
from engine.content.rulesets import GAMES, rules_of
from engine.errors import RuleError
from engine.events.base import Audience
from engine.gear import purses, weapons
from engine.rules import characters, gear, handling
from engine.rules.money import money
from engine.state import document
from engine.views.money import purse_of
from tests.support.game import ADA, BO, GM, STRANGER, Game

FORMATS = Path(__file__).parents[1] / "formats"


@pytest.fixture
def fifth():
    return Game.party(game="5e")


def purse(game, name):
    return purse_of(game.table, game[name]).holds


def labels(game, name):
    return [item.label for item in game[name].items]


@pytest.mark.parametrize(
    ("typed", "holds"),
    [
        ("+12 gp", "12 gp"),
        ("1,200gp", "1,200 gp"),
        ("1\u202f200 GP", "1,200 gp"),
        ("3 gp 5 sp", "3 gp 5 sp"),
        ("3gp5sp", "3 gp 5 sp"),
        ("5 silver pieces, 3 gold and 1 cp.", "3 gp 5 sp 1 cp"),
        ("3 gp + 5 sp", "3 gp 5 sp"),
        ("3 gp, 500 sp", "3 gp 500 sp"),
        (" 12  Gold ", "12 gp"),
        ("＋ １２ｇｐ", "12 gp"),
        ("12", "12 gp"),
        ("12g", "12 gp"),
        ("twenty-five coppers", "25 cp"),
        ("2.5 gp", "2 gp 5 sp"),
        ("1 platinum 2 electrum", "1 pp 2 ep"),
    ],
)
def test_amounts_as_people_type_them(fifth, typed, holds):
    fifth.do(ADA, money, typed)
    assert purse(fifth, "Ada") == holds and fifth["Ada"].filled == 0


@pytest.mark.parametrize("typed", ["-5", "−5 pence", "–5sp", "— 5 Silver Pennies", "➖5 coins"])
def test_any_minus_sign_spends(game, typed):
    game.do(ADA, money, "6")
    assert "spends 5 silver pence" in game.do(ADA, money, typed).text
    assert purse(game, "Ada") == "1 silver penny"


def test_an_amount_may_be_dice(fifth):
    fifth.do(ADA, money, "2d6x10 gp d4 sp", dice=[3, 4, 2])
    assert purse(fifth, "Ada") == "70 gp 2 sp"


@pytest.mark.parametrize(
    ("typed", "because"),
    [
        ("lots", "can't read"),
        ("gp", "can't read"),
        ("1.200 gp", "can't read"),
        ("1,5 gp", "can't read"),
        ("3 gp 5", "can't read"),
        ("--5", "can't read"),
        ("5 zorkmids", "no coin"),
        ("+3 gp -5 sp", "both gains and spends"),
        ("0 gp", "nothing"),
        ("0.5 cp", "nothing smaller than 1 cp"),
        ("9" * 20, "at most"),
        ("1 gp " * 20, "60 characters"),
        (" ", "blank"),
    ],
)
def test_bad_amounts_say_why(fifth, typed, because):
    fifth.refuses(because, ADA, money, typed)


def test_troika_counts_only_pence(game):
    game.refuses("counts silver pence, and not gold", ADA, money, "5 gp")


@pytest.mark.parametrize(
    ("held", "price", "left"),
    [
        ("1 gp", "5 sp", "5 sp"),
        ("1 gp 3 sp", "5 sp", "8 sp"),
        ("1 pp", "1 cp", "9 gp 9 sp 9 cp"),
        ("1 pp 1 ep", "2 sp", "1 pp 3 sp"),
        ("2 gp 30 sp", "20 sp", "2 gp 10 sp"),
        ("250 cp", "2 gp 5 sp", ""),
    ],
)
def test_change(fifth, held, price, left):
    fifth.do(ADA, money, held)
    fifth.do(ADA, money, price, "Bo")
    assert (purse(fifth, "Ada"), purse(fifth, "Bo")) == (left, price)


def test_overspending_is_refused(fifth):
    fifth.do(ADA, money, "1 gp")
    fifth.refuses("Ada has only 1 gp, and cannot pay 101 cp", ADA, money, "-101 cp")
    fifth.refuses("Ada has only 1 gp", ADA, money, "2 gp", "Bo")
    fifth.refuses("Bo has no money", GM, money, "-1 gp", who="party")


def test_sharing_breaks_what_will_not_divide(fifth):
    fifth.join("Cy", STRANGER)
    fifth.gm(money, "1 pp", who="party")
    shares = [purse(fifth, name) for name in fifth.names]
    assert shares == ["3 gp 3 sp 4 cp", "3 gp 3 sp 3 cp", "3 gp 3 sp 3 cp"]


def test_a_gm_pays_out_of_thin_air_or_a_named_purse(game):
    game.gm(money, "9", "Ada")
    game.gm(money, "2", "Bo", character="Ada")
    assert (purse(game, "Ada"), purse(game, "Bo")) == ("7 silver pence", "2 silver pence")
    game.gm(money, "7", who="Ada, Bo", character="Ada")
    assert (purse(game, "Ada"), purse(game, "Bo")) == ("4 silver pence", "5 silver pence")


def test_the_dead_may_pay_but_not_be_paid(game):
    game.do(ADA, money, "9")
    game.edit("Ada", dead=True)
    game.do(ADA, money, "9", "Bo")
    game.refuses("dead", BO, money, "1", "Ada")
    game.refuses("someone else", BO, money, "1", "Bo")
    game.refuses("not both", GM, money, "1", "Bo", "party")


def test_an_enemy_s_purse_is_told_to_the_gms_alone(game):
    game.add("Orc")
    game.start("inventory")
    assert {event.audience for event in game.gm(money, "77", character="Orc")} == {Audience.GMS}
    told = game.gm(money, "5", "Ada", character="Orc").text
    assert "pays **Ada** 5 silver pence" in told and "72" not in told


@pytest.mark.parametrize("title", GAMES)
def test_change_and_shares_keep_their_worth(title):
    currency, rng = rules_of(title).currency, random.Random(23)
    for _ in range(3000):
        held, price = (
            +Cash({coin: rng.choice((0, 0, 1, rng.randrange(300))) for coin in currency.coins})
            for _ in range(2)
        )
        price, held = sorted((held, price), key=worth)
        left = currency.after_paying(held, price)
        assert worth(left) == worth(held) - worth(price) and all(n > 0 for n in left.values())
        shares = [worth(share) for share in currency.shares(held, rng.randint(1, 9))]
        assert sum(shares) == worth(held) and max(shares) - min(shares) <= 1


@pytest.mark.parametrize("title", GAMES)
def test_money_is_never_made_or_lost_at_the_table(title):
    game, rng = Game.party(game=title), random.Random(23)
    currency = game.table.rules.currency
    game.add("Mule", kind="henchman")

    def total():
        piles = [game.table.ground, *(who.items for who in game.table.combatants)]
        return sum(worth(purses.counted(currency, pile)) for pile in piles)

    expected, done = 0, set()
    for _ in range(400):
        coin, count = rng.choice(currency.coins), rng.randint(1, 30)
        typed, value = f"{count} {rng.choice((coin.name, coin.metal))}", count * coin.worth
        one, other = rng.sample(game.names, 2)
        some = ", ".join(rng.sample(game.names, rng.randint(1, 3)))
        steps = [
            (value, money, typed, None, None, one),
            (-value, money, f"-{typed}", None, None, one),
            (0, money, typed, other, None, one),
            (value, money, typed, None, some),
            (-value, money, f"-{typed}", None, some),
            (0, money, typed, None, some, one),
            (value, gear.add, typed, one),
            (-value, handling.use, typed, one),
            (0, gear.give, typed, other, one),
            (0, gear.drop, typed, one),
            (0, gear.take, typed, one),
        ]
        gain, *move = steps[step := rng.randrange(len(steps))]
        try:
            game.gm(*move)
        except RuleError:
            continue
        expected += gain
        done.add(step)
        assert total() == expected, move
    assert len(done) == len(steps)


def test_coins_added_twice_are_one_stack_in_no_slot(game):
    game.do(ADA, gear.add, "10 gp, 5 Gold, 1,000gp, 2 gold pieces, 3 platinum, 2 pp")
    assert labels(game, "Ada") == ["gp (0) x1017", "platinum (0) x5"]
    game.do(BO, money, "7")
    game.do(BO, gear.add, "12 coins, 1 silver penny")
    assert labels(game, "Bo") == ["silver pence (0) x20"]


def test_coins_that_fill_a_slot_keep_it_until_they_are_gone(game):
    game.do(ADA, gear.add, "coins x300, lucky penny, gold coin (+1 Luck), ring (copper)")
    game.do(ADA, money, "-100")
    assert labels(game, "Ada") == ["coins x200", "lucky penny", "gold coin", "ring (copper)"]
    assert "3 of 10 slots" in game.do(ADA, money, "-200").text


def test_an_item_command_takes_the_coin_that_was_named(fifth):
    fifth.do(ADA, gear.add, "silver sword, 9 sp, 9 gp")
    assert "gives sp ×5 and gp ×2" in fifth.do(ADA, gear.give, "5 silver, 2 gold", "Bo").text
    fifth.refuses("has no", ADA, gear.drop, "1 platinum")


def test_money_is_not_gear_on_record(game):
    game.do(ADA, money, "5")
    assert weapons.may_shoot(game["Ada"])


def test_a_background_s_pence_are_its_purse(game):
    game.do(ADA, characters.take_background, "Ada", "Burglar", rng=random.Random(1))
    (pence,) = (item.count for item in game["Ada"].items if item.name == "silver pence")
    game.do(ADA, money, "+10")
    assert purse(game, "Ada") == f"{pence + 10} silver pence"


def stored(number, title, items):
    """A release's own export, with other things in its first character's pack."""
    table = json.loads((FORMATS / str(number) / "export.json").read_bytes())
    who = next(each for each in table["combatants"] if each["kind"] == "character")
    table["game"], table["gms"], who["items"] = title, [GM], items
    game = Game()
    game.table = document.load(json.dumps(table))
    return game, who["name"]


def stack(name, count, **more):
    return {"name": name, "count": count, "supply": "coin"} | more


@pytest.mark.parametrize(
    ("number", "title", "items", "holds", "stacks"),
    [
        (1, "troika", [{"name": "12 silver pence"}, {"name": "30 coins"}], "42 silver pence", 1),
        (1, "troika", [{"name": "coin", "slots": 0}] * 3, "3 silver pence", 1),
        (1, "5e", [{"name": "50gp"}, {"name": "1,000 gold"}, {"name": "4 ep"}], "1,050 gp 4 ep", 2),
        (2, "troika", [stack("silver pence", 6, slots=0), stack("coins", 9)], "15 silver pence", 1),
        (2, "5e", [stack("gp", 10), stack("gold pieces", 5), stack("sp", 3)], "15 gp 3 sp", 2),
        (2, "5e", [{"name": "platinum", "count": 20}, *[{"name": "ep"}] * 2], "20 pp 2 ep", 2),
    ],
)
def test_stored_coins_keep_their_worth_and_merge(number, title, items, holds, stacks):
    game, name = stored(number, title, items)
    assert purse(game, name) == holds and len(game[name].items) == len(items)
    for amount in ("+1 silver", "-1 silver"):
        game.gm(money, amount, character=name)
    assert purse(game, name) == holds and len(game[name].items) == stacks


def test_the_frozen_export_s_pence():
    table = document.load((FORMATS / "2" / "export.json").read_text(encoding="utf-8"))
    held = [written(purses.counted(table.rules.currency, who.items)) for who in table.combatants]
    assert list(filter(None, held)) == ["6 silver pence", "7 silver pence"]
