"""How a waiting Luck test is put to its player."""

from bot.layout.text import aside, bold, dotted, escape
from engine.content.stakes import LuckReason
from engine.events.luck import Prompt
from engine.state.facets import SecretTest

_ASKS: dict[LuckReason, str] = {
    "panic": "🍀 {names}: test your Luck or flee{about}.",
    "shake_off": "🍀 {names}: test your Luck to shake it off{about}.",
    "spasm": "🍀 {names}: test your Luck against a spasm{about}.",
    "fire": "🍀 {names}: test your Luck or burn something that matters{about}.",
    "unseen": "🍀 {names}: test your Luck to keep your sight{about}.",
    "head": "🍀 {names}: test your Luck. Declining counts as failing{about}.",
    "gas": "🍀 {names}: nerve gas! Test your Luck or lose 1 Skill for good{about}.",
    "called": "🍀 {names}: test your Luck{about}.",
    "resist": "🍀 {names}: test your Luck to resist{about}.",
    "again": "🍀 {names}: test your Luck or suffer it again{about}.",
    "struggle": "🍀 {names}: test your Luck to end it{about}.",
    "hazard": "🍀 {names}: test your Luck to end it, or take d6{about}.",
    "burst": "🍀 {names}: test your Luck or it bursts{about}.",
    "death": "🍀 {names}: you are at death's door. Test your Luck to live{about}.",
}
HOPELESS = "Passing has become impossible. The GM can stop this with `/condition end`."


def asked(prompt: Prompt) -> str:
    said = asked_of(bold(prompt.who.name), prompt)
    return f"{said} {HOPELESS}" if prompt.hopeless and prompt.reason == "shake_off" else said


def asked_of(names: str, prompt: Prompt) -> str:
    """`names` is Markdown already."""
    about = aside(prompt.about and escape(prompt.about))
    return _ASKS[prompt.reason].format(names=names, about=about)


def secret_test(test: SecretTest) -> str:
    outcome = "passed" if test.passed else "failed"
    return dotted(f"{escape(test.about)}: {outcome}", f"lost {test.loss}", test.madness)
