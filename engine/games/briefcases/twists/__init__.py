"""The twists that add moves. Each has all its rules and words in one file."""
