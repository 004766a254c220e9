"""From audio to intents: finding speech in noise, scoring what can be said, and deciding what to trust."""
