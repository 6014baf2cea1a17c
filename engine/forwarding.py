"""The one table that keeps released import paths and names working.

A module that moved whole maps to its new path. Any other maps each new home to the names that
went there, with `old=new` for one that was renamed and `*` for all the rest. Nothing in Tokenbag
itself imports this way.
"""

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

FORWARDS: dict[str, str | dict[str, str]] = {
    "bot.buttons.action": {"bot.buttons.action": "Desk=Flows errand=runs_flow"},
    "bot.buttons.attack": {
        "bot.buttons.acts": "change_weapon=name_weapon",
        "bot.buttons.posted": "targets strike choose_style strike_in_style draw_weapon",
    },
    "bot.buttons.fifth_edition": {
        "bot.buttons.posted": "attack_panel roll_d20 change_attack change_edge"
    },
    "bot.buttons.spells": {
        "bot.buttons.posted": "with_a_core cast_spell",
        "bot.buttons.spells": "choose_targets=pick_spell",
    },
    "bot.cards.beats": {"bot.layout.luck": "HOPELESS", "bot.retired": "BEATS"},
    "bot.cards.card": {
        "bot.buttons.action": "PREFIX",
        "bot.layout.card": "*",
        "bot.retired": "Action custom_id",
    },
    "bot.cards.choices": {
        "bot.buttons.auction": "bids",
        "bot.buttons.box": "openers",
        "bot.buttons.characters": "NEW_CHARACTER",
        "bot.buttons.declare": "declaration",
        "bot.buttons.gear": "new_items",
        "bot.buttons.posted": "targets",
        "bot.buttons.turns": "who_acts=more_enemies",
    },
    "bot.cards.controls": {
        "bot.buttons.auction": "for_contest",
        "bot.buttons.box": "offer_to_spring",
        "bot.buttons.madness": "WALL WINDOW_HEIGHTS flights",
        "bot.buttons.menus": "people paged",
        "bot.buttons.sanity": "for_call",
        "bot.buttons.turns": "draw for_moment who_acts",
    },
    "bot.cards.groups": "bot.layout.groups",
    "bot.cards.loads": {
        "bot.buttons.auction": "bid_effect",
        "bot.cards.auction": "matchup awaiting",
    },
    "bot.cards.message": {"bot.layout.card": "OPTIONS"},
    "bot.cards.minds": {
        "bot.buttons.sanity": "source_menu",
        "bot.cards.sanity": "CLOSED roll_call",
    },
    "bot.cards.order": "bot.layout.order",
    "bot.cards.recap": "bot.cards.log",
    "bot.cards.render": {"bot.cards.render": "Setting=Backdrop"},
    "bot.cards.screen": {"bot.buttons.screen": "screen_card", "bot.layout.screen": "*"},
    "bot.cards.sheet": {"bot.buttons.sheet": "sheet_card", "bot.layout.sheet": "*"},
    "bot.cards.status": {"bot.buttons.screen": "screen_card", "bot.layout.screen": "secrets"},
    "bot.cards.text": "bot.layout.text",
    "bot.cards.trials": "bot.cards.luck",
    "bot.cogs.auctions": "bot.cogs.auction",
    "bot.cogs.combatants": "bot.cogs.roster",
    "bot.cogs.encounters": "bot.cogs.encounter",
    "bot.cogs.horrors": {"bot.cogs.sanity": "Horrors=Sanity"},
    "bot.cogs.inventory": "bot.cogs.gear",
    "bot.cogs.overview": "bot.cogs.status",
    "bot.demo": "bot.hosting.demo",
    "bot.doctor": "bot.hosting.doctor",
    "bot.errands": {
        "bot.flows.log": "show_log",
        "bot.flows.status": "pin_board",
        "bot.flows.tables": "Interaction import_table link unlink",
    },
    "bot.health": "bot.hosting.health",
    "bot.housekeeping": "bot.hosting.housekeeping",
    "bot.live": {"bot.cards.sanity": "HORROR roll_call_card"},
    "bot.logs": "bot.hosting.logs",
    "bot.play": {"bot.requests": "place_of"},
    "bot.service": "bot.hosting.service",
    "bot.storage.erasure": {"bot.retired": "erase"},
    "bot.storage.records": {"bot.storage.records": "Damaged=DamagedTable"},
    "engine.content.entries": {"engine.content.entries": "Dread=SavedHorror"},
    "engine.content.rulesets": {"engine.retired": "Ruleset RULESETS"},
    "engine.data": {},
    "engine.data.box": {
        "engine.content.entries": "Contents",
        "engine.retired": "BOX",
        "engine.state.table": "HEAD WAX",
    },
    "engine.data.features": "engine.retired",
    "engine.data.madness": {
        "engine.content.builtin": "ROWS",
        "engine.content.effects": "Effects NO_EFFECTS",
        "engine.content.entries": "Row",
    },
    "engine.data.spells": "engine.retired",
    "engine.data.weapons": {
        "engine.content.builtin": "WEAPONS",
        "engine.content.entries": "UNARMED Weapon",
    },
    "engine.dice": "engine.parsing.dice",
    "engine.events": {
        "engine.events.attack": "Swing Outcome Attacked",
        "engine.events.auction": "AuctionMoved BidOption BidReceipt AuctionClosed",
        "engine.events.base": "Audience event Event Narrated",
        "engine.events.box": "BoxOpened BoxSecret",
        "engine.events.characters": "Joined",
        "engine.events.conditions": "Afflicted Recovered",
        "engine.events.declare": "Declared Resorted",
        "engine.events.downtime": "TimePassed RestPlace RestTaken Rested",
        "engine.events.edit": "Edited OwnerChanged",
        "engine.events.encounter": "EncounterStarted MethodChanged EncounterEnded",
        "engine.events.features": "FeatureChanged",
        "engine.events.gear": "ItemsMoved LoadChanged",
        "engine.events.health": "Damaged Healed Died Struck",
        "engine.events.luck": "LuckAsked",
        "engine.events.madness": "WentMad SanityChanged",
        "engine.events.rolls": "Rolled Tested",
        "engine.events.roster": "Added Briefed Movement Moved",
        "engine.events.sanity": "HorrorCalled StillToRoll Drained",
        "engine.events.tables": "GmChanged SettingsShown Replaced",
        "engine.events.turns": "Arrival Arrived Passed RoundEnded Now",
        "engine.retired": "Beat",
    },
    "engine.events.attack": {"engine.acts.kinds": "Style"},
    "engine.events.fifth_edition": {"engine.acts.kinds": "Advantage"},
    "engine.importing.fields": {"engine.parsing.names": "shortened"},
    "engine.importing.fifth_edition": {
        "engine.importing.monsters.api": "*",
        "engine.retired": "summary",
    },
    "engine.importing.packs": {"engine.importing.armaments": "damage_row"},
    "engine.initiative.tokens": {"engine.games.fifth.tokens": "THIEF_TOKENS ranger_of"},
    "engine.looks": {
        "engine.retired": "foes_beaten",
        "engine.views.sheets": "sheet=looked_up",
        "engine.views.status": "status behind_the_screen",
        "engine.views.tables": "settings=in_force",
        "engine.views.turns": "moment",
    },
    "engine.mechanics.access": {
        "engine.mechanics.fitness": "require_alive already_down require_active require_present"
    },
    "engine.mechanics.death_saves": "engine.games.fifth.death_saves",
    "engine.mechanics.exchange": "engine.games.troika.exchange",
    "engine.mechanics.gear": {"engine.gear.carrying": "*", "engine.retired": "choose_weapon"},
    "engine.mechanics.health": {
        "engine.mechanics.health": "require_foe=require_attackable",
        "engine.retired": "kill",
    },
    "engine.mechanics.luck": {"engine.retired": "offer_reprieves"},
    "engine.mechanics.piles": "engine.gear.piles",
    "engine.mechanics.skills": {
        "engine.events.advancement": "HIGHEST_THROW",
        "engine.games.troika.advancement": "gains tick",
    },
    "engine.mechanics.spells": "engine.games.troika.spells",
    "engine.mechanics.veil": {
        "engine.mechanics.access": "sees_behind conditions_seen",
        "engine.retired": "confidants",
    },
    "engine.mechanics.verdicts": {"engine.content.stakes": "BLINDING_DAMAGE"},
    "engine.mechanics.versus": "engine.games.troika.versus",
    "engine.mechanics.weapons": {
        "engine.gear.weapons": "*",
        "engine.mechanics.skills": "fighting_skill dodging_skill",
    },
    "engine.names": "engine.parsing.names",
    "engine.odds": {
        "engine.views.odds": "Spread Cost Odds odds pass_chance",
        "engine.views.spreads": "MOST_PIPS MOST_KEPT_THROWS",
    },
    "engine.rules.access": {
        "engine.mechanics.access": (
            "is_gm require_gm claim_gm require_seat runs controls require_control visible"
        ),
        "engine.mechanics.finding": "Ref find find_all find_each subject looked_at",
        "engine.mechanics.fitness": "require_alive already_down require_active require_present",
    },
    "engine.rules.acting": {"engine.retired": "begin"},
    "engine.rules.attack": {
        "engine.games.troika.attacking": "MOST_COVER",
        "engine.games.troika.exchange": "MIGHTY FUMBLE LUCKY_DAMAGE",
        "engine.retired": "choose_weapon",
    },
    "engine.rules.auction": {"engine.mechanics.auction": "call_off limit contest"},
    "engine.rules.bestiary": {"engine.retired": "bring_on"},
    "engine.rules.box": {"engine.limits": "UNSPRUNG_BOXES_KEPT=BOXES"},
    "engine.rules.conditions": {"engine.mechanics.conditions": "afflict lift with_row"},
    "engine.rules.downtime": {"engine.games.troika.rules": "MENDED_IN_AN_HOUR"},
    "engine.rules.edit": {"engine.mechanics.reports": "Report"},
    "engine.rules.fifth_edition": {
        "engine.games.fifth.attacking": "MOST_COVER",
        "engine.retired": ("attack=attack_with_a_d20 known=known_attacks chosen=chosen_attack"),
    },
    "engine.rules.handling": {
        "engine.acts.reach": "out_of_reach",
        "engine.acts.using": "MEALS_A_DAY MEAL",
        "engine.gear.weapons": "require_kept",
        "engine.retired": "reach=reach_for draw_weapon",
    },
    "engine.rules.health": {
        "engine.mechanics.health": "require_target restore hurt set_stamina strike dying",
        "engine.retired": "kill",
    },
    "engine.rules.house": {
        "engine.rules.tables": (
            "set_gm settings set_game export import_table reset undo forget_me"
        ),
        "engine.state.table": "erase_user",
    },
    "engine.rules.inventory": {
        "engine.gear.carrying": "change_strain let_fall leave_behind",
        "engine.rules.gear": "add drop take give fast strain",
    },
    "engine.rules.luck": {
        "engine.content.stakes": "BLINDING_DAMAGE",
        "engine.mechanics.luck": "panic_intervenes try_luck ask",
        "engine.mechanics.verdicts": "decline_turn_tests",
    },
    "engine.rules.madness": {
        "engine.content.builtin": "ROWS",
        "engine.mechanics.effects": "TEETH",
        "engine.mechanics.madness": "go_mad for_good",
    },
    "engine.rules.naming": "engine.mechanics.naming",
    "engine.rules.post": {"engine.rules.orders": "leave_orders"},
    "engine.rules.roster": {
        "engine.mechanics.roster": "ENEMY_LOAD dismiss",
        "engine.rules.characters": "join",
    },
    "engine.rules.skill": {"engine.games.troika.tests": "HEALING"},
    "engine.rules.spells": {"engine.retired": "spell_called"},
    "engine.rules.staleness": {"engine.acts.gate": "whose_turn"},
    "engine.rules.tests": {
        "engine.mechanics.checks": "passes roll_under",
        "engine.rules.rolls": "roll",
    },
    "engine.rules.turns": {
        "engine.retired": "mind_allies targets actor attack_on_turn",
        "engine.rules.staleness": "current",
    },
    "engine.rules.upkeep": {
        "engine.mechanics.upkeep": "begin_turn end_turn end_round jump end_scene end_session",
        "engine.retired": "ROUND_SECONDS",
    },
    "engine.scene": {
        "engine.events.auction": "Contest",
        "engine.events.tables": "Status",
        "engine.events.turns": "Phase Standing Place=OrderLine Order Moment",
        "engine.views.status": "Screen",
    },
    "engine.state.document": {"engine.state.forgetting": "ERASED_USER without_user"},
    "engine.state.base": "engine.fields",
    "engine.state.combatant": {
        "engine.content.items": "Item",
        "engine.parsing.durations": "Until",
        "engine.state.condition": "Condition",
        "engine.state.facets": (
            "Burden BASE_SLOTS FAST_SLOTS OVERLOAD_TO_IMMOBILISE TROIKA_SLOTS "
            "OVERLOAD_PENALTY DECIDING_SAVES Pool Mob Saves SecretTest Veil Bond"
        ),
    },
    "engine.state.table": {
        "engine.content.rulesets": "Game",
        "engine.content.stakes": "LuckReason",
    },
    "engine.suggestions": "engine.views.suggestions",
    "engine.typed": {},
    "engine.typed.drains": "engine.parsing.drains",
    "engine.typed.durations": "engine.parsing.durations",
    "engine.typed.lists": {
        "engine.mechanics.madness": "row=read_row rows=read_rows",
        "engine.parsing.items": "ITEM_EXAMPLE ItemEntry items",
        "engine.parsing.lists": "entries people skills",
    },
    "engine.views": {
        "engine.events.base": "Gauge Person person gauge",
        "engine.events.box": "Unsprung unsprung",
        "engine.events.characters": "Stats Sheet",
        "engine.events.conditions": "Affliction affliction",
        "engine.events.health": "Shape Health shape health=health_of",
        "engine.events.luck": "Prompt prompt",
        "engine.events.sanity": "Call call=call_of",
        "engine.state.combatant": "luck_score",
        "engine.state.table": "counted_on",
        "engine.views.sheets": "sheet",
    },
    "engine.views.turns": {"engine.retired": "foes_beaten"},
}


# A released class's attributes that have gone, and the function in `retired` that gives each.
MEMBERS = {
    "engine.games.base": {
        "Rules": (
            "engine.retired:ruleset_field",
            "rolls_stamina lethal exchanges features mob_advantage one_spell_a_turn",
        )
    },
}


def _lend_members(module: ModuleType) -> None:
    def lent(source: str, name: str) -> property:
        home, _, function = source.partition(":")
        return property(lambda self: getattr(importlib.import_module(home), function)(self, name))

    for owner, (source, members) in MEMBERS.get(module.__name__, {}).items():
        for name in members.split():
            setattr(getattr(module, owner), name, lent(source, name))


class _Loader:
    def __init__(self, forward: str | dict[str, str], real: Any) -> None:
        self._forward = forward
        self._real = real  # the loader of a module that still exists

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if isinstance(self._forward, str):
            sys.modules[module.__name__] = importlib.import_module(self._forward)
            return
        homes = {
            entry.partition("=")[0]: (home, entry.rpartition("=")[2])
            for home, entries in self._forward.items()
            for entry in entries.split()
        }

        def forwarded(name: str) -> object:
            if name not in homes and "*" in homes and not name.startswith("__"):
                return getattr(importlib.import_module(homes["*"][0]), name)
            if name == "__all__" and self._real is None:
                rest = vars(importlib.import_module(homes["*"][0])) if "*" in homes else ()
                return [each for each in (*homes, *rest) if each[0] not in "*_"]
            if name not in homes:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return getattr(importlib.import_module(homes[name][0]), homes[name][1])

        if self._real:
            self._real.exec_module(module)
        vars(module)["__getattr__"] = forwarded
        _lend_members(module)


class Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in FORWARDS and name not in MEMBERS:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:  # a folder of stale bytecode is no module
            is_package = any(other.startswith(f"{name}.") for other in FORWARDS)
            spec = ModuleSpec(name, None, is_package=is_package)
        loader: Any = _Loader(FORWARDS.get(name, {}), spec.loader)
        spec.loader = loader
        return spec
