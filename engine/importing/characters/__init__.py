"""5e characters from other tools' files."""
