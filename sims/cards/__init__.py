"""The Monte Carlo simulator for card games, and their exact odds."""
