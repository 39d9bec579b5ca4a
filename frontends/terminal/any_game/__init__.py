"""Drawing a game that has no picture of its own."""
