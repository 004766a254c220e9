"""Putting the score right."""
