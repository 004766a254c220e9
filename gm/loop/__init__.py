"""Where the parts meet, and where the clock and the threads live. Only one thread ever touches the session."""
