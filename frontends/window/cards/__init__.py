"""Draws the card games in the window."""
