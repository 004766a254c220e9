"""Synthetic Italian speakers: Kokoro-82M, fed with espeak-ng's phonemes."""

import json
import re
import subprocess
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
from huggingface_hub import hf_hub_download

from gm.bundled import LANGUAGE
from gm.hearing.audio_format import RATE, Samples

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL_RATE = 24000
# espeak joins an affricate's halves; Kokoro has one symbol for each.
AFFRICATES = {"d\u200dʒ": "ʤ", "t\u200dʃ": "ʧ", "d\u200dz": "ʣ", "t\u200ds": "ʦ"}


class Kokoro:
    """`voices` is the folder of that name in the npm package kokoro-js."""

    def __init__(self, voices: Path) -> None:
        self._voices = voices
        tokenizer = Path(hf_hub_download(REPOSITORY, "tokenizer.json")).read_text("utf-8")
        self._symbols: dict[str, int] = json.loads(tokenizer)["model"]["vocab"]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(hf_hub_download(REPOSITORY, "onnx/model.onnx"), options)

    def speak(self, text: str, voice: str, speed: float = 1.0) -> Samples:
        """`voice` is a name, or several joined by "+" for their blend."""
        ids = [self._symbols[symbol] for symbol in _phonemes(text) if symbol in self._symbols]
        styles = [np.fromfile(self._voices / f"{name}.bin", np.float32).reshape(-1, 256) for name in voice.split("+")]
        inputs = {
            "input_ids": np.array([[0, *ids, 0]]),
            "style": np.mean(styles, axis=0)[[len(ids)]],
            "speed": np.array([speed], np.float32),
        }
        audio: Samples = soxr.resample(self._model.run(None, inputs)[0].ravel(), MODEL_RATE, RATE)
        loud = np.flatnonzero(abs(audio) > 0.02 * abs(audio).max())
        return audio[max(loud[0] - RATE // 50, 0) : loud[-1] + RATE // 50] * np.float32(0.7 / abs(audio).max())


def _phonemes(text: str) -> str:
    """espeak drops punctuation, which Kokoro needs for its intonation, so clauses are converted one by one."""
    clauses = []
    for words, mark in re.findall(r"([^,.:!?]+)([,.:!?]?)", text):
        command = ["espeak-ng", "-v", LANGUAGE, "-q", "--ipa=3", "--stdin"]
        done = subprocess.run(command, input=words, capture_output=True, encoding="utf-8", check=True)
        clauses.append(done.stdout.strip() + mark)
    phonemes = " ".join(clauses)
    for halves, symbol in AFFRICATES.items():
        phonemes = phonemes.replace(halves, symbol)
    return phonemes
