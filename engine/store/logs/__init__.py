"""Saved games: writing, reading, checking and finding them."""
