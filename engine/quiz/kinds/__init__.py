"""The kinds of question. Each reads, marks and tallies its answers, and says how it is asked."""
