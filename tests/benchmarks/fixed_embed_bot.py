"""The least that a discord.py bot can do for /draw."""

import os

import discord

client = discord.Client(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def draw(interaction: discord.Interaction):
    await interaction.response.send_message(embed=discord.Embed(title="Ada's turn"))


client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
