"""The full-screen terminal, on prompt_toolkit."""
