"""Exchanges of blows."""

from bot.buttons.attack import seize_button
from bot.cards import health
from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Card
from bot.layout.text import aside, bold, dotted, escape, number
from engine.acts.kinds import Style
from engine.events.attack import (
    Attacked,
    Contested,
    GotUp,
    HitHarder,
    NoLuckForEnemies,
    Offered,
    Outcome,
    Shattered,
    Strayed,
    Swing,
)
from engine.events.health import Damaged, Struck

# Each for one, and for a name that is plural. {by} is whoever has the better of it.
_HITS: dict[Style | None, tuple[str, str]] = {
    None: ("{by} hits {other} for {harm}", "{by} hit {other} for {harm}"),
    "unawares": ("{by} hits {other} unawares for {harm}", "{by} hit {other} unawares for {harm}"),
}
_HITS_BACK = "{by} hits back at {other} for {harm}", "{by} hit back at {other} for {harm}"
_THROWS = "{by} outwrestles {other}", "{by} outwrestle {other}"
_BLOODLESS: dict[Outcome, tuple[str, str]] = {
    "wins": ("{by} gets the better of {other}", "{by} get the better of {other}"),
    "loses": ("{by} beats off {other}", "{by} beat off {other}"),
    "tie": ("{by} attacks {other}: a tie", "{by} attack {other}: a tie"),
    "misses": ("{by} misses {other}", "{by} miss {other}"),
    "clash": ("{by} and {other} clash spectacularly",) * 2,
    "fumbles": ("{by} and {other} both fumble",) * 2,
}


@shows(Attacked)
def _attacked(event: Attacked, at: Backdrop) -> Card:
    return exchange_card(event, None, None, at)


def exchange_card(
    event: Attacked, struck: Struck | None, wound: Damaged | None, at: Backdrop
) -> Card:
    by, other = event.attacker.name, event.defender.name
    if event.outcome == "loses":
        by, other = other, by
    if wound:
        forms = _HITS_BACK if event.outcome == "loses" else _HITS.get(event.style, _HITS[None])
        other, harm = wound.name, f"{wound.amount}{health.result(wound, at)}"
    else:
        thrown = event.style == "grapple" and event.outcome == "wins"
        forms, harm = _THROWS if thrown else _BLOODLESS[event.outcome], ""
    title = at.agree(by, *forms).format(by=escape(by), other=escape(other), harm=harm)
    if event.style == "unawares":
        swings = [_swing(event.attacker, under=True)]
    else:
        swings = [_swing(event.attacker), _swing(event.defender)]
    return Card(f"⚔️ {title}", [dotted(*swings, health.damage_dice(struck, wound))], colour=text.RED)


@shows(Contested)
def _contested(event: Contested, at: Backdrop) -> Card:
    result = f"{bold(event.winner)} wins." if event.winner else "A tie."
    lines = [_swing(event.one, doubles=False), _swing(event.other, doubles=False), result]
    return Card(f"{escape(event.one.name)} versus {escape(event.other.name)}", lines)


@shows(Offered)
def _offered(event: Offered, at: Backdrop) -> Card:
    return Card(
        buttons=[seize_button(event.opening, event.who.name, event.kind, about=event.about)]
    )


def _swing(swing: Swing, *, under: bool = False, doubles: bool = True) -> str:
    if swing.dice is None:
        return f"no defence from {escape(swing.name)}"
    first, second = swing.dice
    if swing.bonus is None:
        total = "" if under else " + ?"
    elif under:
        total = f" = **{first + second}** against {number(swing.bonus)}"
    else:
        total = f" {text.term(swing.bonus)} = **{number(first + second + swing.bonus)}**"
    parts = [f"{escape(what)} {number(amount)}" for what, amount in swing.parts]
    special = doubles and not under and {(6, 6): "double 6!", (1, 1): "double 1!"}.get(swing.dice)
    spare = swing.discarded and f"aimed, dropping [{swing.discarded[0]}, {swing.discarded[1]}]"
    using = aside(swing.weapon and escape(swing.weapon))
    remarks = aside(", ".join(parts) if parts[1:] else None, special or None, spare or None)
    return f"{escape(swing.name)}{using} [{first}, {second}]{total}{remarks}"


says(Shattered, "{name}'s weapon shatters.")


says(NoLuckForEnemies, "Enemies cannot test Luck in a fight, so it was not tested.")


says(Strayed, "In the crush, the shot finds {name} ({detail}).")
says(HitHarder, "{name}'s blow bites deeper.")
says(GotUp, "{name} gets up, which takes the turn.", "{name} get up, which takes the turn.")
