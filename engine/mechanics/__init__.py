"""Steps that moves share. None is a command of its own."""
