"""One card for a run of turns: what happened and, last, whose turn it is now."""

from bot.buttons.bestiary import fell
from bot.buttons.luck import for_prompts
from bot.cards import turns
from bot.cards.render import Backdrop, render
from bot.layout.card import Card
from engine.events.base import Event
from engine.events.conditions import Afflicted
from engine.events.declare import Declared
from engine.events.health import Died, StillDying, shape
from engine.events.post import Timed
from engine.events.sanity import HorrorCalled
from engine.events.spells import FalloutLeft
from engine.events.turns import Now
from engine.state.table import Table

# What these ask or offer still stands when the run is over. The rest of what does is in `Now`.
_LASTING = (Afflicted, Died, FalloutLeft, HorrorCalled, Timed)
_DYING_SHOWN = 3


def run_card(told: list[tuple[Event, Card]], table: Table, at: Backdrop, *, needs_gm: bool) -> Card:
    moment, usual = next((event.moment, part) for event, part in told if isinstance(event, Now))
    card = turns.after_a_run(moment, usual)
    asked = {prompt.id for prompt in moment.prompts}
    waiting = {test.id for test in table.luck_tests} - asked
    fellings = {fell.id(who.id) for who in table.combatants if who.standing}
    for event, part in told:
        if part.prompts and all(prompt.id in asked for prompt in part.prompts):
            continue  # the card below asks for these
        if not isinstance(event, Now | Declared):  # the order lists the declarations
            card.said += part.said
            if part.title:
                card.story += ["", f"**{part.title}**"] if card.story else [f"**{part.title}**"]
            card.story += part.lines
            card.buttons += for_prompts(prompt for prompt in part.prompts if prompt.id in waiting)
            card.buttons += [button for button in part.buttons if button.id in fellings]
        if isinstance(event, _LASTING):
            card.notes += part.notes
            card.pings += part.pings
            card.buttons += part.buttons
            card.menus[:0] = part.menus
    dying = [who for who in table.combatants if who.present and shape(table, who) == "dying"]
    for who in dying[:_DYING_SHOWN]:  # on every card, since the next tap may end the round
        warning = render(StillDying(who.name, who.id), at)
        card.notes += warning.notes
        card.buttons += warning.buttons
    if needs_gm:
        card.pings = list(at.gms)
    return card
