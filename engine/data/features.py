"""5e features that touch initiative."""

THIEFS_REFLEXES = "Thief's Reflexes"

# Each with who has it.
FEATURES = {
    "Alert": "feat",
    "Feral Instinct": "Barbarian 7",
    "Remarkable Athlete": "Champion",
    "Dread Ambusher": "Gloom Stalker 3",
    "Ambush Master": "Scout 13",
    "Rakish Audacity": "Swashbuckler 3",
    "Tactical Wit": "War Magic 2",
    THIEFS_REFLEXES: "Thief 17",
    "Other": "any the GM allows",
}
ALIASES = {"Dead Ambusher": "Dread Ambusher", "Thiefs Reflexes": THIEFS_REFLEXES}
NEED_A_D20 = ("Enhance Ability", "Bardic Inspiration", "Portent")
