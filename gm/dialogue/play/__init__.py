"""A game in progress: calls, rounds, swaps and pauses."""
