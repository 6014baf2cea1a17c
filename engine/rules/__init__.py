"""Moves. Each takes a table and a context, and changes the table or raises RuleError."""
