"""A table driven through the engine alone, stored and loaded between moves as the bot does."""

import pytest

from bot.cards import compose
from engine.content.builtin import BUILT_IN
from engine.content.pack import NO_PACK, Content
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Narrated
from engine.initiative import method_of
from engine.play import apply
from engine.rules import characters, edit, encounter, madness, roster, turns
from engine.state import document, integrity
from engine.state.table import NOT_THE_GAME, new_table
from tests.support.dice import Scripted

GM, ADA, BO, STRANGER = 101, 102, 103, 109
END, ENEMIES = "End of Round", "the enemies"
METHODS = ("bag", "list", "divining", "pool", "inventory", "clockwork")


class Told(list):
    """A move's events, with the public card's text."""

    text = ""

    def of(self, kind):
        return [event for event in self if isinstance(event, kind)]

    def one(self, kind):
        (event,) = self.of(kind)
        return event

    @property
    def beats(self):
        return [event.beat for event in self.of(Narrated)]


def game_state(table):
    """All that undo, export and import carry."""
    return table.model_dump(exclude=NOT_THE_GAME)


def text_of(card):
    return "\n".join([*card.said, card.title, *card.lines, *card.notes]) if card else ""


def token_number(table, holder):
    """The roll that takes this holder's token from the bag or the list."""
    number = 2
    for holding in method_of(table).holdings(table) if holder != END else ():
        if (holding.who.name if holding.who else ENEMIES) == holder:
            assert holding.left, f"{holder} has no token left"
            return number
        number += holding.left
    assert holder == END, f"{holder} holds no tokens"
    return 1


class Game:
    def __init__(self, **settings):
        self.table = new_table()
        self.table.gms = [GM]
        self.table.game = settings.pop("game", "troika")
        self.table.settings = self.table.settings.model_validate(settings)
        self.now, self.library = 0.0, NO_PACK

    @classmethod
    def party(cls, **settings):
        game = cls(**settings)
        game.join("Ada", ADA)
        game.join("Bo", BO)
        return game

    def do(self, user, move, *args, dice=(), rng=None, confirmed=False, **kwargs):
        before = document.dump(self.table)
        table, self.now = document.load(before), self.now + 10
        ctx = Context(user, rng or Scripted(*dice), self.now, confirmed=confirmed)
        if self.library is not NO_PACK:
            ctx.content, ctx.library = Content(self.library, *BUILT_IN.packs), self.library
        told = Told(apply(table, ctx, lambda t, c: move(t, c, *args, **kwargs)))
        assert rng or not ctx.rng.faces, f"dice left unrolled: {ctx.rng.faces}"
        told.text = text_of(compose.tell(table, ctx).reply.public)
        self.table = document.load(document.seal(table, before))
        assert not list(integrity.problems(self.table))
        return told

    def gm(self, move, *args, **kwargs):
        return self.do(GM, move, *args, **kwargs)

    def refuses(self, because, user, move, *args, **kwargs):
        with pytest.raises(RuleError, match=because):
            self.do(user, move, *args, **kwargs)

    def __getitem__(self, name):
        return next(who for who in self.table.combatants if who.name == name)

    def conditions(self, name):
        return [condition.name for condition in self[name].conditions]

    @property
    def names(self):
        return [who.name for who in self.table.combatants]

    @property
    def up(self):
        return [who.name for who in self.table.actors]

    @property
    def stamp(self):
        return self.table.fight.stamp

    @property
    def left(self):
        return method_of(self.table).order(self.table).left

    def join(self, name, user, stamina=20, luck=8, skill=5, sanity=7):
        return self.do(user, characters.join, name, stamina, luck, skill, sanity)

    def add(self, name, **options):
        return self.gm(roster.add, name, **options)

    def edit(self, name, user=GM, **edits):
        return self.do(user, edit.edit, name, edit.Edits(**edits))

    def start(self, method=None):
        return self.gm(encounter.start, method)

    def mad(self, name, row, *dice):
        return self.gm(madness.madness, name, str(row), dice=dice)

    def draw(self, holder, *then):
        """Draw this token. `then` are further tokens (by name) or dice, in order."""
        return self.gm(_draw_tokens, [holder, *then])


def _draw_tokens(table, ctx, script):
    class Named:
        faces = script

        def randint(self, low, high):
            face = script.pop(0)
            return token_number(table, face) if isinstance(face, str) else face

    ctx.rng = Named()
    turns.draw(table, ctx)
