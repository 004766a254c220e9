"""An offline, Italian-speaking game master for the card game Su una Scala da 1 a T-Rex."""

__version__ = "0.1.0"
