"""The longest free text that the host takes, in characters."""

MAX_NAME = 40
MAX_OWN_ACTION = 120
