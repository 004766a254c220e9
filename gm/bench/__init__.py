"""Benchmarks: what is measured to back the figures in the docs."""
