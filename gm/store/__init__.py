"""What outlives the program: saved evenings, settings and models."""
