"""Sound in and out: files, microphone, speaker and echo cancelling. Audio is float32 and mono."""
