"""A hosted show: its contestants and their games."""
