"""Playing many games with bots, and ranking them."""
