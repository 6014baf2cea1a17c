"""How a waiting Luck test is put to its player."""

from bot.layout.text import aside, bold, escape
from engine.content.stakes import LuckReason
from engine.events.luck import Prompt

_STAKES: dict[LuckReason, str] = {
    "panic": "test your Luck or flee",
    "shake_off": "test your Luck to shake it off",
    "spasm": "test your Luck against a spasm",
    "fire": "test your Luck or burn something that matters",
    "unseen": "test your Luck to keep your sight",
    "head": "test your Luck. Declining counts as failing",
    "gas": "nerve gas! Test your Luck or lose 1 Skill for good",
    "called": "test your Luck",
    "resist": "test your Luck to resist",
    "again": "test your Luck or suffer it again",
    "struggle": "test your Luck to end it",
    "hazard": "test your Luck to end it, or take d6",
    "burst": "test your Luck or it bursts",
    "death": "you are at death's door. Test your Luck to live",
}
HOPELESS = "Passing has become impossible. The GM can stop this with `/condition end`."


def asked(prompt: Prompt) -> str:
    hopeless = f" {HOPELESS}" if prompt.hopeless and prompt.reason == "shake_off" else ""
    return f"🍀 {bold(prompt.who.name)}: {stakes(prompt)}.{hopeless}"


def stakes(prompt: Prompt) -> str:
    return _STAKES[prompt.reason] + aside(prompt.about and escape(prompt.about))
