"""The Gymnasium environments: one game at a real table, or many on arrays."""
