"""Synthetic Italian speakers: Kokoro-82M, fed with espeak-ng's phonemes."""

import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import soxr
from huggingface_hub import hf_hub_download

from gm.hearing.audio_format import RATE, Samples

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
LANGUAGE = "it"
MODEL_RATE = 24000
STEP = RATE // 40
"""Kokoro gives each phoneme a whole number of these."""
EARLY_STEPS = 3
"""The sound comes so much before the phonemes' own times."""
DURATIONS, PITCH = "/encoder/Clip_output_0", "/encoder/F0_proj/Conv_output_0"
# espeak joins an affricate's halves; Kokoro has one symbol for each.
AFFRICATES = {"d\u200dʒ": "ʤ", "t\u200dʃ": "ʧ", "d\u200dz": "ʣ", "t\u200ds": "ʦ"}
# espeak slackens unstressed vowels, which few Italians do.
TENSE_VOWELS = str.maketrans("ɪʊ", "iu")


@dataclass(frozen=True)
class Speaker:
    """Each of `timbre` and `rhythm` blends Kokoro's voices: a share by name."""

    timbre: dict[str, float]
    rhythm: dict[str, float]
    speed: float = 1.0
    pitch: float = 1.0
    tense_vowels: bool = False

    @classmethod
    def named(cls, voice: str, speed: float = 1.0) -> "Speaker":
        """`voice` is a name, or several joined by "+" for their even blend."""
        shares = dict.fromkeys(voice.split("+"), 1 / len(voice.split("+")))
        return cls(shares, shares, speed)


class Kokoro:
    """`voices` is the folder of that name in the npm package kokoro-js."""

    def __init__(self, voices: Path) -> None:
        self._voices = voices
        tokenizer = Path(hf_hub_download(REPOSITORY, "tokenizer.json")).read_text("utf-8")
        self._symbols: dict[str, int] = json.loads(tokenizer)["model"]["vocab"]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(_with_pitch_and_durations(), options)

    def speak(self, text: str, speaker: Speaker) -> tuple[Samples, list[int]]:
        """The sound, and the sample at which each word of `text` after the first begins."""
        phonemes = _phonemes(text)
        phonemes = phonemes.translate(TENSE_VOWELS) if speaker.tense_vowels else phonemes
        symbols = [symbol for symbol in phonemes if symbol in self._symbols]
        timbre, rhythm = (self._style(shares, len(symbols)) for shares in (speaker.timbre, speaker.rhythm))
        inputs = {
            "input_ids": np.array([[0, *(self._symbols[symbol] for symbol in symbols), 0]]),
            "style": np.concatenate([timbre[:128], rhythm[128:]])[None],
            "speed": np.array([speaker.speed], np.float32),
            "pitch": np.array([speaker.pitch], np.float32),
        }
        sound, durations = self._model.run(None, inputs)
        audio: Samples = soxr.resample(sound.ravel(), MODEL_RATE, RATE)
        loud = np.flatnonzero(abs(audio) > 0.02 * abs(audio).max())
        first, last = max(loud[0] - RATE // 50, 0), loud[-1] + RATE // 50
        ends = np.cumsum(durations.ravel()) - EARLY_STEPS
        middles = [(ends[place] + ends[place + 1]) / 2 for place, symbol in enumerate(symbols) if symbol == " "]
        starts = [int(np.clip(middle * STEP, first, last) - first) for middle in middles]
        return audio[first:last] * np.float32(0.7 / abs(audio).max()), starts

    def _style(self, shares: dict[str, float], length: int) -> Samples:
        styles = [np.fromfile(self._voices / f"{name}.bin", np.float32).reshape(-1, 256)[length] for name in shares]
        return np.asarray(np.dot(list(shares.values()), styles), np.float32)


def _with_pitch_and_durations() -> bytes:
    """The published graph, with one more input that scales the pitch, and the phonemes' durations as an output."""
    model = onnx.load(hf_hub_download(REPOSITORY, "onnx/model.onnx"))
    graph = model.graph
    place = next(place for place, node in enumerate(graph.node) if PITCH in node.output)
    graph.node[place].output[0] = "natural_pitch"
    graph.node.insert(place + 1, onnx.helper.make_node("Mul", ["natural_pitch", "pitch"], [PITCH]))
    graph.input.append(onnx.helper.make_tensor_value_info("pitch", onnx.TensorProto.FLOAT, [1]))
    graph.output.append(onnx.helper.make_tensor_value_info(DURATIONS, onnx.TensorProto.FLOAT, None))
    return bytes(model.SerializeToString())


def _phonemes(text: str) -> str:
    """One group for each word. espeak drops punctuation, which Kokoro needs, so clauses are converted one by one."""
    clauses = []
    for clause, mark in re.findall(r"([^,.:!?]+)([,.:!?]?)", text):
        groups = _espeak(clause)
        if len(groups) != len(clause.split()):
            groups = ["".join(_espeak(word)) for word in clause.split()]
        clauses.append(" ".join(groups) + mark)
    phonemes = " ".join(clauses)
    for halves, symbol in AFFRICATES.items():
        phonemes = phonemes.replace(halves, symbol)
    return phonemes


def _espeak(text: str) -> list[str]:
    command = ["espeak-ng", "-v", LANGUAGE, "-q", "--ipa=3", "--stdin"]
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return re.sub(r"\(.*?\)", "", done.stdout).split()  # espeak marks a foreign word with its language
