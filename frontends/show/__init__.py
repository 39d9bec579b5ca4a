"""A show as plain data: the host's commands, the console, the room's screen and a phone's page."""
