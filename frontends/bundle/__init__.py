"""Building the folder that runs with no Python. `make app` does it."""
