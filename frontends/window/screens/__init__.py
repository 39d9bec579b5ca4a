"""Draws the screens that belong to no one game."""
