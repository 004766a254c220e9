"""The first step of reading: the words as the speaker meant them, and whom they were said to."""
