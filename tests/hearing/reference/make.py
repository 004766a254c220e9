"""Saves what Hugging Face's own implementations make of one clip, for `test_reference.py` to compare with.

It needs `torch`, `transformers` and `librosa`, which gm does not: `python tests/hearing/reference/make.py`.
"""

import sys
from pathlib import Path

import numpy as np
import soundfile
import torch
import transformers

HERE = Path(__file__).parent
CLIP = HERE.parents[2] / "phrases" / "it" / "clips" / "selftest" / "000.ogg"
EVERY = 8
"""Only every so many bands and dimensions are kept, which keeps the files small."""
TOP = 5


def parakeet(audio, source):
    features = transformers.ParakeetFeatureExtractor(feature_size=128)(audio, sampling_rate=16000, return_tensors="pt")
    model = transformers.ParakeetForTDT.from_pretrained(source).eval()
    mel = features["input_features"][:, : len(audio) // 160]
    frames = model.encoder_projector(model.encoder(mel).last_hidden_state)
    written = model.generate(**features).sequences[0].tolist()
    tokens = [token for token in written if token != model.config.blank_token_id]
    predictions = model.decoder(torch.tensor([[model.config.blank_token_id, *tokens]]))
    return {
        "mel": mel[0, :, ::EVERY],
        "frames": frames[0, :, ::EVERY],
        "predictions": predictions[0, :, ::EVERY],
        "tokens": torch.tensor(tokens),
    }


def whisper(audio, source):
    processor = transformers.WhisperProcessor.from_pretrained(source)
    model = transformers.WhisperForConditionalGeneration.from_pretrained(source).eval()
    mel = processor(audio, sampling_rate=16000, return_tensors="pt").input_features
    prompt = processor.tokenizer.convert_tokens_to_ids(
        ["<|startoftranscript|>", "<|it|>", "<|transcribe|>", "<|notimestamps|>"]
    )
    tokens = torch.tensor([prompt + model.generate(mel, language="it", task="transcribe")[0].tolist()])
    scores, best = model(mel, decoder_input_ids=tokens).logits[0].log_softmax(-1).topk(TOP)
    return {"mel": mel[0, ::EVERY, :400], "tokens": tokens[0], "best": best, "scores": scores}


if __name__ == "__main__":
    sources = sys.argv[1:] or ["nvidia/parakeet-tdt-0.6b-v3", "openai/whisper-base"]
    for run, source in zip((parakeet, whisper), sources, strict=True):
        with torch.no_grad():
            found = run(soundfile.read(CLIP, dtype="float32")[0], source)
        arrays = {name: (value.half() if value.is_floating_point() else value).numpy() for name, value in found.items()}
        np.savez_compressed(HERE / f"{run.__name__}.npz", **arrays)
