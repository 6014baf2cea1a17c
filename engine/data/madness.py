"""The d66 table of madness, as data over a few general effects."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Effects:
    # While it lasts
    modifier: int = 0
    skill_dice: str | None = None
    loses_turns: bool = False
    owes_turn: bool = False
    defenceless: bool = False
    turn_cost: int = 0
    turn_weapon: bool = False  # their own weapon's damage
    turn_test: Literal["panic", "shake_off"] | None = None
    gm_test: Literal["panic", "spasm", "fire"] | None = None
    once_a_session: bool = False
    sheds: int = 0
    daily_cost: int = 0
    flight: bool = False
    becomes: int | None = None  # this row follows, for good
    # At onset
    cost: int = 0
    drops_fast: bool = False
    max_sanity: int = 0
    refills_sanity: bool = False
    teaches_spell: bool = False
    teeth: str | None = None
    scream: str | None = None  # the drain
    onset_test: Literal["unseen"] | None = None
    kills: bool = False


NO_EFFECTS = Effects()


@dataclass(frozen=True)
class Row:
    name: str
    lasts: str | None  # a duration, "luck" for until a Luck test passes, or None for an instant
    story: str
    rule: str
    effects: Effects = NO_EFFECTS
    on_six: Literal["permanent", "dies"] | None = None


ROWS = {
    11: Row(
        "Fainting fit",
        "d6 minutes",
        "A hand flutters to the brow, and the floor rises politely to meet you.",
        "Unconscious: turns are lost, and there is no defence.",
        Effects(loses_turns=True, defenceless=True),
    ),
    12: Row(
        "Trembling",
        "scene",
        "You rattle like the best china on a branch-line train.",
        "−2 to all rolls while in this scene.",
        Effects(modifier=-2),
    ),
    13: Row(
        "Panic",
        "scene",
        "Every fibre of your being recalls a pressing engagement elsewhere.",
        "Each turn, and before acting outside an encounter, test Luck or flee.",
        Effects(turn_test="panic", gm_test="panic"),
    ),
    14: Row(
        "Dumbstruck",
        "d6 rounds",
        "You stand agape, a monument to your own astonishment.",
        "Drops Fast items. Turns are lost and there is no defence, but a friend can lead you.",
        Effects(loses_turns=True, defenceless=True, drops_fast=True),
    ),
    15: Row(
        "Get them off me",
        "luck",
        "Beetles! In the cuffs, in the collar! Why does nobody else see the beetles?",
        "Each turn costs 1 Stamina and is only a Luck test. A pass ends it.",
        Effects(turn_cost=1, turn_test="shake_off"),
    ),
    16: Row(
        "Unburden yourself",
        "scene",
        "Your worldly goods have become unspeakably heavy, and quite beside the point.",
        "Sheds the first 3 items at each End of Round, then huddles. Turns are lost.",
        Effects(loses_turns=True, sheds=3),
    ),
    21: Row(
        "Wild eyed",
        "permanent",
        "Your stare now enters a room some moments before you do.",
        "Unsettles people, is always remembered, and cannot blend in.",
    ),
    22: Row(
        "Tongues",
        "d6 days",
        "Out pours a language taught at no respectable school.",
        "Babbles without pause: quietly with effort, but never silently.",
        on_six="permanent",
    ),
    23: Row(
        "Mute",
        "d6 days",
        "Your voice has given notice and left no forwarding address.",
        "Cannot speak.",
        on_six="permanent",
    ),
    24: Row(
        "Incomprehension",
        "d6 days",
        "The alphabet, once so obliging, declines to know you.",
        "Cannot read.",
        on_six="permanent",
    ),
    25: Row(
        "Trichotillomania",
        "permanent",
        "Your fingers stray to your locks, to the lasting despair of your barber.",
        "Pulls out hair, leaving bald patches. No penalty.",
    ),
    26: Row(
        "Hyperventilation",
        "1 turn",
        "Air! Air! Will nobody loosen this collar?",
        "The next turn is lost.",
        Effects(loses_turns=True),
    ),
    31: Row(
        "Dyskinesia",
        "permanent",
        "Your limbs have formed opinions, and air them at the worst moments.",
        "Once a game session, the GM may call a Luck test against a spasm.",
        Effects(gm_test="spasm", once_a_session=True),
    ),
    32: Row(
        "Akathisia",
        "permanent",
        "No chair can hold you. You will be the ruin of many a good carpet.",
        "Cannot keep still. No penalty.",
    ),
    33: Row(
        "Mental callouses",
        None,
        "Something tender within you turns to boot leather. It is rather a relief.",
        "Maximum Sanity falls by 1, then Sanity refills to it.",
        Effects(max_sanity=-1, refills_sanity=True),
    ),
    34: Row(
        "Steeled",
        None,
        "You look the abyss up and down, and find it common.",
        "Maximum and current Sanity rise by 1.",
        Effects(max_sanity=1),
    ),
    35: Row(
        "Cosmic insight",
        None,
        "The universe leaves its diary open, and you are not too well bred to look.",
        "Learns a random spell at rank 1.",
        Effects(teaches_spell=True),
    ),
    36: Row(
        "Berserk",
        "d6 turns",
        "A lifetime of good manners gives way all at once.",
        "Gains d6 Skill, and must attack someone every turn.",
        Effects(skill_dice="d6"),
    ),
    41: Row(
        "Nervous vomiting",
        "1 round",
        "Luncheon makes an unannounced second appearance.",
        "Loses 1 Stamina. Turns are lost until the round ends, and at least one is.",
        Effects(cost=1, loses_turns=True, owes_turn=True),
    ),
    42: Row(
        "Strangely fine",
        None,
        "You feel perfectly well. Your companions find this the most alarming thing of all.",
        "No effect.",
    ),
    43: Row(
        "Gnashing of teeth",
        None,
        "You bear it with a clenched jaw. The jaw bears it less well.",
        "Loses d6 teeth.",
        Effects(teeth="d6"),
    ),
    44: Row(
        "Kleptomania",
        "permanent",
        "Other people's spoons have begun to follow you home.",
        "The GM may put nearby things in your inventory, even a friend's.",
    ),
    45: Row(
        "Pyromania",
        "permanent",
        "How handsome the candle looks tonight, and how lonely the curtains.",
        "Each hour near fire, test Luck or burn something that matters.",
        Effects(gm_test="fire"),
    ),
    46: Row(
        "Compulsive diet",
        "d6 months",
        "You discover a refined palate for coal, buttons and sealing wax.",
        "Eats something inedible, losing 1 Stamina a day.",
        Effects(daily_cost=1),
        "permanent",
    ),
    51: Row(
        "Hysterical laughter",
        "d6 hours",
        "At last you see the joke. It is a very long one.",
        "Cannot stop laughing.",
        on_six="dies",
    ),
    52: Row(
        "Auditory hallucinations",
        "d6 days",
        "A committee has convened behind your left ear, and it does not approve.",
        "−1 to all rolls.",
        Effects(modifier=-1),
        "permanent",
    ),
    53: Row(
        "Delirium",
        "d6 days",
        "You are fairly sure that it is Thursday, and that you are a lighthouse.",
        "Lost and confused: −4 to all rolls.",
        Effects(modifier=-4),
        "permanent",
    ),
    54: Row(
        "Mad flight",
        "d6 turns",
        "You take your leave at a gallop, without troubling the door.",
        "The GM picks: a window (one fall, d6 per 2 metres) or the wall (Club damage each turn).",
        Effects(flight=True),
    ),
    55: Row(
        "Auto mutilation",
        "luck",
        "Your own hand turns traitor.",
        "Each turn deals your own weapon's damage and is only a Luck test. A pass ends it. "
        "You may still defend.",
        Effects(turn_weapon=True, turn_test="shake_off"),
    ),
    56: Row(
        "Never the same again",
        None,
        "A small lamp goes out in an upper window of the mind.",
        "Maximum Sanity falls by 1.",
        Effects(max_sanity=-1),
    ),
    61: Row(
        "Screaming forever",
        "d6 days",
        "You begin a scream, and find no natural place to end it.",
        "Screams throughout, and is then Mute for good.",
        Effects(becomes=23),
    ),
    62: Row(
        "Hysterical blindness",
        "d6 turns",
        "Your eyes have seen quite enough, and draw the blinds.",
        "Blind, then fully recovered.",
    ),
    63: Row(
        "Animal scream",
        "scene",
        "From your throat comes a noise unknown to the Zoological Society.",
        "Screams until led away. Every other character tests Sanity at 0/d6, once a scene.",
        Effects(scream="0/d6"),
    ),
    64: Row(
        "It cannot be unseen",
        None,
        "The sight has taken lodgings behind your eyes, and you are desperate to evict it.",
        "Test Luck. Failure costs 3d6 Stamina, and your sight for good.",
        Effects(onset_test="unseen"),
    ),
    65: Row(
        "Fugue state",
        "session",
        "You are not at home to callers. Someone with your face carries on regardless.",
        "Earns no experience this game session, and wakes confused at the next.",
    ),
    66: Row(
        "Scared to death",
        None,
        "Your heart, having reviewed the evidence, tenders its resignation.",
        "Dies.",
        Effects(kills=True),
    ),
}
