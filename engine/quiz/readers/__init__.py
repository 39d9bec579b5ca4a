"""The kinds of quiz file, each read into entries that `files.py` turns into a quiz."""
