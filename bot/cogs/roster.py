"""The GM's roster."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest, suggest_list, user_id
from engine.rules import bestiary, edit, roster, stats
from engine.views import suggestions

_HIDDEN = "Keep it from the players until you reveal it"
_AC = "5e: Armour Class"
_ATTACKS = "5e: such as Longsword +5: 1d8+3. Or: none"
_NAME_OR_GROUP = "A combatant, a group or a list"


class Combatants(PlayCog):
    combatant = app_commands.Group(name="combatant", description="Who is at the table")

    @combatant.command(description="GM: add enemies, henchmen or bystanders")
    @describe(
        name="Such as Goblin",
        kind="An enemy unless given. A neutral is a bystander on neither side",
        count="Several make a numbered group",
        initiative="Unless given, 2 for an enemy, 1 for a henchman and 0 (no turns) for a neutral",
        stamina="Or HP. Without it, damage is only tallied",
        skill="5 unless given",
        armour="0 to 4",
        weapon="Unarmed unless given",
        load="An enemy's filled slots, 5 unless given",
        owner="The player who runs a henchman",
        stamina_dice="Such as 2d8+6, rolled for each",
        ac=_AC,
        attacks=_ATTACKS,
        hidden=_HIDDEN,
    )
    @suggest(weapon=suggestions.weapons)
    async def add(
        self,
        interaction: Interaction,
        name: str,
        kind: Literal["enemy", "henchman", "neutral"] = "enemy",
        count: int | None = None,
        initiative: int | None = None,
        stamina: int | None = None,
        skill: int | None = None,
        armour: int | None = None,
        weapon: str | None = None,
        load: int | None = None,
        owner: discord.User | None = None,
        hidden: bool = False,
        stamina_dice: str | None = None,
        ac: int | None = None,
        attacks: str | None = None,
    ) -> None:
        numbers = (initiative, stamina, skill, armour, weapon, load)
        await self.play.change(
            interaction,
            roster.add,
            name,
            kind,
            count,
            *numbers,
            user_id(owner),
            hidden,
            stamina_dice,
            ac,
            attacks,
        )

    @combatant.command(description="GM: add monsters from the bestiary or your library")
    @describe(
        monster="Such as Goblin",
        count="Several make a numbered group",
        name="What the players know it as",
        hidden=_HIDDEN,
        mob="Make them one combatant",
        weapon="In place of its usual one",
    )
    @suggest(monster=suggestions.monsters, weapon=suggestions.weapons)
    async def summon(
        self,
        interaction: Interaction,
        monster: str,
        count: int | None = None,
        name: str | None = None,
        hidden: bool = False,
        mob: bool = False,
        weapon: str | None = None,
    ) -> None:
        await self.play.change(
            interaction, bestiary.summon, monster, count, name, hidden, mob, weapon
        )

    @combatant.command(description="GM: add many monsters as one combatant")
    @describe(
        name="Such as Hyenas",
        count="How many monsters",
        stamina="One monster's Stamina or HP",
        extra_tokens="1 (unless given) or 2",
        morale="Give it full HP and a morale check at half, in place of half HP",
        hidden=_HIDDEN,
    )
    async def mob(
        self,
        interaction: Interaction,
        name: str,
        count: int,
        stamina: int,
        extra_tokens: int | None = None,
        morale: bool = False,
        hidden: bool = False,
    ) -> None:
        await self.play.change(
            interaction, roster.mob, name, count, stamina, extra_tokens, morale, hidden
        )

    @combatant.command(description="GM: add a Beast Master's companion")
    @describe(
        name="Such as Wolf",
        ranger="The character it belongs to",
        acts="On the ranger's first token (unless given), or on one of its own",
        stamina="Its HP",
    )
    @suggest(ranger=suggestions.characters)
    async def companion(
        self,
        interaction: Interaction,
        name: str,
        ranger: str,
        acts: Literal["with_ranger", "own_token"] = "with_ranger",
        stamina: int | None = None,
    ) -> None:
        await self.play.change(interaction, roster.companion, name, ranger, acts, stamina)

    @combatant.command(description="Change a combatant's stats. Players may edit their own")
    @describe(
        name=_NAME_OR_GROUP,
        rename="A new name",
        stamina="Current Stamina or HP. A value above the maximum raises it",
        max_stamina="Maximum Stamina or HP",
        luck="Current Luck",
        max_luck="Maximum Luck",
        sanity="Current Sanity",
        max_sanity="Maximum Sanity",
        skill="Base Skill",
        skills="Such as: Sword Fighting 2, Climb 1. Rank 0 removes one",
        initiative="GM: how many tokens",
        armour="0 to 4",
        shield="A shield adds 1 to armour",
        weapon="The weapon in hand",
        slots="GM: how many slots before being Encumbered",
        load="GM: an enemy's filled slots",
        owner="The player who runs them",
        away="Sit out, or come back",
        hidden="GM: hide from the players, or reveal",
        dead="Mark as fallen. Only the GM can raise the dead",
        deputy="Another player who may act for them. Name their own player to end it",
        ac=_AC,
        attacks=_ATTACKS,
    )
    @suggest(name=suggestions.mine_or_groups, weapon=suggestions.weapons)
    async def edit(
        self,
        interaction: Interaction,
        name: str,
        rename: str | None = None,
        stamina: int | None = None,
        max_stamina: int | None = None,
        luck: int | None = None,
        max_luck: int | None = None,
        sanity: int | None = None,
        max_sanity: int | None = None,
        skill: int | None = None,
        skills: str | None = None,
        initiative: int | None = None,
        armour: int | None = None,
        shield: bool | None = None,
        weapon: str | None = None,
        slots: int | None = None,
        load: int | None = None,
        owner: discord.User | None = None,
        away: bool | None = None,
        hidden: bool | None = None,
        dead: bool | None = None,
        ac: int | None = None,
        attacks: str | None = None,
        deputy: discord.User | None = None,
    ) -> None:
        edits = edit.Edits(
            rename=rename,
            stamina=stamina,
            max_stamina=max_stamina,
            luck=luck,
            max_luck=max_luck,
            sanity=sanity,
            max_sanity=max_sanity,
            skill=skill,
            skills=skills,
            initiative=initiative,
            armour=armour,
            shield=shield,
            weapon=weapon,
            slots=slots,
            load=load,
            owner=user_id(owner),
            away=away,
            hidden=hidden,
            dead=dead,
            ac=ac,
            attacks=attacks,
            deputy=user_id(deputy),
        )
        await self.play.change(interaction, edit.edit, name, edits)

    @combatant.command(description="5e: type or correct a sheet. A list adds, and none clears it")
    @describe(
        name=_NAME_OR_GROUP,
        abilities="Such as: 16 14 15 8 12 10. Or: dex 14",
        level="For Hit Dice and cantrips",
        saves="Whole bonuses, such as: dex +5, wis +2",
        skills="Whole bonuses, such as: Stealth +7",
        resist="Such as: fire, nonmagical. To take one away: no fire",
        immune="Damage types and conditions, such as: poison, charmed",
        vulnerable="Such as: radiant",
        spells="Such as: Fire Bolt, Shield. To take one away: no Shield",
        slots="From the 1st level up, such as: 4 3 2",
        spell_dc="Their spell save DC",
        spell_attack="Their spell attack bonus",
        attacks_per_turn="2 with Extra Attack",
    )
    @suggest(name=suggestions.mine_or_groups)
    @suggest_list(spells=suggestions.every_spell)
    async def stats(
        self,
        interaction: Interaction,
        name: str,
        abilities: str | None = None,
        level: int | None = None,
        saves: str | None = None,
        skills: str | None = None,
        resist: str | None = None,
        immune: str | None = None,
        vulnerable: str | None = None,
        spells: str | None = None,
        slots: str | None = None,
        spell_dc: int | None = None,
        spell_attack: int | None = None,
        attacks_per_turn: int | None = None,
    ) -> None:
        typed = stats.Typed(
            abilities, level, saves, skills, resist, immune, vulnerable,
            spells, slots, spell_dc, spell_attack, attacks_per_turn,
        )  # fmt: skip
        await self.play.change(interaction, stats.set_stats, name, typed)

    @combatant.command(description="Take someone off the table. Players may remove their own")
    @describe(name=_NAME_OR_GROUP)
    @suggest_list(name=suggestions.mine_or_groups)
    async def remove(self, interaction: Interaction, name: str) -> None:
        await self.play.change(interaction, roster.remove, name)

    @combatant.command(
        description="GM: bring someone hidden into play, or show a secret test's result"
    )
    @describe(name=_NAME_OR_GROUP)
    @suggest_list(name=suggestions.hidden)
    async def reveal(self, interaction: Interaction, name: str) -> None:
        await self.play.change(interaction, roster.reveal, name)
