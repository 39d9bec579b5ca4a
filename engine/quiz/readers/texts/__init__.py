"""Quizzes that are typed or pasted."""
