"""Draws Deal or No Deal in the terminal."""
