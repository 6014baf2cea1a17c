"""The private menus and forms that a button opens."""

from bot.cards import controls, text
from bot.cards.auction import bid_effect
from bot.cards.card import Card, Form, Menu, Option, Reply, custom_id
from bot.cards.message import OPTIONS
from bot.cards.text import escape
from engine import limits
from engine.content.builtin import WEAPONS
from engine.context import Context
from engine.events.base import person
from engine.events.health import health_of
from engine.mechanics import access, finding
from engine.rules import auction, declare, staleness, turns
from engine.state.table import Table
from engine.views.turns import moment

NEW_CHARACTER = Reply(
    form=Form("A new character", custom_id("join"), "Name", "The stats are rolled", limits.NAME)
)


def who_acts(table: Table, ctx: Context, stamp: int, start: int) -> Card:
    staleness.current(table, stamp)
    access.require_gm(table, ctx, "pick who acts")
    return Card("More enemies", menus=[controls.who_acts(moment(table), start)])


def openers(table: Table, ctx: Context, box: int, start: int) -> Card:
    access.require_gm(table, ctx, "spring the box")
    party = [person(who) for who in table.party]
    return Card(
        "More characters", menus=[controls.people("Who?", custom_id("spring", box), party, start)]
    )


def targets(
    table: Table, ctx: Context, stamp: int, attacker: int | None = None, start: int = 0
) -> Card:
    who = turns.actor(table, ctx, stamp, attacker)
    everyone = [
        Option(each.name, each.id, text.health(health_of(table, each), table.game))
        for each in turns.targets(table, who)
    ]
    options = controls.paged(everyone, start)
    menus = [Menu("Attack…", custom_id("attack", stamp, who.id, False), options)]
    if who.luck:
        lucky = custom_id("attack", stamp, who.id, True)
        menus.append(Menu("Attack, testing Luck if it helps…", lucky, options))
    arms = [Option(name, index) for index, name in enumerate(WEAPONS)]
    menus.append(Menu(f"Change weapon from {who.weapon}…", custom_id("weapon", who.id), arms))
    return Card(f"Whom does {escape(who.name)} attack?", menus=menus)


def bids(table: Table, ctx: Context, auction_id: int) -> Card:
    running = auction.running(table, auction_id)
    who = auction.bidder(table, ctx, running, None)
    least, most = auction.bid_range(running, who)
    options = [
        Option(f"{amount} Strain", amount, bid_effect(who.iv, auction.option(who, amount)))
        for amount in range(least, most + 1)[:OPTIONS]
    ]
    return Card(
        f"How much Strain will {escape(who.name)} bid?",
        notes=[f"`/bid` goes up to {most}."] if options[-1].value < most else [],
        colour=text.GOLD,
        menus=[Menu("Your bid", custom_id("bid", auction_id, who.id), options)],
    )


def declaration(
    table: Table, ctx: Context, round_key: tuple[int, int], magic: int, whole_group: int
) -> Reply:
    who = declare.declarers(table, ctx, None, round_key=round_key)[0]
    return Reply(
        form=Form(
            f"Declare for {who.group if whole_group and who.group else who.name}",
            custom_id("declare", *round_key, who.id, magic, whole_group),
            "Which spell, and at what?" if magic else "What will they do this round?",
            "Cast Fire Bolt at the ogre" if magic else "Charge the ogre",
            limits.TEXT,
        )
    )


def new_items(table: Table, ctx: Context, who_id: int) -> Reply:
    """A slash command's option cannot hold line breaks, so pasted lists come through here."""
    who = finding.subject(table, ctx, who_id)
    return Reply(
        form=Form(
            f"Items for {who.name}",
            custom_id("items", who.id),
            "One to a line, or with commas",
            "sword\nplate armour (4)\ntorch x3",
            max_length=4000,
            paragraph=True,
        )
    )
