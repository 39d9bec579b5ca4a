"""Moodle's GIFT and XML."""
