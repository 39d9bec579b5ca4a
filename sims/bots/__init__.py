"""What a bot is, the built-in ones, and how one is found by its SPEC."""
