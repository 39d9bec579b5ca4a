"""What a presenter gives to the frontends, and the presenter for a game that has none."""
