"""Casino card games: a stake, a hand and a paytable."""
