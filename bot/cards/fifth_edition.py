"""5e attacks and death saves."""

from bot.cards import health
from bot.cards.render import Backdrop, shows
from bot.layout import text
from bot.layout.card import Card, line
from bot.layout.d20 import thrown
from bot.layout.text import dotted, escape
from engine.events.fifth_edition import TO_PASS, AttackRolled, Blow, DeathSaved, Thrown
from engine.events.health import Damaged, Struck
from engine.parsing import names

# Each for one, and for a name that is plural.
_WOUNDS: dict[Blow, tuple[str, str]] = {
    "critical": ("{by} crits {other} for {harm}", "{by} crit {other} for {harm}"),
    "hit": ("{by} hits {other} for {harm}", "{by} hit {other} for {harm}"),
}
_BLOWS: dict[Blow, tuple[str, str]] = {
    "critical": ("{by} crits {other}", "{by} crit {other}"),
    "hit": ("{by} hits {other}", "{by} hit {other}"),
    "miss": ("{by} misses {other}", "{by} miss {other}"),
    "fumble": ("{by} misses {other} with a 1", "{by} miss {other} with a 1"),
    "unknown": ("{by} attacks {other}", "{by} attack {other}"),
}


@shows(AttackRolled)
def _attack_rolled(event: AttackRolled, at: Backdrop) -> Card:
    return attack_card(event, None, None, at)


def attack_card(
    event: AttackRolled, struck: Struck | None, wound: Damaged | None, at: Backdrop
) -> Card:
    roll = Thrown(event.faces, event.face, event.edge, event.parts, event.causes)
    against = "" if event.ac is None else f" against AC {event.ac}"
    working = f"{escape(event.attack or 'd20')}: {thrown(roll, against)}"
    harm = f"{wound.amount}{health.result(wound, at)}" if wound else ""
    form = at.agree(event.attacker, *(_WOUNDS if wound else _BLOWS)[event.blow])
    title = form.format(by=escape(event.attacker), other=escape(event.defender), harm=harm)
    extras = event.extras and f"with {text.listed(event.extras)}"
    working = dotted(working, health.damage_dice(struck, wound), extras)
    card = Card(f"⚔️ {title}", [working], colour=text.RED)
    if event.blow == "unknown":
        card.lines.append("No AC is on record, so the GM decides.")
    if event.would_deal is not None:
        card.lines.append(f"A hit deals **{event.would_deal}**, by `/damage`.")
        card.notes.append("With `/combatant edit ac:` I can settle it myself.")
    return card


@shows(DeathSaved)
def _death_saved(event: DeathSaved, at: Backdrop) -> Card:
    result = {20: "✅ **Back up!**", 1: "❌ **Fails twice.**"}.get(event.face)
    passed = event.face >= TO_PASS if event.succeeded is None else event.succeeded
    result = result or ("✅ **Passes.**" if passed else "❌ **Fails.**")
    roll = thrown(event.thrown) if event.thrown else f"[{event.face}]"
    tally = "" if event.face == 20 else f" Now {text.saves((event.passed, event.failed))}."
    card = line(f"🕯️ {names.possessive(escape(event.name))} death save: {roll} {result}{tally}")
    card.pings = [event.owner] if event.owner else []
    return card
