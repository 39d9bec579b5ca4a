"""The built-in games: pure functions, with no I/O, clock or randomness."""
