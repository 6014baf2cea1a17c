"""The few commands that need more than one table and one reply."""
