import gc

import discord


async def test_an_answered_interaction_is_in_no_cycle(party):
    seen = []

    async def on_interaction(interaction):
        seen.append(interaction)

    party.env.bot.add_listener(on_interaction)
    assert (await party.ada("roll", dice="d6")).public
    held = gc.get_referents(*seen)
    assert held and not any(isinstance(each, discord.InteractionResponse) for each in held)
