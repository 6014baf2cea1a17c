"""Exchanges of blows."""

from bot.cards import text
from bot.cards.card import Card
from bot.cards.render import Backdrop, says, shows
from bot.cards.text import aside, bold, dotted, escape, number, signed
from engine.events.attack import Attacked, NoLuckForEnemies, Outcome, Shattered, Swing

_OUTCOMES: dict[Outcome, str] = {
    "wins": "{attacker} wins the exchange.",
    "loses": "{defender} wins the exchange.",
    "tie": "A tie.",
    "misses": "{attacker} misses.",
    "clash": "Double 6 on both sides: a spectacular clash!",
    "fumbles": "Double 1 on both sides: both fumble!",
}


@shows(Attacked)
def _attacked(event: Attacked, at: Backdrop) -> Card:
    attacker, defender = escape(event.attacker.name), escape(event.defender.name)
    outcome = _OUTCOMES[event.outcome].format(attacker=attacker, defender=defender)
    lines = [_swing(event.attacker), _swing(event.defender), outcome]
    return Card(f"⚔️ {attacker} attacks {defender}", lines, colour=text.RED)


def _swing(swing: Swing) -> str:
    if swing.dice is None:
        return f"{bold(swing.name)} cannot defend."
    first, second = swing.dice
    total = " + ?"
    if swing.bonus is not None:
        total = f" {signed(swing.bonus)[0]} {abs(swing.bonus)}"
        total += f" = **{number(first + second + swing.bonus)}**"
    special = {(6, 6): "double 6!", (1, 1): "double 1!"}.get(swing.dice)
    spare = swing.discarded and f"aimed, dropping [{swing.discarded[0]}, {swing.discarded[1]}]"
    return dotted(
        f"{bold(swing.name)}{aside(swing.weapon)}: [{first}, {second}]{total}", special, spare
    )


says(Shattered, "{name}'s weapon shatters.")


says(NoLuckForEnemies, "Enemies cannot test Luck in a fight, so it was not tested.")
