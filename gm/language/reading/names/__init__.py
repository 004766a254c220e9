"""Finds the names of people who are not seated yet."""
