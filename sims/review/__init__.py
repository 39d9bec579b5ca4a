"""Judging the decisions in games that have been played."""
