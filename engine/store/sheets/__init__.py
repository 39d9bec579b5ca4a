"""Spreadsheets: CSV, TSV and xlsx."""
