"""Charts, drawn with Matplotlib, which is an extra."""
