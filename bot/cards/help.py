"""The topics of `/help`: how to play each system, with our rulings and the settings."""

from dataclasses import dataclass
from typing import Literal

from bot.layout.card import Card
from engine.content.rulesets import rules_of

Topic = Literal[
    "start", "bag", "methods", "inventory", "auctions", "sanity", "conditions", "attacks", "5e",
    "gm", "rulings", "characters", "magic", "library", "post", "journal",
]  # fmt: skip


@dataclass(frozen=True)
class Page:
    title: str
    how: tuple[str, ...]
    rulings: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()


USUAL_FOES = 2


def first_fight(join: str, foes: int) -> tuple[str, ...]:
    return (
        f"**1.** Each player: `/{join}`",
        f"**2.** The GM: `/combatant summon monster:Goblin count:{foes}`",
        "**3.** The GM: `/encounter start`",
        "**4.** Anyone at the table: `/draw`",
        "",
        "Then tap the first button on each card. `/sheet` is a player's home, and `/screen` the "
        "GM's.",
        "Whoever does step 2 first is the GM, and gets a menu that sets up 5e or another style.",
    )


PAGES: dict[Topic, Page] = {
    "start": Page(
        "Tokenbag in four commands", first_fight(rules_of("troika").first_join, USUAL_FOES)
    ),
    "characters": Page(
        "Characters",
        (
            "`/join background:random` gives skills, spells and kit. `/sheet` shows them.",
            "`/skill` rolls under a skill, and `/versus` sets yours against someone else's.",
            "A success ticks the skill. After a night's rest, `/advance` tries to raise three "
            "ticked skills. The GM's `/train` teaches others.",
        ),
        ("A new tick needs a new rest.",),
        ("luck_versus_death",),
    ),
    "magic": Page(
        "Magic",
        (
            "Tap **Cast**, or `/cast spell:Fire Bolt targets:Orc`. You pay Stamina, pass or fail, "
            "then roll under Skill + rank. Double 1 works, and double 6 is an Oops!.",
            "Targets who may resist get a Test Luck button. `/odds spell:` shows your chances.",
            "`/lookup` reads any spell, and any weapon, condition or rule too.",
        ),
        ("A cost that would leave you at 0 or below asks first.", "Damage wakes a sleeper."),
    ),
    "library": Page(
        "Your library",
        (
            "`/combatant summon monster:Goblin count:3` uses the bestiary, or your own monsters.",
            "`/library paste` reads a stat block, `import` takes a file, and `save` keeps a "
            "combatant, a horror or your character. Nobody else can read it.",
            "`/encounter prepare name:Ambush monsters:3 goblins, troll`, and later "
            "`/encounter start prepared:Ambush`.",
            "Paste or import a random table too, and `/roll table:` rolls it, with any dice and "
            "`[[Another table]]` in the result. If that names monsters, tap **Start it**.",
        ),
    ),
    "post": Page(
        "Playing by post",
        (
            "`/table settings nudge:12 hours deadline:2 days`. A nudge pings whoever is waited "
            "for. At the deadline I play their tactic, or else the least harmful move, and the GM "
            "can `/undo` it.",
            "`/orders` sets a tactic or plans a turn, and `/combatant edit deputy:` lets a friend "
            "act for you. `/log` and `/status` catch you up.",
        ),
        (
            "Without a tactic, I never spend Luck or move for the GM.",
            "I pause after three deadlines in a row.",
        ),
        ("nudge", "deadline"),
    ),
    "journal": Page(
        "Notes and the log",
        (
            "`/note text:The miller lied` keeps a note. `about:` puts it on someone's sheet, and "
            "`secret:True` keeps it to you and the GM.",
            "`/log` catches you up, and its **Notes** button lists and removes notes.",
            "`/log find:miller` searches the notes and the log.",
            "`/log file:True` gives you the campaign so far, as Markdown.",
        ),
        ("A note about someone hidden is secret, and stays so.",),
    ),
    "bag": Page(
        "The token bag",
        (
            "Each ally has a token for each point of Initiative. The enemies share one colour, "
            "and one End of Round token completes the bag.",
            "`/draw` takes one at random. End of Round puts them all back, so you may act twice "
            "in a round or not at all. `/odds` shows that it is fair.",
            "**Delay** puts your token back. **Aim** spends the turn for a better shot on the "
            "next.",
        ),
        (
            "An enemy token that the GM does not assign counts as a turn for every enemy.",
            "Enemies are out at 0 Stamina. An ally at 0 dies at the next End of Round unless "
            "healed.",
            "An aimer with only one token gets it back at End of Round.",
        ),
        ("enemy_tokens", "enemy_cap"),
    ),
    "methods": Page(
        "Methods without a bag",
        (
            "The GM picks with `/encounter start method:`, even during a fight. `/draw` works in "
            "all.",
            "`list`: the bag as a numbered list, with every enemy named.",
            "`divining`: one die each (Initiative 2 is d6, 3 is d8, 4 or more is d12), highest "
            "first.",
            "`pool`: a d6 for each point of Initiative, and a turn for each die.",
            "In both, a 1 does not act.",
            "`clockwork`: a d20 each (plus Dexterity in 5e), rolled once. All act once a round, "
            "in that order.",
        ),
        (
            "A number drawn from the list is crossed off.",
            "Divining gives Initiative 1 a d4.",
            "Tied dice act together on one card.",
            "In clockwork a group shares a roll, a die breaks ties, and Delay is to act last.",
        ),
    ),
    "inventory": Page(
        "Inventory initiative",
        (
            "You have 10 slots, 3 of them Fast. Items and Strain fill them, and "
            "**IV = 10 − filled slots**. From 11 you are Encumbered; from 16, Immobilised.",
            "`/inventory add items:sword, plate armour (4), torch x3`",
            "`/money amount:+12` gains, `-5` spends, `to:` pays, and the GM's `who:party` shares. "
            "After a fight, **Search the fallen** finds their money and arms.",
            "`/sheet` lets you equip, grab, use, drop and discard. What you lose stops "
            "working: drop your plate and you are quicker, and unarmoured.",
            "In a fight, what is in a Fast slot (`/inventory fast`) is free to grab. Anything else "
            "takes your action. With `encumbrance: troika` you roll 2d6 against its slot.",
            "With `method:inventory`, everyone `/declare`s from the lowest IV up, then `/draw` "
            "resolves from the highest down. Dropping things moves you up at once.",
        ),
        (
            "Magic resolves after even the Immobilised, and the first spell declared goes last.",
            "On equal IV, allies go first, then by order of joining.",
            "You may declare early. It is final, except to the GM. If passed over, you have no "
            "action.",
            "An enemy's load is 5 unless given. Changing `slots` moves both thresholds, but not "
            "IV.",
        ),
        ("encumbrance",),
    ),
    "auctions": Page(
        "Strain auctions",
        (
            "Settle a physical contest without dice: `/auction start`, then each side `/bid`s "
            "Strain. The higher bid gets its way.",
            "Strain fills slots and lowers IV until you `/rest`. `/strain` takes some by choice.",
        ),
        (
            "You can bid from 0 up to what would fill your 16th slot.",
            "A tied auction is a stalemate and costs nothing. If closed early, a missing bid is 0.",
        ),
        ("bidding", "auction_cost"),
    ),
    "sanity": Page(
        "Sanity",
        (
            "`/sanity` rolls 2d6: equal to or under your Sanity passes, and double 6 always fails.",
            "A drain such as `1/d6` costs 1 on a pass and d6 on a failure. Any loss that leaves "
            "you below 0 brings a d66 madness, which the bot runs for you.",
            "The GM asks everyone at once with `/horror`. Only a safe night's `/rest` restores "
            "Sanity.",
            "With `secret:True`, the others see your Sanity as ? until the GM reveals it.",
            "`/luck` costs 1 Luck, pass or fail. The bot always asks first, and you may decline.",
        ),
        (
            "A penalty lowers the target; it is never taken off the dice.",
            "Different madnesses stack. The same one again keeps the longer duration.",
            "Moving on from a turn declines its Luck test.",
        ),
        ("sanity", "failed_drain", "skip_rows"),
    ),
    "conditions": Page(
        "Conditions, time and rest",
        (
            "`/condition add target:Ada name:Burning duration:3 rounds damage:d6`",
            "End of Round deals the damage and counts down. `/condition end` ends anything, "
            "madness too.",
            "`/time` moves the game clock: `1 turn`, `2 days`, `scene`, `session`.",
            "`/rest`: a `safe` night restores Sanity, Stamina and Luck, and clears Strain. `rough` "
            "leaves out Sanity. A `breather` clears only Strain.",
        ),
        (
            "A turn in progress does not count toward a duration just applied.",
            "A daily loss never takes Stamina below 1 within one jump.",
        ),
    ),
    "attacks": Page(
        "Attacks and skills",
        (
            "Tap **Attack**, or use `/attack`. Both sides roll 2d6 + Skill + their weapon skill, "
            "and the higher total deals damage, whoever started it. A shot cannot be answered.",
            "Double 6 wins and doubles the damage. Double 1 loses and gives the foe +1.",
            "After a tie or a win, a button lets a character test Luck. `style` attacks unawares, "
            "grapples, or shoots into melee.",
            "`/combatant edit name:Ada weapon:Sword armour:1 skills:Sword Fighting 2`",
            "`/skill` rolls under Skill plus a rank. `/damage` and `/heal` take numbers or dice.",
        ),
        (
            "With `luck`, you test it once at most: to win a tie, or for +2 on the damage roll.",
            "Anyone down, unconscious or dumbstruck cannot defend.",
        ),
    ),
    "5e": Page(
        "The 5e game",
        (
            "`/encounter start game:5e`. A character has two tokens, whatever their modifier. "
            "At 0 HP you are down until healed.",
            "`/join class:Cleric level:5` makes a whole character, and `/join file:` reads one. "
            "Give either again for a new level. `/combatant stats` corrects a sheet.",
            "`/feature add` gives a third token, though only the first two drawn are turns.",
            "`/combatant companion` adds a ranger's beast, and `/combatant mob` a horde that "
            "damage cleaves through.",
            "On your turn, tap what to do, or use `/attack` or `/cast`. `/save` and `/damage` take "
            "a group, and `half`.",
        ),
        (
            "Thief's Reflexes with another feature gives five tokens and four turns in round 1.",
            "A companion is a henchman while its ranger is down, and in methods without tokens.",
            "Mobs work in either game, hold their own tokens, and rout at 0 HP.",
        ),
        ("game", "death_saves"),
    ),
    "gm": Page(
        "Running the table",
        (
            "`/combatant add`, `edit`, `remove`; add `hidden:True` and `reveal` for an ambush. "
            "Players never see enemies' numbers; your `/status` does.",
            "`/screen` shows everyone privately. Pick anyone to hurt, heal, hide or remove them; "
            "**Do…** has the rest of the evening.",
            "`/forecast monsters:3 orcs` plays a fight 1,000 times, and tells you how it went.",
            "You can act for anyone with `character:`. `/undo` goes 50 changes deep.",
            "`/status pin:True` keeps a live board. `/box` opens a box.",
            "`/table gm` adds a GM, `/table link` plays a table in a thread, and `/table export` "
            "and `import` move a game.",
        ),
    ),
}


def help_card(topic: Topic, settings: tuple[tuple[str, str], ...]) -> Card:
    if topic == "rulings":
        rulings = tuple(ruling for page in PAGES.values() for ruling in page.rulings)
        page = Page("Rulings and settings", (), rulings, tuple(name for name, _ in settings))
    else:
        page = PAGES[topic]
    card = Card(page.title, list(page.how))
    if page.rulings:
        card.lines += [
            *([""] if page.how else []),
            "**Rulings**",
            *(f"- {r}" for r in page.rulings),
        ]
    if in_force := [f"`{name}`: {value}" for name, value in settings if name in page.settings]:
        card.notes = ["**This table's settings** (`/table settings`)", *in_force]
    return card
