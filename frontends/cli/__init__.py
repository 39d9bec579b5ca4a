"""The `dealhouse` command: one thin module for each subcommand."""
