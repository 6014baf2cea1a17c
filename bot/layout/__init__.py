"""Cards as plain data, and the wording that event cards and panels share. It has no controls."""
