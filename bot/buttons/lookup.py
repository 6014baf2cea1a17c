"""Showing the table what was looked up."""

from bot.buttons.action import Tap, opens
from bot.layout.articles import articles_card
from bot.layout.card import Button, Card, Reply
from engine.context import Context
from engine.parsing import names
from engine.state.table import Table
from engine.views import lookup


def looked_up(table: Table, ctx: Context, name: str) -> Card:
    title, articles = lookup.called(table, ctx, name)
    card = articles_card(articles, table.game)
    card.buttons.append(Button("Show the table", share.id(names.tag(title))))
    return card


@opens("share")
def share(tap: Tap, tag: int) -> Reply:
    card = articles_card(lookup.tagged(tap.table, tap.ctx, tag), tap.table.game)
    card.said.append(f"<@{tap.ctx.user}> looked this up.")
    return Reply(public=card)
