"""The TOML files that hold a game's rules."""
