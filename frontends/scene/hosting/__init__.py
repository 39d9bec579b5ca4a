"""A live show: the host's console and the audience's screen, on one table."""
