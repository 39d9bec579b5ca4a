"""The rules of a hosted show, as pure functions. Its files are in `engine.hosting`."""
