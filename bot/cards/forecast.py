"""A forecast, in words. Every figure of its picture is here too."""

from collections import Counter
from typing import TYPE_CHECKING

from bot.cards.turns import METHODS
from bot.layout import text
from bot.layout.card import Card
from bot.layout.text import chance, dotted, escape, listed, token
from engine import limits
from engine.forecast.scenario import Scenario
from engine.forecast.tally import Tally

if TYPE_CHECKING:
    from bot.forecasting.pool import Forecast

_LEFT_OUT_SHOWN = 20
_LIKELY, _UNLIKELY = 0.8, 0.5


def forecast_card(forecast: "Forecast", *, done: bool = True) -> Card:
    posed, tally = forecast.scenario, forecast.tally
    wins = tally.share(tally.wins)
    card = Card(
        f"🔮 The party wins {chance(wins)}",
        [f"Against {_foes(posed)}", dotted(*_outcomes(posed, tally))],
        _assumptions(posed),
        text.GREEN if wins >= _LIKELY else text.GOLD if wins >= _UNLIKELY else text.RED,
        dotted(
            METHODS[posed.method],
            f"{tally.runs:,} fights{'' if done else ' so far…'}",
            f"±{100 * tally.margin:.1f} points",
        ),
    )
    card.lines.append("")
    for who in posed.party:
        falls = chance(tally.share(tally.falls[who.id]))
        card.lines.append(f"{token(who.colour)} {escape(who.name)} falls in {falls}")
    if len(forecast.tallies) > 1:
        for method, each in forecast.tallies.items():
            early = f"someone falls before their first turn {chance(each.share(each.early_falls))}"
            won = f"**{METHODS[method]}** wins {chance(each.share(each.wins))}"
            card.lines += ["", won, dotted(*_outcomes(posed, each), early)]
    return card


def _foes(posed: Scenario) -> str:
    counts = [(name, str(count)) for name, count in Counter(posed.foes).items()]
    counts += [(monster.name, str(muster.number)) for monster, muster in posed.arrivals]
    said = listed([name if count == "1" else f"{name} ×{count}" for name, count in counts])
    return f"{said}, from where the fight stands" if posed.under_way else said


def _outcomes(posed: Scenario, tally: Tally) -> list[str]:
    said = [] if posed.deathless else [f"Someone dies in {chance(tally.share(tally.deaths))}"]
    if tally.mean_rounds:
        least, most = tally.rounds_within(0.1), tally.rounds_within(0.9)
        usually = f" (mostly {least} to {most})" if least < most else ""
        said.append(f"{tally.mean_rounds:.1f} rounds{usually}")
    if tally.stalemates:
        stuck = chance(tally.share(tally.stalemates))
        said.append(f"a stalemate after {limits.FORECAST_ROUNDS} rounds in {stuck}")
    return said


def _assumptions(posed: Scenario) -> list[str]:
    playing: dict[str, list[str]] = {}
    for name, tactic in posed.tactics:
        playing.setdefault(tactic, []).append(name)
    tactics = [f"`{tactic}` for {listed(called)}" for tactic, called in playing.items()]
    said = ["Assumed: everyone is in reach, and nobody flees."]
    if tactics:
        said.append(f"Tactics: {'; '.join(tactics)}, spending all they have.")
    if posed.deathless:
        said.append("Death saves are off, so nobody dies.")
    if posed.left_out:
        said.append(f"Left out: {listed(posed.left_out, most=_LEFT_OUT_SHOWN)}.")
    return said
