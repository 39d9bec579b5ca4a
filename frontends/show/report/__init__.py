"""A show's report, as a page, a gradebook and JSON. All are made from the show's results."""
