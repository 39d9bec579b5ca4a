"""The figures that tell a room, in which everybody played, how it decided."""
