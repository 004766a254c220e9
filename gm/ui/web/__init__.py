"""The scoreboard for TVs and phones: a small server, and the page in `static/`."""
