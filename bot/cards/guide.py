"""`/help`: first what this person needs now, with every command and topic one menu away."""

from collections.abc import Mapping

from bot.buttons.action import UnknownButton
from bot.buttons.help import read_commands, read_topic
from bot.buttons.screen import new_screen
from bot.buttons.sheet import show_sheet
from bot.cards.help import PAGES, USUAL_FOES, Topic, first_fight, help_card
from bot.layout.card import Button, Card, Menu, Option
from engine.content.rulesets import rules_of
from engine.views.guide import Standpoint

# Each shelf, by the first words of its commands. Any other command is on the last.
_SHELVES = {
    "character": ("Your character", "join sheet skill versus luck advance feature"),
    "fight": ("Fighting", "draw attack cast declare orders damage heal condition odds"),
    "gear": ("Gear, money and Strain", "inventory money strain auction bid"),
    "horror": ("Sanity and madness", "sanity horror madness box"),
    "gm": ("Running a game", "screen combatant encounter rest time train undo"),
    "table": ("The table and your library", "table library"),
    "rest": ("Dice, catching up and the rest", ""),
}
_ON_A_SHELF = "commands."
_MOST_FOES = 6


def page(name: str, at: Standpoint, commands: Mapping[str, str]) -> Card:
    """`name` is a topic or a shelf, and `commands` has each one's description."""
    topics: dict[str, Topic] = {topic: topic for topic in (*PAGES, "rulings")}
    if name == "start":
        card = _opening(at)
    elif name in topics:
        card = help_card(topics[name], at.settings)
    elif (shelf := name.removeprefix(_ON_A_SHELF)) in _SHELVES:
        on_it = sorted(command for command in commands if _shelf_of(command) == shelf)
        card = Card(_SHELVES[shelf][0], [f"- `/{each}` {commands[each]}" for each in on_it])
    else:
        raise UnknownButton
    shelves = [Option(title, _ON_A_SHELF + key) for key, (title, _) in _SHELVES.items()]
    titles = {topic: each.title for topic, each in PAGES.items()}
    titles |= {"start": "What do I do now?", "rulings": "Rulings and settings"}
    card.menus = [
        Menu("Every command…", read_commands.id(), shelves),
        Menu("How it works…", read_topic.id(), [Option(t, key) for key, t in titles.items()]),
    ]
    return card


def _shelf_of(command: str) -> str:
    word = command.partition(" ")[0]
    return next((key for key, (_, words) in _SHELVES.items() if word in words.split()), "rest")


def _opening(at: Standpoint) -> Card:
    rules = rules_of(at.game)
    join = f"`/{rules.first_join}`"
    count = min(at.party or USUAL_FOES, _MOST_FOES)
    summon = f"`/combatant summon monster:Goblin count:{count}`"
    tapping = "Then tap the first button on each card."
    to_join = [] if at.party else [f"Each player: {join}"]
    if at.need == "a gm":
        card = Card(PAGES["start"].title, list(first_fight(rules.first_join, count)))
    elif at.need in ("foes", "a start"):
        steps = [*to_join]
        if at.need == "foes":
            steps.append(f"Bring on enemies: {summon}")
        if not at.in_a_fight:
            steps.append("Begin: `/encounter start`")
        steps.append("See who acts: `/draw`")
        card = Card("Start a fight", [*_numbered(steps), "", tapping])
        card.lines.append("`/screen` runs the whole evening by tapping, and `/undo` mends a slip.")
    elif at.need == "running":
        card = Card("Running this fight", [*_RUNNING])
    elif at.need == "a character":
        card = Card("Join this game", [*_numbered([f"Make a character: {join}"]), "", *_NEWCOMER])
    elif at.need == "fighting":
        card = Card("You are in a fight", [*_FIGHTING])
    else:
        card = Card("Between fights", [*_WAITING])
    if at.need in ("foes", "a start", "running"):
        card.buttons.append(Button("Screen", new_screen.id(), "primary"))
    elif at.character is not None:
        card.buttons.append(Button("Sheet", show_sheet.id(at.character), "primary"))
    card.footer = f"This table plays {rules.title}"
    return card


def _numbered(steps: list[str]) -> list[str]:
    return [f"**{number}.** {step}" for number, step in enumerate(steps, 1)]


_RUNNING = (
    "Tap the first button on the latest card.",
    "",
    "`/status` has fresh buttons, and `/draw` moves on.",
    "`/screen` shows every secret, and hurts, heals or fells anyone.",
    "`/undo` takes back the last change.",
    "`/encounter end` finishes it.",
)
_NEWCOMER = (
    "`/sheet` is then your home: all that you do is a tap or two from there.",
    "`/status` shows who is here, and `/log` what has happened.",
)
_FIGHTING = (
    "You are pinged when your turn comes. Tap the first button on that card.",
    "",
    "`/sheet` has your turn, tests and gear.",
    "`/status` shows whose turn it is, and `/draw` moves on.",
    "`/orders` says what you do while you are away.",
    "`/log` catches you up.",
)
_WAITING = (
    "The GM starts the next one. Until then:",
    "",
    "`/sheet` has your tests, gear and all the rest.",
    "`/roll` rolls any dice, and `/note` keeps a clue.",
    "`/status` shows who is here, and `/log` what has happened.",
)
