"""Real televised games: reading their records, writing ours, and fitting models to either."""
