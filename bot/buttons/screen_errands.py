"""The Do… menu of the GM's screen. `screen.py` answers the controls that it names."""

from collections.abc import Callable
from typing import Literal, get_args, get_origin

from bot.buttons.homes import Errand
from bot.buttons.log import open_log
from bot.buttons.menus import paged
from bot.buttons.tables import presets_menu
from bot.layout.card import OPTIONS, Button, Menu, Option
from engine.parsing import names
from engine.parsing.drains import SOURCES
from engine.rules.screen import EVERYONE, SPANS
from engine.state.table import HouseRules
from engine.views.screen import Desk

Id = Callable[[str], str]  # the custom_id that does a chore

_RESTS = {"safe": "A safe night", "rough": "A rough night", "breather": "A breather"}


def errands(desk: Desk, do: Id, ask: Id, undo: str, start: int = 0) -> dict[str, Errand]:
    """Only what can be done now. `ask` opens a form for the chore."""

    def menu(chore: str, placeholder: str, options: list[Option], most: int = 1) -> list[Menu]:
        return [Menu(placeholder, do(chore), paged(options, start), most)]

    def by_name(some: tuple[str, ...]) -> list[Option]:
        return [Option(name, names.tag(name)) for name in some]

    found = {
        "summon": Errand(
            "Summon monsters",
            "From the bestiary or your library",
            menu("summon", "Summon one…", by_name(desk.monsters)),
            [Button("Type a list", ask("muster"))],
        )
    }
    if desk.prepared:
        found["prepared"] = Errand(
            "Start a prepared encounter",
            menus=menu("prepared", "Which encounter?", by_name(desk.prepared)),
        )
    if desk.status.moment:
        end = Button("End encounter", do(f"end.{desk.status.moment.encounter}"), "danger")
        found["end"] = Errand("End the encounter", "Visible enemies leave", buttons=[end])
    if desk.party and desk.has_sanity:
        horrors = [Option(source, names.tag(source), drain) for source, drain in SOURCES.items()]
        found["horror"] = Errand(
            "Call for Sanity",
            "The party sees a horror",
            menu("horror", "What do they see?", [*horrors, *by_name(desk.horrors)]),
            [Button("Type a drain", ask("drain"))],
        )
    if desk.party and desk.has_luck:
        asked = [Option("Everyone", EVERYONE), *(Option(who.name, who.id) for who in desk.party)]
        found["luck"] = Errand("Call for Luck", menus=menu("luck", "From whom?", asked, OPTIONS))
    if not desk.status.moment:
        rests = [Button(label, do(f"rest.{place}")) for place, label in _RESTS.items()]
        found["rest"] = Errand("Rest", "A night, or a breather", buttons=rests)
    spans = ("scene", "session") if desk.status.moment else SPANS
    found["time"] = Errand(
        "Pass time",
        menus=menu("time", "How long?", [Option(span.capitalize(), span) for span in spans]),
        buttons=[] if desk.status.moment else [Button("Type a time", ask("wait"))],
    )
    found["undo"] = Errand("Undo", buttons=[Button("Undo the last change", undo, "danger")])
    found["log"] = Errand("Catch up", "The log", buttons=[Button("Read the log", open_log.id())])
    by_post = any(name in ("nudge", "deadline") and now != "off" for name, now in desk.settings)
    found["settings"] = Errand(
        "Settings",
        "Presets and house rules",
        [presets_menu(by_post=by_post), *menu("setting", "Change one…", other_settings(desk))],
    )
    return found


def other_settings(desk: Desk) -> list[Option]:
    """Each value that a setting with a fixed list of them does not have now."""
    in_force = dict(desk.settings)
    return [
        Option(f"{name}: {value}", f"{name}={value}", f"Now {in_force[name]}")
        for name, setting in HouseRules.model_fields.items()
        if get_origin(setting.annotation) is Literal
        for value in get_args(setting.annotation)
        if value != in_force[name]
    ]
