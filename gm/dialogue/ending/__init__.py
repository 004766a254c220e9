"""The end of a game, and of the evening."""
