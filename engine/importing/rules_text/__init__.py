"""The one reader of 5e rules text. A format fills in a `StatBlock`, and calls `monsters.read`."""
