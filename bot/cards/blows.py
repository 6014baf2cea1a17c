"""A blow and the harm that it did, as one headline over one line of dice."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from bot.cards.attack import exchange_card
from bot.cards.checks import save_line
from bot.cards.fifth_edition import attack_card
from bot.cards.render import Backdrop, render
from bot.cards.spells import cast_card
from bot.layout import text
from bot.layout.card import Card
from engine.events.attack import Attacked, Strayed
from engine.events.base import Event
from engine.events.fifth_edition import AttackRolled, SaveRolled
from engine.events.health import Damaged, Paid, Struck
from engine.events.rolls import Tested
from engine.events.spells import Cast

_Teller = Callable[[Any, Struck | None, Damaged | None, Backdrop], Card]
# Each kind of blow, how it is told, and whom its damage can be to.
_BLOWS: dict[type[Event], tuple[_Teller, Callable[[Any], Sequence[str]]]] = {
    Attacked: (
        exchange_card,
        lambda e: {"wins": [e.defender.name], "loses": [e.attacker.name]}.get(e.outcome, ()),
    ),
    AttackRolled: (attack_card, lambda e: [e.defender] if e.blow in ("hit", "critical") else ()),
    SaveRolled: (save_line, lambda e: [e.name]),
    Cast: (cast_card, lambda e: e.targets if e.passed and not e.targets[1:] else ()),
}


def rendered(events: Sequence[Event], at: Backdrop) -> Iterator[tuple[Event, Card]]:
    folded: set[int] = set()
    for index, event in enumerate(events):
        following = events[index + 1 : index + 2]
        if index in folded or (isinstance(event, Paid) and _is_cast(following, event)):
            continue
        if type(event) in _BLOWS:
            yield event, _blow(events, index, folded, at)
        else:
            yield event, render(event, at)


def _is_cast(following: Sequence[Event], paid: Event) -> bool:
    return any(isinstance(each, Cast) and each.audience is paid.audience for each in following)


def _blow(events: Sequence[Event], index: int, folded: set[int], at: Backdrop) -> Card:
    blow = events[index]
    tell, victims_of = _BLOWS[type(blow)]
    victims, struck, wound = victims_of(blow), None, None
    for later, event in enumerate(events[index + 1 : index + 5], index + 1):
        if isinstance(event, Strayed) and victims:
            victims = [event.name]
        elif isinstance(event, Struck) and event.name in victims and struck is None:
            struck = event
        elif isinstance(event, Damaged) and event.name in victims:
            wound = event if event.audience is blow.audience else None
            folded.update([later, later - 1] if wound and struck else [later] if wound else [])
            break
        elif not isinstance(event, Tested):
            break
    card = tell(blow, struck if wound else None, wound, at)
    paid = events[index - 1] if index else None
    paid = paid if isinstance(paid, Paid) and _is_cast([blow], paid) else None
    if paid:
        card.lines[0] += f" · paid {paid.amount}: {text.health(paid.health, at.game)}"
    for part in filter(None, (paid, wound)):
        rest = render(part, at)
        card.notes += rest.notes
        card.buttons += rest.buttons
    return card
