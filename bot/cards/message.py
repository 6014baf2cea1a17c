"""Turning a card into a message that Discord will accept. Every limit is kept here."""

import io
from typing import Any

import discord
from discord import ui

from bot.buttons.luck import for_prompts
from bot.layout.card import OPTIONS, Button, Card, Form, Menu

NOTHING_TO_SHOW = "Done. There is nothing new to show."
CONTENT = 2000
TITLE = 256
DESCRIPTION = 4096
EMBEDS = 6000  # all of a message's together
STORY = 4000
ROWS = 5
ROW_WIDTH = 5
MENUS = 3
OPTION_TEXT = 100
LABEL = 80
PLACEHOLDER = 150
FORM_TITLE = 45
PINGS = 50
LINES = 70  # more than this is not read on a phone


def size(text: str) -> int:
    """Discord may count an emoji as two."""
    return len(text.encode("utf-16-le")) // 2


def shorten(text: str, limit: int) -> str:
    """For labels, which are plain text."""
    if 2 * len(text) <= limit or size(text) <= limit:
        return text
    while size(text) >= limit:
        text = text[: min(len(text), limit) - 1]
    return text + "…"


def fit(lines: list[str], room: int) -> list[str]:
    """Leave out whole lines from the middle until the rest fit."""
    if len(lines) <= LINES and sum(size(text) + 1 for text in lines) <= room:
        return lines
    room -= 40
    head: list[str] = []
    tail: list[str] = []
    while len(head) + len(tail) < min(LINES - 1, len(lines)):
        from_head = len(head) <= 3 * len(tail)
        text = lines[len(head)] if from_head else lines[-1 - len(tail)]
        if (room := room - size(text) - 1) < 0:
            break
        (head if from_head else tail).append(text)
    return [*head, f"*… {len(lines) - len(head) - len(tail)} more lines …*", *reversed(tail)]


def arguments(card: Card) -> dict[str, Any]:
    """Keyword arguments for any of discord.py's ways to send."""
    called = card.content or " ".join(f"<@{user}>" for user in _pings(card))
    content = "\n".join([*fit(card.said, CONTENT - size(called)), called]).strip()
    result: dict[str, Any] = {
        "content": content or None,
        "embeds": _embeds(card) if _has_words(card) or card.upload or not content else [],
        "allowed_mentions": mentions(card),
    }
    if (controls := view(card)) is not None:
        result["view"] = controls
    if upload := card.upload:
        data = io.BytesIO(upload.data)
        result["file"] = discord.File(data, upload.name, description=upload.description)
        if upload.name.endswith(".png"):
            result["embeds"][0].set_image(url=f"attachment://{upload.name}")
    return result


def mentions(card: Card) -> discord.AllowedMentions:
    users = [discord.Object(user) for user in _pings(card)]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)


def _pings(card: Card) -> list[int]:
    return list(dict.fromkeys(card.pings))[:PINGS]


def _embeds(card: Card) -> list[discord.Embed]:
    if not card.story:
        return [embed(card)]
    story = "\n".join(fit(card.story, STORY))
    room = min(EMBEDS - size(story) - TITLE - size(card.footer), DESCRIPTION)
    return [discord.Embed(description=story), embed(card, room)]


def _has_words(card: Card) -> bool:
    return any(text.strip() for text in (card.title, *card.lines, *card.notes))


def embed(card: Card, room: int = DESCRIPTION) -> discord.Embed:
    """It is never empty, since Discord rejects that."""
    if not _has_words(card):
        return discord.Embed(description=NOTHING_TO_SHOW, colour=card.colour)
    title, lines = card.title, card.lines
    if size(title) > TITLE:
        title, lines = "", [f"**{title}**", *lines]
    # What happened and how things stand each get at least half, if they need it.
    wanted = sum(size(text) + 1 for text in lines)
    notes = fit(card.notes, room - min(wanted, room // 2) - 2)
    lines = fit(lines, room - sum(size(text) + 1 for text in notes) - 2)
    description = "\n\n".join(part for part in ("\n".join(lines), "\n".join(notes)) if part)
    result = discord.Embed(title=title or None, description=description or None, colour=card.colour)
    return result.set_footer(text=card.footer) if card.footer else result


def view(card: Card, edition: int = 0) -> ui.View | None:
    """Controls that do not fit are left off. Later cards show them, once others are answered.

    Each `edition` of a card has new menus, since an old one will not send the same choice twice.
    """
    menus = list({menu.id: menu for menu in card.menus if menu.options}.values())[:MENUS]
    unique = {button.id: button for button in (*for_prompts(card.prompts), *card.buttons)}
    buttons = list(unique.values())[: (ROWS - len(menus)) * ROW_WIDTH]
    rows = [[_select(menu, edition)] for menu in menus] + [
        [_button(button) for button in buttons[start : start + ROW_WIDTH]]
        for start in range(0, len(buttons), ROW_WIDTH)
    ]
    return _Rows(rows) if rows else None


class _Rows(ui.View):
    """Controls as Discord's own JSON. Presses are routed by custom_id, so no objects are needed."""

    def __init__(self, rows: list[list[dict[str, Any]]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # a stopped view is sent but not kept in memory

    def to_components(self) -> list[dict[str, Any]]:
        row_type = discord.ComponentType.action_row.value
        return [{"type": row_type, "components": row} for row in self._rows]


def modal(form: Form) -> ui.Modal:
    result = ui.Modal(title=shorten(form.title, FORM_TITLE), custom_id=form.id)
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text",
        placeholder=form.placeholder,
        default=form.filled,
        max_length=form.max_length,
        style=discord.TextStyle.paragraph if form.paragraph else discord.TextStyle.short,
    )
    result.add_item(ui.Label(text=form.label, component=box))
    result.stop()
    return result


def _button(button: Button) -> dict[str, Any]:
    return {
        "type": discord.ComponentType.button.value,
        "style": discord.ButtonStyle[button.style].value,
        "label": shorten(button.label, LABEL),
        "custom_id": button.id,
    }


def _select(menu: Menu, edition: int) -> dict[str, Any]:
    options = [
        {"label": shorten(option.label, OPTION_TEXT), "value": str(option.value)}
        | ({"description": shorten(option.description, OPTION_TEXT)} if option.description else {})
        for option in menu.options[:OPTIONS]
    ]
    return {
        "type": discord.ComponentType.select.value,
        "custom_id": f"{menu.id}#{edition}" if edition else menu.id,
        "placeholder": shorten(menu.placeholder, PLACEHOLDER),
        "options": options,
    } | ({"max_values": min(menu.most, len(options))} if menu.most > 1 else {})
