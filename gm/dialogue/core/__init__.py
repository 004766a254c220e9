"""The host's machinery, and what several subjects share. It imports no subject."""
