"""Reading files and pastes apart from play."""
