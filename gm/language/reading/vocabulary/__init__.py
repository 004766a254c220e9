"""The wordings of `phrases/` and the seated names, compiled for matching."""
