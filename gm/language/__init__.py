"""Words to intents and line keys to sentences, all driven by `phrases/`."""
