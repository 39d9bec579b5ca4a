"""Draws Deal or No Deal in the window."""
