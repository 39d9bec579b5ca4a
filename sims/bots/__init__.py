"""Bots in the player's seat, and tournaments between them."""
