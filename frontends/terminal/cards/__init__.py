"""Draws the card games in the terminal."""
