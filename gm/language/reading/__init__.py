"""Reads one utterance. `gm.language.understanding` is the way in."""
