"""Questions about bots beyond a tournament: their exact results, and their best settings."""
