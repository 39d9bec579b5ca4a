"""What each item of the main menu opens."""
