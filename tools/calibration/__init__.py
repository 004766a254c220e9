"""Fits the weights that turn a model's scores into chances."""
