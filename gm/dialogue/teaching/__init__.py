"""The lesson for a new table."""
