"""Rolls, tests, attacks and wounds."""

from bot.cards import text
from bot.cards.beats import HOPELESS
from bot.cards.card import Button, Card, custom_id, line
from bot.cards.render import Setting, shows
from bot.cards.text import aside, bold, dotted, escape, in_words, number, signed
from engine.events.attack import Attacked, Outcome, Swing
from engine.events.health import Damaged, Died, Healed, Struck
from engine.events.luck import LuckAsked, Prompt
from engine.events.rolls import Rolled, Tested
from engine.state.table import LuckReason

_STAKES: dict[LuckReason, str] = {
    "panic": "test your Luck or flee",
    "shake_off": "test your Luck to shake it off",
    "spasm": "test your Luck against a spasm",
    "fire": "test your Luck or burn something that matters",
    "unseen": "test your Luck to keep your sight",
    "head": "test your Luck. Declining counts as failing",
    "gas": "nerve gas! Test your Luck or lose 1 Skill for good",
}
_OUTCOMES: dict[Outcome, str] = {
    "wins": "{attacker} wins the exchange.",
    "loses": "{defender} wins the exchange.",
    "tie": "A tie.",
    "misses": "{attacker} misses.",
    "clash": "Double 6 on both sides: a spectacular clash!",
    "fumbles": "Double 1 on both sides: both fumble!",
}


def asked(prompt: Prompt) -> str:
    hopeless = f" {HOPELESS}" if prompt.hopeless and prompt.reason == "shake_off" else ""
    return f"🍀 {bold(prompt.who.name)}: {_STAKES[prompt.reason]}.{hopeless}"


@shows(LuckAsked)
def _luck_asked(event: LuckAsked, at: Setting) -> Card:
    prompt = event.prompt
    return Card(lines=[asked(prompt)], pings=at.players_of(prompt.who), prompts=[prompt])


@shows(Rolled)
def _rolled(event: Rolled, at: Setting) -> Card:
    roll = event.roll
    working = f"🎲 {roll.dice}: {text.faces(roll)} = **{number(roll.total)}**"
    return line(dotted(working, escape(event.comment)))


@shows(Tested)
def _tested(event: Tested, at: Setting) -> Card:
    first, second = event.dice
    about = f": {escape(event.about)}" if event.about else ""
    against = "" if event.target is None else f" against {number(event.target)}"
    modified = aside(f"after {signed(event.modifier)}" if event.modifier and against else None)
    result = "✅ **Passes**" if event.passed else "❌ **Fails**"
    double = " Double 6 always fails." if event.dice == (6, 6) else ""
    lines = [f"{result}: {first} + {second} = {first + second}{against}{modified}.{double}"]
    if event.luck_left:
        lines.append(f"Now {text.gauge('Luck', event.luck_left)}.")
    title = f"{text.named(event.who)} tests {event.stat}{about}"
    return Card(title, lines, colour=text.colour_of(event.who))


@shows(Damaged)
def _damaged(event: Damaged, at: Setting) -> Card:
    health = event.health
    cause = f" from {escape(event.cause)}" if event.cause else ""
    working = aside(text.rolled(event.roll), f"area ×{event.area}" if event.area > 1 else None)
    state = text.health(health, at.game)
    if health.heads:
        left = health.heads[0]
        rest = "rout" if health.shape == "routed" else "stand"
        state = (
            f"{in_words(event.felled)} fall{'s' * (event.felled == 1)}, "
            f"{in_words(left)} {rest}{'s' * (left == 1)}"
        )
    name, amount = bold(event.name), f"**{event.amount}**"
    blow = f"{amount} damage to {name}" if health.heads else f"{name} takes {amount}"
    card = line(f"💥 {blow}{cause}{working}: {state}.")
    if health.shape == "dying":
        card.notes.append(
            f"Unless healed, {escape(event.name)} dies at the next End of Round, "
            "or when time passes."
        )
    card.colour = text.RED
    return card


@shows(Healed)
def _healed(event: Healed, at: Setting) -> Card:
    working, state = aside(text.rolled(event.roll)), text.health(event.health, at.game)
    healed = f"🩹 {bold(event.name)} heals **{event.amount}**{working}: {state}."
    return Card(lines=[healed], colour=text.GREEN)


@shows(Died)
def _died(event: Died, at: Setting) -> Card:
    card = line(f"💀 {bold(event.who.name)} is dead.")
    if event.is_character:
        card.buttons.append(Button("New character", custom_id("ask_join")))
    return card


@shows(Attacked)
def _attacked(event: Attacked, at: Setting) -> Card:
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


@shows(Struck)
def _struck(event: Struck, at: Setting) -> Card:
    bonus = f" + {event.bonus}" if event.bonus else ""
    armour = f" against armour {event.armour}" if event.armour else ""
    return line(f"Damage roll [{event.die}]{bonus}{armour}{', doubled' if event.doubled else ''}.")
