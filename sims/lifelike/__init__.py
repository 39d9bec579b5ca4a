"""The lifelike banker in bulk: his offers on arrays, and how to play against him."""
