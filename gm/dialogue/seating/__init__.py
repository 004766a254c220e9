"""Who plays: the greeting, the names, arrivals, and the start of a game."""
