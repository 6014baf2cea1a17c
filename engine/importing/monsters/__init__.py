"""Each tool's monsters, as a `StatBlock` for the one reader of rules text."""
