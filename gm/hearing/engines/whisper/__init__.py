"""Whisper on onnxruntime, with a beam search held to what can be said."""
