"""Readers for what people type: drains, durations and lists."""
