"""The plain data that the parts exchange."""
