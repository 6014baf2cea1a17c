import pytest

from tests.support.game import Game


@pytest.fixture
def game():
    """Ada and Bo: Stamina 20, Luck 8, Skill 5, Sanity 7."""
    return Game.party()


@pytest.fixture
def fight(game):
    """Ada and Bo against one Goblin, with the bag."""
    game.add("Goblin", stamina=10)
    game.start()
    return game
