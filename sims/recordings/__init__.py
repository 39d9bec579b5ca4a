"""Recorded games as spreadsheets: importing those of others, and exporting ours."""
