"""Labelled clips: for fitting the calibrations, for the figures, and for the tests."""
