"""The kinds of quiz file, each read into entries that `questions.py` turns into a quiz."""
