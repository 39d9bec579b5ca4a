"""What to show and what each key does, for the terminal and the window alike."""
