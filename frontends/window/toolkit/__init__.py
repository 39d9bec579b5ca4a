"""The drawing tools that all of the window's screens use."""
