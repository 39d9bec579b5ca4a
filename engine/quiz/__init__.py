"""Questions, how their answers are marked, and the files that they come from."""
