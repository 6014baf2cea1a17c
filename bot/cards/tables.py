"""The table's own affairs."""

from bot.buttons.tables import presets_menu
from bot.cards import status
from bot.cards.render import Backdrop, says, shows
from bot.layout.card import Card, Menu, line, remark
from bot.layout.text import listed
from engine.events.tables import (
    Forgotten,
    GmChanged,
    Replaced,
    SecretUndone,
    SettingsShown,
    StaminaIsHp,
)


@shows(GmChanged)
def _gm_changed(event: GmChanged, at: Backdrop) -> Card:
    if event.change == "claimed":
        said = f"<@{event.user}> is now the GM here. `/table gm` shares or hands over the job."
        return Card(said=[said], menus=[_presets(at)])
    if event.change == "appointed":
        return remark(f"<@{event.user}> is now a GM here.")
    return remark(f"<@{event.user}> is no longer a GM here.")


@shows(SettingsShown)
def _settings(event: SettingsShown, at: Backdrop) -> Card:
    changed = [
        f"`{name}` is now **{value}**." for name, value in event.settings if name in event.changed
    ]
    notes = (
        [] if changed or event.preset else [f"`{name}`: {value}" for name, value in event.settings]
    )
    if "enemy_tokens" in event.changed and at.fighting:
        notes.append("A round in progress keeps its enemy tokens as they are.")
    return Card(
        f"⚙️ {event.preset}" if event.preset else "Table settings",
        changed,
        notes,
        content="GMs: " + ", ".join(f"<@{gm}>" for gm in event.gms),
        menus=[_presets(at)],
    )


@shows(Replaced)
def _replaced(event: Replaced, at: Backdrop) -> Card:
    if event.how == "reset":
        return Card("The table is cleared", notes=["The GMs stay. `/undo` brings the game back."])
    card = status.situation(event.status, at)
    card.notes = [*([f"**{card.title}**"] if card.title else []), *card.notes]
    if event.how == "import":
        card.title = "The table is imported"
        card.lines = [f"Here: {listed([s.who.name for s in event.status.sheets], 12) or 'nobody'}."]
    else:
        card.title = "↩️ The last change is undone"
        card.lines = [f"Taken back: {event.undone}"] if event.undone else []
    return card


says(
    Forgotten,
    "Your user id is gone from this table, its log and its undo history, and so are your notes. "
    "Your characters stay, with their names, for the GM to run or remove.",
)
says(StaminaIsHp, "Stamina is now HP. If yours was rolled, set it with `/combatant edit stamina:`.")


def _presets(at: Backdrop) -> Menu:
    by_post = bool(at.settings.nudge or at.settings.deadline)
    return presets_menu(by_post=by_post, fighting=at.game if at.fighting else None)


@shows(SecretUndone)
def _secret_undone(event: SecretUndone, at: Backdrop) -> Card:
    return line(f"Taken back in secret: {event.undone}")
