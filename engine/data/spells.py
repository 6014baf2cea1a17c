"""Random spells, by d66."""

_BY_TENS = (
    ("Assassin's Dagger", "Animate", "Affix", "Assume Shape", "Befuddle", "Breach"),
    ("Cone of Air", "Banish Spirit", "Ember", "Cockroach", "Darksee", "Diminish"),
    ("Earthquake", "Fear", "Fire Bolt", "Flash", "Farseeing", "Find"),
    ("Grow", "Hurricane", "Helping Hands", "Illusion", "Invisibility", "Jolt"),
    ("Light", "Lock", "Languages", "Levitate", "Sentry", "Shatter"),
    ("Sleep", "Thunder", "Tongue Twister", "Undo", "Ward", "Wall of Power"),
)

SPELLS = {
    10 * tens + units: spell
    for tens, spells in enumerate(_BY_TENS, 1)
    for units, spell in enumerate(spells, 1)
}
