"""Running work on several processes or machines."""
