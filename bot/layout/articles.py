"""An article that was looked up."""

from bot.layout import text
from bot.layout.card import Card, merge
from bot.layout.text import escape
from engine.content.reference import Article
from engine.content.rulesets import rules_of


def articles_card(articles: list[Article], game: str) -> Card:
    return merge([_card(each, game) for each in articles])


def _card(article: Article, game: str) -> Card:
    foreign = f"{rules_of(article.game).title} " if article.game not in (None, game) else ""
    lines = [escape(line) for line in article.read() if line]
    return Card(f"{escape(article.name)} ({foreign}{article.kind})", lines, colour=text.GOLD)
