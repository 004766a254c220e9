"""Keeps text from being read as orders to a speech engine."""

import unicodedata

MAX_CHARACTERS = 1000
_PUNCTUATION = ".,;:!?…'-%+"


def plain(text: str) -> str:
    """Letters, digits and the marks of ordinary prose, or nothing if there is no word to say.

    Every engine has markup of its own ([[ ]], SSML, SAPI's XML and backslashes, eSpeak's control characters), so
    this lists what may pass instead of what may not.
    """
    text = unicodedata.normalize("NFC", text[:MAX_CHARACTERS]).replace("’", "'")
    words = "".join(mark if mark.isalnum() or mark in _PUNCTUATION else " " for mark in text).split()
    return " ".join(words) if any(mark.isalnum() for mark in text) else ""
