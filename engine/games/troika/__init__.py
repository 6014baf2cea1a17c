"""Troika!."""
