"""Reading other people's files and stat blocks into entries for a library."""
