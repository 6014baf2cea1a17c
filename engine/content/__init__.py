"""What a game is made of: packs of entries, and the rulesets that use them."""
