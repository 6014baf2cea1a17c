"""Getting better."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, suggest_list
from engine.rules import advancement
from engine.views import suggestions


class Advancement(PlayCog):
    @app_commands.command(description="After a rest, try to raise up to three ticked skills")
    @describe(skills="Such as: Climb, Sneak. You are asked unless given", character=CHARACTER)
    @suggest(character=suggestions.mine)
    @suggest_list(skills=suggestions.ticked)
    async def advance(
        self, interaction: Interaction, skills: str | None = None, character: str | None = None
    ) -> None:
        await self.play.change(interaction, advancement.advance, skills, character)

    @app_commands.command(description="GM: let weeks pass while someone trains a skill")
    @describe(skill="One to raise, or a new one", character="Who trains. Several may together")
    @suggest(skill=suggestions.skills)
    @suggest_list(character=suggestions.allies)
    async def train(
        self, interaction: Interaction, skill: str, character: str | None = None
    ) -> None:
        await self.play.change(interaction, advancement.train, skill, character)
