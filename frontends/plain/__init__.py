"""One question and one answer a line, for pipes and screen readers. It names no game."""
