"""What is shown of the card games."""
