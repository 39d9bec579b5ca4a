"""The host's commands. `table.py` lists them all, and every kind of console reads it."""
