"""Readers for what people type: dice, names, durations, drains and lists."""
