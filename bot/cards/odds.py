"""The `/odds` card."""

from dataclasses import replace

from bot.layout import text
from bot.layout.card import Card, Upload
from bot.layout.text import bold, escape, percent, plural
from engine.parsing import names
from engine.views.odds import Odds, Spread

_OUTCOMES_LISTED = 8


def odds_card(odds: Odds) -> Card:
    card = Card(f"{names.possessive(text.named(odds.who))} odds", colour=text.colour_of(odds.who))
    lines = card.lines
    if cause := odds.losing_turns_to:
        lines.append(f"Cannot act until {bold(cause)} ends: every turn is lost.")
        odds = replace(odds, turns=None, to_come=None)
    if odds.turns:
        title = "**The enemies' turns in a round**" if odds.pooled else "**Turns in a round**"
        lines += [f"{title} ({odds.method})", *_spread(odds.turns)]
    if odds.to_come is not None and odds.this_round:
        lines.append(f"Acting again before End of Round: {percent(odds.to_come)}")
    elif odds.to_come is not None:
        lines.append(f"Acting before End of Round: {percent(odds.to_come)}")
    if odds.tally:
        tally = odds.tally
        lines.append(
            f"This encounter: {plural(tally.taken, 'turn')} taken against {tally.expected:.1f} "
            f"expected in {plural(tally.rounds, 'finished round')}, and {odds.this_round} so far "
            "in this one."
        )
    lines += ["", "**Passing a test now**"]
    if odds.sanity is not None:
        lines.append(f"Sanity: {percent(odds.sanity)}")
    lines.append(f"{'Luck' if odds.has_luck else 'Skill (in place of Luck)'}: {percent(odds.luck)}")
    if spell := odds.spell:
        lines += ["", f"**{escape(spell.name)}**", f"It works: {percent(spell.works)}"]
        lines.append(f"Oops!: {percent(spell.oops)}")
        if spell.advances is not None:
            lines.append(f"It gains a rank when advanced: {percent(spell.advances)}")
    if cost := odds.cost:
        lines += ["", f"**Sanity lost to {escape(cost.source)}**", *_spread(cost.losses)]
        lines.append(f"A roll on the madness table: {percent(cost.madness)}")
        card.upload = _chart("Sanity lost", cost.losses)
    elif odds.turns:
        card.upload = _chart("Turns in a round", odds.turns)
    return card


def _spread(spread: Spread) -> list[str]:
    mean = float(sum(value * chance for value, chance in spread.items()))
    if len(spread) > _OUTCOMES_LISTED:
        return [f"From {min(spread)} to {max(spread)}, and {mean:.1f} on average"]
    return [f"`{value}` {percent(chance)}" for value, chance in spread.items()]


def _chart(title: str, spread: Spread) -> Upload:
    from bot.cards import chart  # Pillow is large, and many bots never draw a chart

    described = f"Bar chart. {title}: {'; '.join(_spread(spread))}.".replace("`", "")
    return Upload("odds.png", chart.bars(title, spread), described)
