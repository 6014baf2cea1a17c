"""Slash commands and buttons. Each declares its options and makes one call to `Play`."""

from bot.cogs.advancement import Advancement
from bot.cogs.attack import Attacks
from bot.cogs.auction import Auctions
from bot.cogs.base import PlayCog
from bot.cogs.box import TheBox
from bot.cogs.buttons import Buttons
from bot.cogs.characters import Characters
from bot.cogs.conditions import Conditions
from bot.cogs.declare import Declarations
from bot.cogs.downtime import Downtime
from bot.cogs.encounter import Encounters
from bot.cogs.features import Features
from bot.cogs.forecast import Forecasting
from bot.cogs.gear import Inventory
from bot.cogs.health import Wounds
from bot.cogs.help import Help
from bot.cogs.library import Library
from bot.cogs.log import Log
from bot.cogs.lookup import Lookup
from bot.cogs.luck import Luck
from bot.cogs.madness import Madness
from bot.cogs.money import Money
from bot.cogs.odds import Chances
from bot.cogs.post import ByPost
from bot.cogs.rolls import Rolls
from bot.cogs.roster import Combatants
from bot.cogs.sanity import Sanity
from bot.cogs.screen import Screen
from bot.cogs.skill import Skills
from bot.cogs.spells import Spells
from bot.cogs.status import Overview
from bot.cogs.tables import Tables
from bot.cogs.turns import Turns

COGS: tuple[type[PlayCog], ...] = (
    Advancement,
    Attacks,
    Auctions,
    TheBox,
    Buttons,
    ByPost,
    Characters,
    Conditions,
    Declarations,
    Downtime,
    Encounters,
    Features,
    Forecasting,
    Inventory,
    Wounds,
    Help,
    Library,
    Log,
    Lookup,
    Luck,
    Madness,
    Money,
    Chances,
    Rolls,
    Combatants,
    Sanity,
    Screen,
    Skills,
    Spells,
    Overview,
    Tables,
    Turns,
)
