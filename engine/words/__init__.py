"""Text for people: translating it, and putting sentences together."""
