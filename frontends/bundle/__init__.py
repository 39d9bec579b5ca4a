"""Building the program that runs with no Python, and the other files of a release."""
