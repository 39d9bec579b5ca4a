"""Amounts, which are whole cents: showing them, and reading them as people type them."""
