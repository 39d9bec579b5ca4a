"""The screens of a game, which work for any game."""
