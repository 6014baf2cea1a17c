"""Slash commands and buttons. Each declares its options and makes one call to `Play`."""

from bot.cogs.auctions import Auctions
from bot.cogs.base import PlayCog
from bot.cogs.buttons import Buttons
from bot.cogs.characters import Characters
from bot.cogs.combatants import Combatants
from bot.cogs.encounters import Encounters
from bot.cogs.horrors import Horrors
from bot.cogs.inventory import Inventory
from bot.cogs.overview import Overview
from bot.cogs.rolls import Rolls
from bot.cogs.tables import Tables

COGS: tuple[type[PlayCog], ...] = (
    Auctions,
    Buttons,
    Characters,
    Combatants,
    Encounters,
    Horrors,
    Inventory,
    Overview,
    Rolls,
    Tables,
)
