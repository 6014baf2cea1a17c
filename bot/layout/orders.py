"""A tactic in words."""

from bot.layout.text import escape
from engine.state.orders import TacticName, When

TACTICS: dict[TacticName, str] = {
    "attack": "Keeps to one foe",
    "weakest": "Attacks whoever looks most hurt",
    "guard": "Attacks whoever last attacked a friend",
    "support": "Helps anyone dying or badly hurt, or else attacks",
    "hold": "Does nothing",
    "manual": "Always waits for a person",
}
_AIMED: dict[TacticName, str] = {
    "attack": "Attacks {target}",
    "guard": "Attacks whoever last attacked {target}",
    "support": "Helps anyone dying or badly hurt, or else attacks {target}",
}
_WHEN: dict[When | None, str] = {
    "deadline": " It is played when a deadline passes.",
    "always": " It is played as soon as the turn comes.",
}
_SPENDING: dict[bool | None, str] = {
    True: " It may spend Luck, Stamina, slots and provisions.",
    False: " It spends nothing.",
}


def tactic_in_words(
    name: TacticName, target: str | None, when: When | None, spend: bool | None
) -> str:
    does = (
        _AIMED[name].format(target=escape(target)) if target and name in _AIMED else TACTICS[name]
    )
    if name == "manual":
        return f"{does}."
    return f"{does}.{_WHEN.get(when, '')}{_SPENDING.get(spend, '')}"
