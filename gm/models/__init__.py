"""Fetching, checking and importing models."""
