"""The main menu, and all that is under it."""
