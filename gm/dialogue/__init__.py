"""The host: intents and the time go in; events, line keys and the next deadline come out. No I/O, no clock."""
