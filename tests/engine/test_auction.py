import pytest

from engine.events.auction import AuctionClosed
from engine.events.declare import Resorted
from engine.rules import auction, declare, gear, roster, tables
from tests.support.game import ADA, BO, GM, STRANGER, Game


def started(**settings):
    game = Game.party(**settings)
    game.do(ADA, auction.start, "Ada", "Bo", "the last pie")
    return game


def strain(game):
    return game["Ada"].strain, game["Bo"].strain


@pytest.mark.parametrize(
    ("cost", "bids", "winner", "paid"),
    [
        ("winner", (3, 2), "Ada", (3, 0)),
        ("winner", (0, 1), "Bo", (0, 1)),
        ("both", (3, 2), "Ada", (3, 2)),
        ("winner", (2, 2), None, (0, 0)),
        ("both", (2, 2), None, (0, 0)),
    ],
)
def test_sealed(cost, bids, winner, paid):
    game = started(auction_cost=cost)
    game.do(ADA, auction.bid, 9)
    assert game.do(ADA, auction.bid, bids[0]).text == ""
    closed = game.do(BO, auction.bid, bids[1]).one(AuctionClosed)
    assert (closed.bids, closed.winner) == ((("Ada", bids[0]), ("Bo", bids[1])), winner)
    assert (strain(game), game.table.auction) == (paid, None)


@pytest.mark.parametrize(("cost", "paid"), [("winner", (0, 4)), ("both", (2, 4))])
def test_open(cost, paid):
    game = started(bidding="open", auction_cost=cost)
    game.do(ADA, auction.bid, 2)
    game.refuses("highest bid", ADA, auction.bid, 3)
    game.refuses("must beat", BO, auction.bid, 2)
    game.do(BO, auction.bid, 4)
    game.refuses("highest bid", BO, auction.give_way)
    assert game.do(ADA, auction.give_way).one(AuctionClosed).winner == "Bo"
    assert strain(game) == paid


def test_limits_are_checked_at_the_bid_and_again_at_the_close():
    game = started()
    game.do(ADA, gear.add, "mail (6)")
    for amount in (11, -1):
        game.refuses("from 0 to 10", ADA, auction.bid, amount)
    game.do(ADA, auction.bid, 10)
    game.do(ADA, gear.add, "anvil (7)")
    told = game.gm(auction.close)
    assert told.one(AuctionClosed).bids == (("Ada", 3), ("Bo", 0))
    assert (told.beats, game["Ada"].filled) == (["bid_cut"], 16)


def test_bystanders():
    game = started()
    game.join("Cy", STRANGER)
    game.refuses("Only they can bid", STRANGER, auction.bid, 1)
    game.refuses("not yours", STRANGER, auction.bid, 1, "Ada")
    game.refuses("Only the GM", ADA, auction.close)
    game.gm(auction.cancel)
    game.refuses("not yours", STRANGER, auction.start, "Ada", "Bo")
    game.refuses("two sides", ADA, auction.start, "Ada", "ada")


def test_it_is_off_when_a_side_leaves():
    game = started()
    game.do(ADA, auction.bid, 3)
    game.refuses("sealed bid", GM, tables.export)
    assert game.gm(roster.remove, "Bo").beats == ["auction_off"]
    assert game["Ada"].strain == 0


def test_strain_won_from_an_enemy_changes_the_order_at_once(game):
    game.add("Ogre", load=2)
    game.start("inventory")
    for name in game.names:
        game.gm(declare.declare, "Shove", character=name)
    game.do(ADA, auction.start, "Ada", "Ogre")
    game.gm(auction.bid, 1)
    assert game.do(ADA, auction.bid, 3).one(Resorted).names == ("Bo", "Ogre", "Ada")
