"""Playing a fight many times over, by the real rules, to see how it tends to go."""
