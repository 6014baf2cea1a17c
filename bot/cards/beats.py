"""One-line happenings."""

from bot.cards.card import Card, line
from bot.cards.render import Setting, shows
from bot.cards.text import bold, escape
from engine.events.base import Beat, Narrated

HOPELESS = "Passing has become impossible. The GM can stop this with `/condition end`."

BEATS: dict[Beat, str] = {
    "aims": "🎯 {name} takes aim. Next turn, a ranged attack rolls twice and keeps the better.",
    "delays": "{name} delays. The token goes back.",
    "passed_over": "{name} is passed over, and has no action this round.",
    "holds_firm": "{name} masters the panic, and may act.",
    "flees": "{name} flees!",
    "still_afflicted": "The madness keeps its grip on {name}.",
    "no_spasm": "{name} keeps every limb in order.",
    "spasm": "A spasm seizes {name} at the worst moment.",
    "resists_fire": "{name} puts the matches away.",
    "sets_fire": "{name} sets light to something that matters.",
    "keeps_sight": "{name} learns to live with the sight.",
    "ruby": "The head was an illusion. {name} finds the nose-sized ruby that powered it.",
    "fright": "It is too much for {name}'s heart.",
    "dodges_gas": "{name} holds a breath until the nerve gas clears.",
    "gassed": "{name} breathes nerve gas, and loses 1 Skill for good.",
    "lead_bar": "In the wax {name} finds a lead bar. It turns anything chewable into a ration.",
    "declines": "{name} does not test Luck, and so fails at no cost in Luck.",
    "hopeless": HOPELESS,
    "mind_panic": "Panic comes first. If {name} masters it, give the command again.",
    "learns": "{name} learns **{detail}** at rank 1.",
    "knows_all": "{name} knows every spell already.",
    "loses_teeth": "Teeth lost by {name}: {detail}.",
    "laughs_last": "The duration die is a 6. {name} laughs last.",
    "window": "{name} leaves by a window, {detail} metres up.",
    "wall": "{name} runs at the wall, and will again each turn.",
    "huddles": "{name} has nothing left to shed, and huddles.",
    "shatters": "{name}'s weapon shatters.",
    "morale": "GM: check morale for {name}.",
    "needs_hp": "HP is not rolled. Set {name}'s with `/combatant edit stamina:`.",
    "now_hp": "Stamina is now HP. If yours was rolled, set it with `/combatant edit stamina:`.",
    "horror_off": "The call for Sanity tests is withdrawn.",
    "only_5e": "This takes effect in the 5e game: `/encounter start game:5e`.",
    "only_tokens": "This takes effect with the `bag` and `list` methods.",
    "no_stack": "Features do not stack: there is still one extra token.",
    "forgotten": "Your user id is gone from this table, its log and its undo history. "
    "Your characters stay, with their names, for the GM to run or remove.",
    "auction_off": "The auction is off. Nobody pays.",
    "bid_cut": "{name}'s bid was cut to what they can now bear.",
}


@shows(Narrated)
def _narrated(event: Narrated, at: Setting) -> Card:
    return line(BEATS[event.beat].format(name=bold(event.name), detail=escape(str(event.detail))))
