"""The drawing tools that all of the terminal's screens use."""
