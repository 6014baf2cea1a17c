"""Random tables, in the shapes that GMs already have them."""
