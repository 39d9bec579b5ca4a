"""The one verdict on an offer, for the banker at the table. Advice, reviews and bots share it."""
