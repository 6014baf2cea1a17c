"""Getting better."""

from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Card
from bot.layout.text import bold
from engine.events.advancement import HIGHEST_THROW, Advanced, Ticked, TicksWiped


@shows(Advanced)
def _advanced(event: Advanced, at: Backdrop) -> Card:
    thrown = ", then ".join(
        f"{first} + {second} = {first + second}" for first, second in event.throws
    )
    if event.new:
        needed = f"{thrown}, needing {event.total} or under."
    elif event.total < HIGHEST_THROW:
        needed = f"{thrown}, needing over {event.total}."
    else:
        needed = f"{thrown}, needing two 12s running."
    result = f"✅ now rank **{event.rank}**." if event.gained else "❌ no change."
    said = f"{text.named(event.who)}, {bold(event.skill)}: {needed} {result}"
    return Card(lines=[said], colour=text.colour_of(event.who))


says(Ticked, "✔️ {name} ticks {detail}.")
says(TicksWiped, "{name} forgets this session's ticks.")
