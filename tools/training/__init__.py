"""The recipe that tunes Parakeet for the table. docs/training.md describes it."""
