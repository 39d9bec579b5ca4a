"""The rules of a show in which everybody plays on a phone."""
