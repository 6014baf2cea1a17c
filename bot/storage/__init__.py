"""Tables in SQLite or PostgreSQL. Nothing here knows Discord."""
