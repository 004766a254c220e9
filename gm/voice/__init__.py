"""Text to sound: speech engines, their cache, the sound effects and the queue of things to say."""
