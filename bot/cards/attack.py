"""Exchanges of blows."""

from bot.buttons.attack import seize
from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Button, Card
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

_OUTCOMES: dict[Outcome, str] = {
    "wins": "{attacker} wins the exchange.",
    "loses": "{defender} wins the exchange.",
    "tie": "A tie.",
    "misses": "{attacker} misses.",
    "clash": "Double 6 on both sides: a spectacular clash!",
    "fumbles": "Double 1 on both sides: both fumble!",
}
_TITLES: dict[Style | None, str] = {
    None: "⚔️ {attacker} attacks {defender}",
    "unawares": "⚔️ {attacker} attacks {defender} unawares",
    "grapple": "⚔️ {attacker} grapples {defender}",
    "into_melee": "⚔️ {attacker} shoots into the melee around {defender}",
}
_OPENINGS = {
    "tie": "Luck: win the tie",
    "harder": "Luck: +2 damage roll",
    "slam": "Slam, and fall too",
}


@shows(Attacked)
def _attacked(event: Attacked, at: Backdrop) -> Card:
    attacker, defender = escape(event.attacker.name), escape(event.defender.name)
    outcome = _OUTCOMES[event.outcome].format(attacker=attacker, defender=defender)
    if event.style == "unawares":
        hit = f"{attacker} hits." if event.outcome == "wins" else outcome
        lines = [_swing(event.attacker, under=True), hit]
    else:
        lines = [_swing(event.attacker), _swing(event.defender), outcome]
    title = _TITLES[event.style].format(attacker=attacker, defender=defender)
    return Card(title, lines, colour=text.RED)


@shows(Contested)
def _contested(event: Contested, at: Backdrop) -> Card:
    result = f"{bold(event.winner)} wins." if event.winner else "A tie."
    lines = [_swing(event.one, doubles=False), _swing(event.other, doubles=False), result]
    return Card(f"{escape(event.one.name)} versus {escape(event.other.name)}", lines)


@shows(Offered)
def _offered(event: Offered, at: Backdrop) -> Card:
    return Card(
        buttons=[Button(f"{_OPENINGS[event.kind]} ({event.who.name})", seize.id(event.opening))]
    )


def _swing(swing: Swing, *, under: bool = False, doubles: bool = True) -> str:
    if swing.dice is None:
        return f"{bold(swing.name)} cannot defend."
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
    return dotted(
        f"{bold(swing.name)}{using}: [{first}, {second}]{total}",
        len(parts) > 1 and ", ".join(parts),
        special,
        spare,
    )


says(Shattered, "{name}'s weapon shatters.")


says(NoLuckForEnemies, "Enemies cannot test Luck in a fight, so it was not tested.")


says(Strayed, "In the crush, the shot finds {name} ({detail}).")
says(HitHarder, "{name}'s blow bites deeper.")
says(GotUp, "{name} gets up, which takes the turn.")
