"""Quizzes in rows and columns."""
