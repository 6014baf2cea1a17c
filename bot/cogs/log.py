"""The journal: the log and the notes."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest
from bot.flows.log import search_log, send_campaign, show_log
from bot.flows.notes import keep_note
from engine import limits
from engine.views import suggestions


class Log(PlayCog):
    @app_commands.command(description="A private recap from your last action, a search, or a file")
    @describe(
        find="Words to look for in the notes and the log",
        file="Get the campaign so far as a Markdown file",
    )
    async def log(
        self, interaction: Interaction, find: str | None = None, file: bool = False
    ) -> None:
        if file:
            await send_campaign(self.play, interaction, find)
        elif find is not None:
            await search_log(self.play, interaction, find)
        else:
            await show_log(self.play, interaction)

    @app_commands.command(description="Keep a note: a clue, a name, a debt. /log finds it again")
    @describe(
        text=f"Up to {limits.NOTE} characters",
        about="Show it on their sheet",
        secret="For you and the GM alone",
    )
    @suggest(about=suggestions.anyone)
    async def note(
        self, interaction: Interaction, text: str, about: str | None = None, secret: bool = False
    ) -> None:
        await keep_note(self.play, interaction, text, about, secret)
